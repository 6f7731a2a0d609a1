/* Opening a scene on a level: its memory, its sheet, and its tiles and their animations. */
#include "sprring.h"

#include <string.h>

/* 16-bit programs need no alignment. Each array's is at most that of the one before it. */
#ifdef SPR_REAL_MODE
#define ALIGNMENT 1U
#define PADDING(memory) 0
#else
#define ALIGNMENT 8U
#define PADDING(memory) ((0U - (size_t)(memory)) % ALIGNMENT)
#endif

/* A window can start anywhere in a cell, and the ring has a line to spare. */
static void plan_axis(register SprRingAxis *axis, int window, int size, int limit, int repeats)
{
    axis->size = size;
    axis->limit = limit;
    axis->repeats = repeats;
    axis->count = (window + size - 2) / size + 2;
    axis->span = axis->count * size;
    axis->spare = axis->span - window;
}

/* How many tiles the memory of a sheet holds, one after the other. */
static unsigned count_slots(const SprRing *ring, register const SprSurface *sheet)
{
    const unsigned shift = sheet->pixel_shift;
    const unsigned long bytes = (unsigned long)sheet->height * (unsigned)sheet->pitch;
    unsigned most = (unsigned)(SPR_MAX_SURFACE / ring->y.size);
    unsigned long count;
    if (ring->x.size & ((1 << shift) - 1))
        return 0;
    if (most > SPR_CELL_SLOT)
        most = SPR_CELL_SLOT;
    count = bytes / (unsigned)(ring->x.size >> shift) / (unsigned)ring->y.size;
    return count < most ? (unsigned)count : most;
}

/* Sets the ring's sizes, and returns the bytes that it needs with its arrays. 0 if there is none.
 */
static unsigned long plan_ring(register SprRing *ring, const SprSceneSetup *setup,
                               const SprLevel *level, const SprSurface *sheet)
{
    register const SprSurface *page = setup->pages;
    int within, width, height;
    unsigned cell;
    SprTile tile;
    if (!page || !level->tile_count)
        return 0;
    memset(ring, 0, sizeof *ring);
    within = (1 << page->pixel_shift) - 1;
    width = page->clip_right - page->clip_left;
    height = page->clip_bottom - page->clip_top;
    if (setup->view_width > 0 && setup->view_width < width)
        width = setup->view_width;
    if (setup->view_height > 0 && setup->view_height < height)
        height = setup->view_height;
    plan_axis(&ring->x, (width + 2 * within) & ~within, level->tile_width, level->columns,
              setup->level_repeats);
    plan_axis(&ring->y, height, level->tile_height, level->rows, setup->level_repeats);
    if (sheet)
        ring->slot_count = count_slots(ring, sheet);
    ring->slot_words = SPR_SHEET_STACK + 2 + level->layer_count; /* with a count and a backdrop */
    for (cell = 0; cell < level->tile_count; cell++)
        if (spr_tile(&tile, level, cell) == SPR_OK && tile.animation != SPR_NOTHING)
            ring->animator_count++;
    return (unsigned long)(ALIGNMENT - 1 + sizeof *ring +
                           (unsigned long)level->layer_count * sizeof(SprLayer) +
                           (unsigned long)ring->animator_count * sizeof(SprTileAnimator) +
                           (unsigned long)ring->x.count * (unsigned)ring->y.count *
                               sizeof(SprDirectCell) +
                           (unsigned long)(ring->slot_count + 1) * ring->slot_words *
                               sizeof(SprWord) +
                           (unsigned long)level->tile_count * sizeof(SprShownTile));
}

unsigned long spr_scene_level_bytes(const SprSceneSetup *setup, const SprLevel *level,
                                    const SprSurface *sheet)
{
    SprRing ring;
    return plan_ring(&ring, setup, level, sheet);
}

/* The cells and the slots are cleared as one, up to the stack. */
static void lay_out(register SprRing *ring)
{
    ring->layers = (SprLayer *)(void *)(ring + 1);
    ring->layers_end = ring->layers + ring->level->layer_count;
    ring->animators = (SprTileAnimator *)(void *)ring->layers_end;
    ring->cells = (SprDirectCell *)(void *)(ring->animators + ring->animator_count);
    ring->slots = (SprWord *)(void *)(ring->cells + (size_t)ring->x.count * (size_t)ring->y.count);
    ring->stack = ring->slots + (size_t)ring->slot_count * ring->slot_words;
    ring->tiles = (SprShownTile *)(void *)(ring->stack + ring->slot_words);
}

/*
 * A tile's rows then touch, as they do in a solid payload, so the copier takes both. With no slots,
 * the page stands in as memory that loose cells can be read from, if it has enough.
 */
static void reshape_sheet(register SprRing *ring, const SprSurface *given, const SprSurface *page)
{
    register SprSurface *sheet = &ring->sheet;
    *sheet = *(given && ring->slot_count ? given : page);
    ring->by_bytes = ring->slot_count || (!page->pixel_shift && ring->x.size <= page->width &&
                                          ring->y.size <= page->height);
    sheet->width = ring->x.size;
    sheet->height = (int)ring->slot_count * ring->y.size;
    sheet->pitch = sheet->width >> sheet->pixel_shift;
#ifdef SPR_REAL_MODE
    sheet->real.width = (SprWord)sheet->width;
    sheet->real.height = (SprWord)sheet->height;
    sheet->real.pitch = (SprWord)sheet->pitch;
    sheet->real.key = (SprWord)(sheet->pixel_shift ? ~sheet->pitch : sheet->pitch);
    sheet->real.loop &= (SprWord)~SPR_LOOP_USUAL;
#endif
    spr_clip(sheet, 0, 0, sheet->width, sheet->height);
    ring->map.sheet = sheet;
    ring->map.columns = ring->x.count;
    ring->map.rows = ring->y.count;
    ring->map.tile_width = ring->x.size;
    ring->map.tile_height = ring->y.size;
}

static int is_solid(const SprRing *ring, unsigned frame)
{
    SprData view;
    return spr_view(ring->level->bank, frame, 0, &view) == SPR_OK &&
           view[SPR_VIEW_FORMAT] == SPR_ID_SOLID && !SPR_U32(view + SPR_VIEW_LEFT) &&
           SPR_I16(view + SPR_VIEW_WIDTH) == ring->x.size &&
           SPR_I16(view + SPR_VIEW_HEIGHT) == ring->y.size;
}

/* Starts the ring's next animator, and gives it to a tile. */
static int start_animation(register SprRing *ring, SprShownTile *tile, unsigned animation)
{
    register SprAnimator *animator = &ring->animators[ring->animator_count].animator;
    unsigned step;
    if (spr_play(animator, ring->level->bank, animation) != SPR_OK)
        return SPR_DAMAGED;
    if (ring->animator_count >= SPR_NONE - ring->bank_frames)
        return SPR_BAD_SIZE;
    ring->animators[ring->animator_count].stepped = 0;
    tile->frame = (SprWord)(ring->bank_frames + ring->animator_count++);
    tile->flags = SPR_CELL_ANIMATED | SPR_TILE_SOLID;
    for (step = animator->now.first; step != animator->now.end; step++)
        if (!is_solid(ring,
                      SPR_U16(spr_record(animator->bank, SPR_TABLE_STEPS, step) + SPR_STEP_FRAME)))
            tile->flags = SPR_CELL_ANIMATED;
    return SPR_OK;
}

static int read_level(register SprRing *ring)
{
    const SprLevel *level = ring->level;
    register SprShownTile *shown = ring->tiles;
    unsigned index;
    int result = SPR_OK;
    SprTile tile;
    ring->bank_frames = level->bank->state.frame_count;
    ring->animator_count = 0;
    for (index = 0; result == SPR_OK && index < level->layer_count; index++)
        result = spr_layer(ring->layers + index, level, index);
    for (index = 0; result == SPR_OK && index < level->tile_count; index++, shown++) {
        if (spr_tile(&tile, level, index) != SPR_OK)
            return SPR_DAMAGED;
        if (!index)
            tile.frame = level->backdrop;
        shown->frame = (SprWord)tile.frame;
        if (tile.animation != SPR_NOTHING)
            result = start_animation(ring, shown, tile.animation);
        else if (tile.frame == SPR_NOTHING)
            shown->flags = SPR_TILE_BLANK;
        else if (tile.frame < ring->bank_frames)
            shown->flags = is_solid(ring, tile.frame) ? SPR_TILE_SOLID : 0;
        else
            result = SPR_DAMAGED;
    }
    return result;
}

static void pass_level(const SprScene *scene, unsigned ms, unsigned fraction)
{
    register SprRing *ring = scene->scenery.ring;
    register SprTileAnimator *animator = ring->animators;
    unsigned left;
    if ((ring->fraction += fraction) >= SPR_MS_FRACTIONS) {
        ring->fraction -= SPR_MS_FRACTIONS;
        ms++;
    }
    for (left = ring->animator_count; left; left--, animator++) {
        const unsigned frame = animator->animator.frame;
        spr_animate(&animator->animator, ms);
        if (animator->animator.frame != frame)
            ring->stepped = animator->stepped = 1;
    }
}

/* The scene takes all of a sheet's memory, so there may be no other picture between its rows. */
static int sheet_suits(register const SprSurface *sheet, const SprSurface *page)
{
    return sheet->screen == page->screen &&
           sheet->pitch <= ((sheet->width + (1 << sheet->pixel_shift) - 1) >> sheet->pixel_shift);
}

static int open_level(SprScene *scene, SprSceneSetup *setup, const SprLevel *level,
                      const SprSurface *sheet, void *memory, unsigned capacity)
{
    register SprRing *ring;
    const unsigned long bytes = spr_scene_level_bytes(setup, level, sheet);
    int result;
    if (!bytes || (sheet && !sheet_suits(sheet, setup->pages)))
        return level->tile_count ? SPR_BAD_SETUP : SPR_NOT_OPEN;
    if (level->bank->state.screen != setup->pages->screen)
        return SPR_WRONG_TARGET;
    if (!memory || bytes > capacity)
        return SPR_TOO_BIG;
    ring = (SprRing *)(void *)((char *)memory + PADDING(memory));
    plan_ring(ring, setup, level, sheet);
    ring->scene = scene;
    ring->level = level;
    lay_out(ring);
    reshape_sheet(ring, sheet, setup->pages);
    setup->map = &ring->map;
    if ((result = read_level(ring)) != SPR_OK || (result = spr_start_scene(scene, setup)) != SPR_OK)
        return result;
    scene->scenery.prepare = spr_prepare_level;
    scene->scenery.begin = spr_begin_level;
    scene->scenery.end = spr_end_level;
    scene->scenery.pass = pass_level;
    scene->scenery.ring = ring;
    return SPR_OK;
}

int spr_scene_open_level(SprScene *scene, const SprSceneSetup *setup, const SprLevel *level,
                         const SprSurface *sheet, void *memory, unsigned capacity)
{
    SprSceneSetup wanted;
    wanted = *setup; /* it may be the scene's own */
    memset(scene, 0, sizeof *scene);
    return open_level(scene, &wanted, level, sheet, memory, capacity);
}

SprLayer *spr_scene_layer(const SprScene *scene, unsigned index)
{
    register const SprRing *ring = scene->scenery.ring;
    return ring && index < ring->level->layer_count ? ring->layers + index : (SprLayer *)0;
}
