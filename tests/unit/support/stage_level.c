/* A stage's compiled map, and its pixels as the test works them out from the art. */
#include "stage.h"

enum { BACKDROP = 200, HIDDEN_LAYER = 1, STEPS = 3 };

/* Tiles count from 0. One that is animated shows itself and the two that follow it. */
static bool is_animated(const StageLevel *level, int tile)
{
    return !level->plan.opaque && tile % 7 == 2 && tile + STEPS <= level->plan.tiles;
}

static int step_ms(int tile, int step)
{
    return 15 + tile % 4 * 30 + step * 20;
}

static int tile_now(const StageLevel *level, int tile)
{
    if (!is_animated(level, tile))
        return tile;
    int ms = level->ms % (step_ms(tile, 0) + step_ms(tile, 1) + step_ms(tile, 2)), step = 0;
    while (ms >= step_ms(tile, step))
        ms -= step_ms(tile, step++);
    return tile + step;
}

/* Tiles are solid, full of holes, a solid corner, or blank. */
static bool is_clear(const StageLevel *level, int tile, int x, int y)
{
    if (level->plan.opaque || tile % 2 == 0)
        return false;
    return tile == 5 || (tile % 4 == 1 ? x < 2 || y > 3 : random_in(0, 2) == 0);
}

static const char *tileset_text(StageLevel *level)
{
    const Point tile = level->tile;
    const char *tiles = "";
    level->art = art_filled(tile.x, tile.y * level->plan.tiles, CLEAR);
    for (int y = 0; y < level->art.height; y++)
        for (int x = 0; x < tile.x; x++)
            if (!is_clear(level, y / tile.y, x, y % tile.y))
                *art_at(level->art, x, y) = random_in(1, 255);
    save_art("tileset.png", level->art);
    for (int id = 0; id < level->plan.tiles; id++) {
        if (!is_animated(level, id))
            continue;
        tiles = text("%s<tile id='%d'><animation>", tiles, id);
        for (int step = 0; step < STEPS; step++)
            tiles =
                text("%s<frame tileid='%d' duration='%d'/>", tiles, id + step, step_ms(id, step));
        tiles = text("%s</animation></tile>", tiles);
    }
    return text("<tileset firstgid='1' name='set' tilewidth='%d' tileheight='%d' tilecount='%d' "
                "columns='1'><image source='tileset.png' width='%d' height='%d'/>%s</tileset>",
                tile.x, tile.y, level->plan.tiles, tile.x, level->art.height, tiles);
}

/* The back layer has every tile. The others are mostly empty. */
static const char *layer_text(StageLevel *level, int layer)
{
    const LevelPlan plan = level->plan;
    const int area = plan.size.x * plan.size.y;
    Buffer csv = {.arena = &test_arena};
    level->cells[layer] = NEW(int, area);
    level->hidden[layer] = layer == HIDDEN_LAYER;
    for (int i = 0; i < area; i++) {
        int number = random_in(1, plan.tiles);
        if (!layer && i < plan.tiles)
            number = i + 1;
        else if (!plan.opaque && random_in(0, 5) < (layer ? 4 : 1))
            number = 0;
        level->cells[layer][i] = number;
        buffer_printf(&csv, "%s%d", i ? "," : "", number);
    }
    return text("<layer name='l%d' width='%d' height='%d' visible='%d'><data encoding='csv'>%.*s"
                "</data></layer>",
                layer, plan.size.x, plan.size.y, !level->hidden[layer], (int)csv.size,
                (const char *)csv.data);
}

static bool is_front(const StageLevel *level, int layer)
{
    return layer > level->plan.behind;
}

StageLevel *save_level(LevelPlan plan, Point tile)
{
    StageLevel *level = NEW(StageLevel, 1);
    if (!plan.size.x)
        plan.size = (Point){37, 23};
    *level = (StageLevel){plan, tile, .count = plan.behind + 1 + plan.front};
    const char *parts = tileset_text(level);
    for (int layer = 0; layer < level->count; layer++)
        parts = text("%s%s%s", parts, layer_text(level, layer),
                     layer == plan.behind
                         ? "<objectgroup name='things'><object id='1' x='1' y='1'/></objectgroup>"
                         : "");
    save_text("level.tmx",
              text("<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' "
                   "tileheight='%d' %s>%s</map>",
                   plan.size.x, plan.size.y, tile.x, tile.y,
                   plan.backdrop ? text("backgroundcolor='#%06x'", usual_colour(BACKDROP)) : "",
                   parts));
    return level;
}

bool has_front(const StageLevel *level)
{
    for (int layer = 0; layer < level->count; layer++)
        if (is_front(level, layer) && !level->hidden[layer])
            return true;
    return false;
}

int level_at(const StageLevel *level, long x, long y, bool front_only)
{
    const Point tile = level->tile;
    const long width = (long)level->plan.size.x * tile.x,
               height = (long)level->plan.size.y * tile.y;
    int pixel = front_only ? CLEAR : level->plan.backdrop ? BACKDROP : 0;
    if (level->plan.repeats) {
        x = (x % width + width) % width;
        y = (y % height + height) % height;
    }
    if (x < 0 || x >= width || y < 0 || y >= height)
        return pixel;
    for (int layer = 0; layer < level->count; layer++) {
        const int number = level->cells[layer][y / tile.y * level->plan.size.x + x / tile.x];
        if (!number || level->hidden[layer] || (front_only && !is_front(level, layer)))
            continue;
        const int shown = *art_at(level->art, (int)(x % tile.x),
                                  tile_now(level, number - 1) * tile.y + (int)(y % tile.y));
        pixel = shown == CLEAR ? pixel : shown;
    }
    return pixel;
}

void set_level_cell(Stage *stage, int layer, Point cell, int number)
{
    StageLevel *level = stage->level;
    SprLayer *own = spr_scene_layer(&stage->scene, (unsigned)layer);
    const unsigned value = spr_find_tile(&level->opened, (unsigned)number);
    const unsigned size = (unsigned)(level->plan.size.x * level->plan.size.y) * own->cell_bytes;
    if (!own->is_own)
        ck_assert_int_eq(spr_own_cells(own, NEW(SprByte, size), size), SPR_OK);
    ck_assert_int_eq(spr_scene_set_cell(&stage->scene, own, cell.x, cell.y, value), SPR_OK);
    ck_assert_uint_eq(spr_cell(own, cell.x, cell.y), value);
    level->cells[layer][cell.y * level->plan.size.x + cell.x] = number;
}
