#include "landscape.h"

#include "guest/mailbox.h"

#include <stdio.h>
#include <unistd.h>

enum { TILE = STAGE_TILE, COLUMNS = 48, ROWS = 24, EMPTY = -1 };

/* The tiles are solid ground, of which two are the steps of water, and then discs. */
enum { GROUNDS = 24, DISCS = 8, TILES = GROUNDS + DISCS, WATER = 0, WATER_MS = 140 };

static uint8_t tile_at(int32_t tile, Point at, uint8_t under)
{
    const int32_t x = 2 * at.x + 1 - TILE, y = 2 * at.y + 1 - TILE;
    if (tile == EMPTY || (tile >= GROUNDS && x * x + y * y > TILE * TILE))
        return under;
    return (uint8_t)(1 + (at.x * 7 + at.y * 29 + tile * 101) % 255);
}

uint8_t disc_at(Point at, uint8_t under)
{
    return tile_at(TILES, at, under);
}

/* Water has an eighth of the ground, and each upper layer has a disc in a fifth of its cells. */
static int32_t cell_at(int layer, int32_t column, int32_t row)
{
    uint32_t hash = (uint32_t)((layer * ROWS + row) * COLUMNS + column + 1) * 0x9E3779B1U;
    hash = (hash ^ hash >> 15) * 0x85EBCA6BU >> 8;
    if (layer)
        return hash % 5 ? EMPTY : GROUNDS + (int32_t)(hash / 5 % DISCS);
    return column % 16 < 4 && row % 8 < 4 ? WATER : WATER + 1 + (int32_t)(hash % (GROUNDS - 1));
}

uint8_t landscape_at(int layer, Point at, int32_t ms, uint8_t under)
{
    const int32_t tile = cell_at(layer, at.x / TILE % COLUMNS, at.y / TILE % ROWS);
    return tile_at(tile == WATER ? WATER + ms / WATER_MS % 2 : tile,
                   (Point){at.x % TILE, at.y % TILE}, under);
}

/* One column of tiles, and the objects' disc below them. */
static void save_tiles(Arena *arena, const char *path)
{
    Pixel *pixels = ARENA_NEW(arena, Pixel, (size_t)(TILES + 1) * TILE * TILE);
    for (int32_t i = 0; i < (TILES + 1) * TILE * TILE; i++)
        pixels[i] = tile_at(i / TILE / TILE, (Point){i % TILE, i / TILE % TILE}, 0);
    save_png(arena, path, &(Picture){{0, 0, TILE, (TILES + 1) * TILE}, TILE, pixels});
}

static void print_map(Buffer *out, const char *name)
{
    buffer_printf(out,
                  "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' "
                  "tileheight='%d'><tileset firstgid='1' name='tiles' tilewidth='%d' "
                  "tileheight='%d'><image source='%s.png'/><tile id='%d'><animation>",
                  COLUMNS, ROWS, TILE, TILE, TILE, TILE, name, WATER);
    for (int step = 0; step < 2; step++)
        buffer_printf(out, "<frame tileid='%d' duration='%d'/>", WATER + step, WATER_MS);
    buffer_printf(out, "</animation></tile></tileset>");
    for (int layer = 0; layer < LANDSCAPE_LAYERS; layer++) {
        if (layer == LANDSCAPE_LAYERS - 1)
            buffer_printf(out, "<objectgroup name='objects'><object id='1'/></objectgroup>");
        buffer_printf(out, "<layer name='l%d' width='%d' height='%d'><data encoding='csv'>", layer,
                      COLUMNS, ROWS);
        for (int32_t i = 0; i < COLUMNS * ROWS; i++)
            buffer_printf(out, "%s%d", i ? "," : "", cell_at(layer, i % COLUMNS, i / COLUMNS) + 1);
        buffer_printf(out, "</data></layer>");
    }
    buffer_printf(out, "</map>");
}

static void save_text(const char *path, const Buffer *text)
{
    FILE *file = fopen(path, "w");
    if (!file || fwrite(text->data, 1, text->size, file) != text->size || fclose(file) != 0)
        give_up(path, "can't be written");
}

Bytes landscape_bank(Arena *arena, bool modex, int32_t pitch)
{
    const char *name = arena_printf(arena, "landscape%ld", (long)getpid());
    const char *image = arena_printf(arena, BENCH_BUILD "/%s.png", name);
    const char *map = arena_printf(arena, BENCH_BUILD "/%s.tmx", name);
    const char *spec = arena_printf(arena, BENCH_BUILD "/%s.json", name);
    Buffer map_text = {.arena = arena}, spec_text = {.arena = arena};
    print_map(&map_text, name);
    buffer_printf(&spec_text,
                  "{\"maps\": [\"%s.tmx\"], \"erase\": false, \"sprites\": "
                  "{\"disc\": {\"image\": \"%s.png\", \"rects\": [[0, %d, %d, %d]], "
                  "\"format\": \"code\", \"pitch\": %d}}}",
                  name, name, TILES * TILE, TILE, TILE, pitch);
    save_tiles(arena, image);
    save_text(map, &map_text);
    save_text(spec, &spec_text);
    const Bytes blob = bank_of(arena, spec, modex ? "modex" : "vga");
    (void)remove(image);
    (void)remove(map);
    (void)remove(spec);
    return blob;
}
