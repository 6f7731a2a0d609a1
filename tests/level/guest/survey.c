/* Uses every call of sprlevel.h on cave.tmx, and prints what it finds. */
#define ART_DATA
#include "art.h"
#include "sprlevel.h"
#ifdef MODEX
#include "sprmodex.h"
#endif
#ifdef SPR_DOS
#include "machine.h"
#else
#include <stdio.h>
#define say puts
#endif

enum { WIDTH = 100, HEIGHT = 60 };

static SprBank bank = ART_BANK;
static SprLevel level;
static SprLayer layer;
static char line[160], *end = line;

static void word(const char *text)
{
    if (end != line)
        *end++ = ' ';
    while (*text)
        *end++ = *text++;
}

static void name(SprName id)
{
    SprData text = spr_name_text(&bank, id);
    word("'");
    while (*text)
        *end++ = (char)*text++;
    *end++ = '\'';
}

static void number(long value)
{
    char digits[12], *first = digits + sizeof digits;
    unsigned long rest = value < 0 ? 0UL - (unsigned long)value : (unsigned long)value;
    *--first = 0;
    do
        *--first = (char)('0' + (int)(rest % 10));
    while ((rest /= 10) != 0);
    if (value < 0)
        *--first = '-';
    word(first);
}

static void index_or_none(unsigned index)
{
    number(index == SPR_NOTHING ? -1L : (long)index);
}

static void end_line(void)
{
    *end = 0;
    say(end = line);
}

static void end_with_properties(const SprProperties *properties)
{
    SprProperty property;
    unsigned i;
    for (i = 0; spr_property_at(&property, properties, i) == SPR_OK; i++) {
        name(property.name);
        if (property.kind == SPR_TEXT)
            name((SprName)property.value);
        else
            number(spr_property(properties, property.name));
    }
    end_line();
}

static void tell_placed(const SprPlaced *placed)
{
    static const char *shapes[] = {"rectangle", "point", "ellipse", "polygon", "polyline", "tile"};
    SprPoint point;
    unsigned i;
    word(shapes[placed->shape]);
    name(placed->name);
    name(placed->type);
    name(placed->group);
    number(placed->at.x);
    number(placed->at.y);
    number(placed->size.x);
    number(placed->size.y);
    word(placed->hidden ? "hidden, turned" : "turned");
    number((long)placed->rotation);
    word("tile");
    number((long)placed->number);
    word("sprite");
    index_or_none(placed->sprite);
    word(placed->frame == ART_SLIME ? "slime" : placed->frame == SPR_NOTHING ? "unseen" : "drawn");
    for (i = 0; spr_placed_point(&point, placed, i) == SPR_OK; i++) {
        number(point.x);
        number(point.y);
    }
    end_with_properties(&placed->properties);
}

/* A cell is its number in Tiled, any flips, and a # for each degree of being solid. */
static void tell_cells(void)
{
    static SprByte solid[ART_CAVE_TILE_COUNT];
    SprTile tile;
    int column, row, i;
    spr_tabulate(solid, &level, ART_PROPERTY_SOLID);
    for (row = 0; row < ART_CAVE_ROWS; row++) {
        for (column = -1; column <= ART_CAVE_COLUMNS; column++) {
            const unsigned cell = spr_cell(&layer, column, row);
            spr_tile(&tile, &level, cell);
            number((long)(tile.number & SPR_TILED_ID));
            if (tile.number & SPR_TILED_FLIP_X)
                *end++ = 'x';
            if (tile.number & SPR_TILED_TURN)
                *end++ = 't';
            for (i = 0; i < solid[cell]; i++)
                *end++ = '#';
        }
        end_line();
    }
}

static void tell_layers(void)
{
    unsigned i;
    for (i = 0; spr_layer(&layer, &level, i) == SPR_OK; i++) {
        name(layer.name);
        word(layer.flags & SPR_LAYER_HIDDEN ? "hidden" : layer.flags ? "front" : "behind");
        end_with_properties(&layer.properties);
        tell_cells();
    }
}

static void tell_tiles(void)
{
    SprAnimator animator;
    SprPlaced shape;
    SprTile tile;
    unsigned i;
    spr_tile(&tile, &level, spr_find_type(&level, ART_TYPE_WALL));
    name(tile.type);
    number((long)tile.number);
    end_with_properties(&tile.properties);
    for (i = 0; spr_tile_shape(&shape, &tile, i) == SPR_OK; i++)
        tell_placed(&shape);
    spr_tile(&tile, &level, spr_find_tile(&level, 13));
    spr_play(&animator, &bank, tile.animation);
    word("water");
    for (i = 0; i < 6; i++, spr_animate(&animator, 100))
        number((long)(animator.frame != tile.frame));
    end_line();
}

static void tell_objects(void)
{
    SprPlaced placed;
    unsigned i;
    for (i = 0; spr_placed(&placed, &level, i) == SPR_OK; i++)
        tell_placed(&placed);
    word("found");
    number((long)spr_find_placed(&placed, &level, "beat"));
    number(placed.at.x);
    number((long)ART_CAVE_OBJECT_DOOR_2);
    number((long)(spr_find_placed(&placed, &level, "Beat") == SPR_NO_FRAME));
    end_line();
}

static void change_cells(void)
{
    static SprByte cells[ART_CAVE_COLUMNS * ART_CAVE_ROWS];
    const unsigned rubble = spr_find_tile(&level, 10);
    spr_find_layer(&layer, &level, "Ground floor");
    word("changed");
    number((long)(spr_set_cell(&layer, 2, 0, rubble) == SPR_NOT_OPEN));
    number((long)(spr_own_cells(&layer, cells, (unsigned long)sizeof cells - 1) == SPR_TOO_BIG));
    number((long)spr_own_cells(&layer, cells, (unsigned long)sizeof cells));
    number((long)spr_set_cell(&layer, 2, 0, rubble));
    end_line();
    tell_cells();
}

static void draw_layers(void)
{
    static SprByte pixels[WIDTH];
    static SprRect row = {0, 0, WIDTH, 1};
    static SprSurface screen, one_row;
    static SprPoint camera = {-30, -20};
    unsigned digest = 0, i;
#ifdef MODEX
    spr_modex_open(200, &screen, 1, 320, 200);
#else
    spr_vga_open(&screen);
#endif
    spr_surface(&one_row, pixels, WIDTH, 1, WIDTH);
    for (i = 0; i < 9; i++, camera.x += 11, camera.y += 5) {
        spr_clip(&screen, 3, 2, WIDTH - 10, HEIGHT - 5);
        spr_layer(&layer, &level, i % ART_CAVE_LAYERS);
        digest += (unsigned)spr_draw_layer(&screen, &layer, &camera);
        spr_clip(&screen, 0, 0, WIDTH, HEIGHT);
        for (row.y = 0; row.y < HEIGHT; row.y++) {
            int x;
            spr_copy_rect(&one_row, 0, 0, &screen, &row);
            for (x = 0; x < WIDTH; x++)
                digest = (digest * 3 + pixels[x]) & 0xFFFFU;
        }
    }
    spr_vga_close();
    number((long)digest);
    end_line();
}

int main(void)
{
    if (spr_open(&bank, art_blocks) != SPR_OK || spr_find_level(&level, &bank, "cave") != SPR_OK)
        return 1;
    number((long)spr_level_count(&bank));
    name(level.name);
    number((long)level.columns);
    number((long)level.rows);
    number((long)level.tile_width);
    end_with_properties(&level.properties);
    tell_layers();
    tell_tiles();
    tell_objects();
    change_cells();
    draw_layers();
    return 0;
}
