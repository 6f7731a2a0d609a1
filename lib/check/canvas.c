#include "check/canvas.h"

#include <string.h>

ViewTraits view_traits(const Bank *bank, const View *view)
{
    ViewTraits traits = {.clips = true, .snap = 1};
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        traits.has_code |= piece.format->blitter->fixed_pitch;
        traits.is_hardware = piece.format->place != NULL;
        traits.snap = max32(traits.snap, (int32_t)piece.step);
        traits.clips &= piece.clips;
        traits.phases = max32(traits.phases, (int32_t)piece.phases);
    }
    return traits;
}

/* Code can have a routine for each x & 3, even where a pixel is a byte. */
static int32_t alignment_period(const Bank *bank)
{
    return max32(bank->target->alignments, 4);
}

Canvas canvas_new(Arena *arena, const Bank *bank, Rect box, bool runs_code, int32_t alignment,
                  int32_t snap)
{
    const Target *target = bank->target;
    const int32_t past_snap = alignment % snap;
    alignment -= past_snap;
    box = rect_aligned(box, snap);
    const int32_t period = runs_code ? alignment_period(bank) : target->alignments;
    const int32_t border = alignment || period + box.w > SPR_MAX_SURFACE ? alignment : period;
    /* A packed payload goes on to the end of a unit, and those bits must change nothing. */
    const int32_t beyond =
        bank->packing.planes ? target->alignments * (bank->packing.flags & SPR_PACK_SHIFTED ? 2 : 1)
                             : 1;
    const Rect area = {box.x - border, box.y - 1, min32(border + box.w + beyond, SPR_MAX_SURFACE),
                       box.h + 2};
    const int32_t pitch = (area.w + target->alignments - 1) / target->alignments;
    const Bytes head = bank_block(bank, SPR_SLOT_HEAD);
    Canvas canvas = {.bank = bank,
                     .opened = bank->opened,
                     .head = arena_copy(arena, head.data, head.size),
                     .area = area,
                     .past_snap = past_snap,
                     .stride = (size_t)pitch * (size_t)target->alignments};
    /*
     * The blitter runs code only on a surface of the head's pitch, so the copy claims the canvas's,
     * or 0 to get the fallback. The interpreter maps the code's rows onto the canvas's.
     */
    canvas.opened.state.head = canvas.head;
    canvas.opened.state.pitch = runs_code && alignment + box.w <= pitch_pixels(bank) ? pitch : 0;
    store_u16(canvas.head + SPR_HEAD_PITCH, canvas.opened.state.pitch);
    canvas.size = canvas.stride * (size_t)area.h;
    canvas.pixels = ARENA_NEW(arena, uint8_t, canvas.size);
    canvas.host.surface.pixels = canvas.pixels;
    if (target->screen)
        target->screen->open(&canvas.host.surface, arena,
                             &(ScreenShape){target->id, bank->packing, area.w, area.h, pitch});
    else
        spr_shape_surface(&canvas.host.surface, target->id, target_screen_kind(target), 0, area.w,
                          area.h, pitch);
    canvas.screen_bytes = canvas.size * pixel_depth(bank) / 8;
    canvas.background = ARENA_NEW(arena, uint8_t, canvas.screen_bytes);
    return canvas;
}

ViewPieces all_pieces(const Bank *bank, uint32_t frame, unsigned flip)
{
    const View view = bank_view(bank, frame, flip);
    return (ViewPieces){frame, flip, view, 0, view.piece_count};
}

Rect pieces_box(const Bank *bank, const ViewPieces *pieces)
{
    if (pieces->piece_count == pieces->view.piece_count)
        return pieces->view.box;
    Rect box = {0};
    for (uint32_t p = 0; p < pieces->piece_count; p++)
        box = rect_union(box, bank_piece(bank, &pieces->view, pieces->first_piece + p).box);
    return box;
}

static int draw_pieces(Canvas *canvas, const ViewPieces *pieces)
{
    const SprSurface *surface = &canvas->host.surface;
    const Point at = {canvas->past_snap - canvas->area.x, -canvas->area.y};
    if (pieces->piece_count == pieces->view.piece_count)
        return spr_draw(surface, &canvas->opened, pieces->frame, at.x, at.y, pieces->flip);
    /*
     * The blitter has no call that draws one piece. But pieces are records in the table of views,
     * so in a copy of the bank that has one view to a frame, each is a frame with its own number.
     */
    const uint32_t first =
        (uint32_t)SPR_U32(pieces->view.record + SPR_VIEW_FIRST) + pieces->first_piece;
    SprBank as_frames = canvas->opened;
    as_frames.state.frame_count = first + pieces->piece_count;
    as_frames.state.short_frames = 0;
    canvas->head[SPR_HEAD_FLIP_SHIFT] = 0;
    int result = SPR_OK;
    for (uint32_t piece = first; piece < as_frames.state.frame_count && result == SPR_OK; piece++)
        result = spr_draw(surface, &as_frames, piece, at.x, at.y, 0);
    canvas->head[SPR_HEAD_FLIP_SHIFT] = (uint8_t)canvas->bank->flip_shift;
    return result;
}

void canvas_set_background(Canvas *canvas, const uint8_t *pixels)
{
    const ScreenModel *screen = canvas->bank->target->screen;
    if (screen) {
        screen->store(&canvas->host.surface, pixels);
        pixels = canvas->host.surface.pixels;
    }
    memcpy(canvas->background, pixels, canvas->screen_bytes);
}

void canvas_invert_background(Canvas *canvas)
{
    uint8_t *bytes = canvas->background;
    for (size_t i = 0, size = canvas->screen_bytes; i < size; i++)
        bytes[i] ^= 0xFF;
}

int canvas_draw(Canvas *canvas, const ViewPieces *pieces, Rect clip)
{
    const Rect area = canvas->area;
    const ScreenModel *screen = canvas->bank->target->screen;
    SprSurface *surface = &canvas->host.surface;
    spr_clip(surface, clip.x - area.x, clip.y - area.y, clip.w, clip.h);
    memcpy(surface->pixels, canvas->background, canvas->screen_bytes);
    const int result = draw_pieces(canvas, pieces);
    if (screen)
        screen->load(surface, canvas->pixels);
    return result;
}

/* A pixel is clear if it leaves two opposite backgrounds alone. */
static void merge_row(Pixel *restrict to, const uint8_t *restrict on_zeros,
                      const uint8_t *restrict on_ones, int32_t width, uint8_t ones)
{
    for (int32_t x = 0; x < width; x++) {
        const bool is_clear = (on_zeros[x] | (on_ones[x] ^ ones)) == 0;
        const Pixel kept_bits = (Pixel)((on_zeros[x] ^ on_ones[x]) | (is_clear ? 0xFFFF : 0));
        to[x] = (Pixel)((to[x] & kept_bits) ^ on_zeros[x]);
    }
}

/* Draws over the `pixels` that fill `box`. Says what went wrong, or returns null. */
static const char *draw_over(Arena *arena, Canvas *canvas, const ViewPieces *pieces, Pixel *pixels,
                             Rect box)
{
    int result = canvas_draw(canvas, pieces, canvas->area);
    const uint8_t *on_zeros = arena_copy(arena, canvas->pixels, canvas->size);
    const uint8_t *on_ones = canvas->pixels, ones = pixel_ones(canvas->bank);
    canvas_invert_background(canvas);
    if (result == SPR_OK)
        result = canvas_draw(canvas, pieces, canvas->area);
    if (result != SPR_OK || canvas->host.fault)
        return canvas->host.fault ? canvas->host.fault : spr_message(result);
    const Rect shown = rect_intersection(rect_intersection(box, canvas->area), pieces->view.box);
    for (int32_t y = shown.y; y < shown.y + shown.h; y++) {
        const size_t at = canvas_at(canvas, shown.x, y);
        merge_row(pixels + (size_t)(y - box.y) * (size_t)box.w + (shown.x - box.x), on_zeros + at,
                  on_ones + at, shown.w, ones);
    }
    return NULL;
}

Picture drawn_picture_in(Work *work, const Bank *bank, uint32_t frame, unsigned flip,
                         int32_t alignment, Rect box)
{
    enum { ROOM_A_PIECE = 64 * 64 };
    ViewPieces pieces = all_pieces(bank, frame, flip);
    const View *view = &pieces.view;
    CacheKey key = cache_key(work->cache, CACHE_DRAWING, work->scratch);
    CACHE_KEY_ADD(&key, alignment);
    CACHE_KEY_ADD(&key, box);
    cache_key_add_view(&key, bank, view);
    const Bytes known = cache_find(&key, work->scratch);
    if (known.data)
        return (Picture){box, (size_t)box.w, (const void *)known.data};
    Pixel *pixels = clear_pixels(work->scratch, box);
    const ViewTraits traits = view_traits(bank, view);
    /* One canvas serves, unless it would be large, or its pieces may lie far apart. */
    const size_t area = rect_area(view->box);
    if (area > LARGE_CANVAS ||
        (view->piece_count > 1 && area > (size_t)view->piece_count * ROOM_A_PIECE))
        pieces.piece_count = 1;
    Arena *arena = arena_child(work->scratch);
    for (; pieces.first_piece < view->piece_count; pieces.first_piece += pieces.piece_count) {
        const Rect drawn = pieces_box(bank, &pieces);
        if (rect_is_empty(rect_intersection(drawn, box)))
            continue;
        Canvas canvas =
            canvas_new(arena, bank, drawn, traits.has_code,
                       (alignment + drawn.x - view->box.x) % alignment_period(bank), traits.snap);
        const char *fault = draw_over(arena, &canvas, &pieces, pixels, box);
        arena_clear(arena);
        if (fault) {
            work_error(work, place_in(bank->path), "frame %u can't be drawn: %s", frame, fault);
            return (Picture){0};
        }
    }
    cache_keep(&key, (Bytes){(const uint8_t *)pixels, rect_area(box) * sizeof *pixels});
    return (Picture){box, (size_t)box.w, pixels};
}

Picture drawn_picture(Work *work, const Bank *bank, uint32_t frame, unsigned flip)
{
    const BankFrame whole = bank_frame(bank, frame);
    return drawn_picture_in(work, bank, frame, flip, 0,
                            rect_flipped(whole.box, flip, whole.mirror));
}

typedef struct TileDrawing {
    const Bank *bank;
    uint32_t first;
    Picture *pictures;
} TileDrawing;

static void draw_tile(Work *work, size_t index, void *shared)
{
    const TileDrawing *job = shared;
    Picture picture = drawn_picture(work, job->bank, job->first + (uint32_t)index, 0);
    if (picture.pixels)
        picture.pixels =
            arena_copy(work->arena, picture.pixels, rect_area(picture.box) * sizeof(Pixel));
    job->pictures[job->first + index] = picture;
}

const Picture *drawn_tiles(Work *work, const Bank *bank)
{
    TileDrawing job = {bank, bank_first_tile(bank),
                       ARENA_NEW(work->arena, Picture, bank->frame_count)};
    return work_parallel(work, bank->frame_count - job.first, draw_tile, &job) ? job.pictures
                                                                               : NULL;
}

Picture drawn_layer(Arena *arena, const Bank *bank, const Picture *tiles, const Map *map,
                    const MapLayer *layer, Rect cells)
{
    const Point size = map->tile;
    const Rect box = {cells.x * size.x, cells.y * size.y, cells.w * size.x, cells.h * size.y};
    Pixel *pixels = clear_pixels(arena, box);
    EACH_PIXEL (cells, column, row) {
        const FrameRef frame = map->tiles.items[layer->cells[map_cell(map, column, row)]].frame;
        if (!frame.is_set)
            continue;
        const Picture *tile = &tiles[bank_frame_of(bank, frame)];
        Pixel *to =
            pixels + (size_t)(row * size.y - box.y) * (size_t)box.w + (column * size.x - box.x);
        for (int32_t y = 0; y < size.y; y++, to += box.w)
            memcpy(to, picture_row(tile, y), (size_t)size.x * sizeof *to);
    }
    return (Picture){box, (size_t)box.w, pixels};
}
