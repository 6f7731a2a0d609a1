#include "maps.h"

#include "blit/pose/sprpose.h"

void save_tmx(const char *attributes, const char *children)
{
    save_art("t.png", art_of(TILE_ART));
    save_text("m.tmx", text("<map tilewidth='2' tileheight='2' %s %s>\n%s</map>", attributes,
                            strstr(attributes, "width") ? "" : "width='2' height='1'", children));
}

void save_json(const char *path, const char *json)
{
    save_spec(json);
    save(path, load("spec.json"));
}

const Built *build_tmx(const char *attributes, const char *children)
{
    save_tmx(attributes, children);
    return build(ONE_MAP);
}

static unsigned frame_at(const Bank *bank, const Tile *tile, uint32_t ms)
{
    if (tile->animation == NO_ANIMATION)
        return bank_frame_of(bank, tile->frame);
    const BankSprite sprite = bank_sprite(bank, tile->frame.sprite);
    SprAnimator animator;
    ck_assert_int_eq(
        spr_play(&animator, &bank->opened, sprite.first_animation + (unsigned)tile->animation),
        SPR_OK);
    spr_animate(&animator, ms);
    return animator.frame;
}

Art layer_art(const Built *built, size_t layer, uint32_t ms, bool as_colours)
{
    const Map *map = built->bank->maps.items;
    const Rect cell = {0, 0, map->tile.x, map->tile.y}, cells = {0, 0, map->size.x, map->size.y};
    ck_assert_uint_lt(layer, map->layers.count);
    const Art art = art_filled(cells.w * cell.w, cells.h * cell.h, CLEAR);
    EACH_PIXEL (cells, column, row) {
        const Tile *tile =
            &map->tiles.items[map->layers.items[layer].cells[row * cells.w + column]];
        if (!tile->frame.is_set)
            continue;
        const unsigned frame = frame_at(built->bank, tile, ms);
        const Art own =
            as_colours ? drawn_colours(built, frame, cell.w, cell.h) : drawn(built, frame, 0, cell);
        EACH_PIXEL (cell, x, y)
            *art_at(art, column * cell.w + x, row * cell.h + y) = *art_at(own, x, y);
    }
    return art;
}

void assert_layer(const Built *built, size_t layer, const char *rows)
{
    assert_same_art(layer_art(built, layer, 0, false), art_of(rows));
}

const char *layer_numbers(const Built *built, size_t layer)
{
    const Map *map = built->bank->maps.items;
    Buffer out = {.arena = &test_arena};
    for (size_t i = 0; i < map_area(map); i++)
        buffer_printf(&out, "%s%u", i ? "," : "",
                      map->tiles.items[map->layers.items[layer].cells[i]].number);
    return buffer_string(&out);
}
