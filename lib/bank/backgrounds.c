#include "bank/backgrounds.h"

static void add_frames_patterns(const Bank *bank, Backgrounds *backgrounds)
{
    const size_t bytes = backgrounds->chip->pattern_bytes;
    for (uint32_t number = 0; number < bank_first_tile(bank) * FLIP_COUNT; number++) {
        const View view = bank_view(bank, number / FLIP_COUNT, number % FLIP_COUNT);
        for (uint32_t p = 0; p < view.piece_count; p++) {
            const BankPiece piece = bank_piece(bank, &view, p);
            const Bytes payload = bank_block(bank, piece.first_slot);
            for (size_t at = TILES_CELLS; piece.format->background && at < payload.size;
                 at += 1 + bytes)
                patterns_add(&backgrounds->patterns, (Bytes){payload.data + at + 1, bytes});
        }
    }
}

static Picture tile_picture(Arena *arena, const Bank *bank, const Map *map, FrameRef ref)
{
    if (!ref.is_set)
        return (Picture){0};
    const View view = bank_view(bank, bank_frame_of(bank, ref), 0);
    const Rect box = rect_intersection(view.box, (Rect){0, 0, map->tile.x, map->tile.y});
    Pixel *pixels = clear_pixels(arena, box);
    for (uint32_t p = 0; p < view.piece_count; p++) {
        const BankPiece piece = bank_piece(bank, &view, p);
        const uint8_t *stored = bank_block(bank, piece.first_slot).data;
        if (piece.format == &tileset_format && rect_contains(box, piece.box))
            EACH_PIXEL (piece.box, x, y)
                pixels[(y - box.y) * box.w + x - box.x] = tileset_pixel(*stored++);
    }
    return (Picture){box, (size_t)box.w, pixels};
}

static bool add_map(Work *work, const Bank *bank, size_t index, Backgrounds *backgrounds)
{
    const Map *map = &bank->maps.items[index];
    Picture *tiles = ARENA_NEW(work->scratch, Picture, map->tiles.count + 1);
    for (size_t i = 0; i <= map->tiles.count; i++)
        tiles[i] = tile_picture(work->scratch, bank, map,
                                i < map->tiles.count ? map->tiles.items[i].frame : map->backdrop);
    Scenery scenery;
    if (!scenery_of_map(work, work->scratch, backgrounds->chip, map, tiles, &scenery))
        return false;
    const NumberedArea *areas =
        bank->map_registers.size == bank->maps.count * TILE_REGISTERS
            ? number_areas(work->scratch, &scenery, bank_map_registers(bank, index),
                           &backgrounds->patterns)
            : NULL;
    if (!areas || backgrounds->patterns.count > MOST_PATTERNS) {
        work_error(work, map->place, "the bank's colours and patterns can't show the map \"%s\"",
                   map->name);
        return work_hint(work, "build it again");
    }
    backgrounds->maps[index] = lay_out_planes(work->arena, map, &scenery, areas);
    return true;
}

bool bank_backgrounds(Work *work, const Bank *bank, Backgrounds *backgrounds)
{
    const Background *chip = target_background(bank->target);
    *backgrounds = (Backgrounds){chip, patterns_new(work->arena, chip),
                                 ARENA_NEW(work->arena, MapPlanes, bank->maps.count)};
    add_frames_patterns(bank, backgrounds);
    bool is_whole = maps_fit_background(work, chip, bank->maps.items, bank->maps.count);
    for (size_t i = 0; is_whole && i < bank->maps.count; i++) {
        is_whole = add_map(work, bank, i, backgrounds);
        arena_clear(work->scratch);
    }
    return is_whole;
}
