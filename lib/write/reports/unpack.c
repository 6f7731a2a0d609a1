/* Every frame, and every layer of a map, as a PNG, drawn by the blitter. */
#include "base/limits.h"
#include "check/canvas.h"
#include "write/files/png_out.h"
#include "write/write.h"

typedef struct UnpackedLayer {
    const Map *map;
    const MapLayer *layer;
} UnpackedLayer;

typedef struct Unpacking {
    const Bank *bank;
    const char *folder;
    OutputFile *files;
    const Picture *tiles;
    LIST(UnpackedLayer) layers; /* one for each of the files, once the frames are done */
} Unpacking;

static void unpack_frame(Work *work, size_t index, void *shared)
{
    const Unpacking *job = shared;
    const Bank *bank = job->bank;
    const BankSprite sprite = bank_sprite_of(bank, (uint32_t)index);
    const Picture picture = drawn_picture(work, bank, (uint32_t)index, 0);
    if (picture.pixels)
        job->files[index] = (OutputFile){
            .path = arena_printf(work->arena, "%s/%s_%zu.png", job->folder, sprite.name,
                                 index - sprite.first_frame),
            .bytes = png_of_picture(work, &picture, &bank->palette, bank->transparent)};
}

static void unpack_layer(Work *work, size_t index, void *shared)
{
    const Unpacking *job = shared;
    const Bank *bank = job->bank;
    const Map *map = job->layers.items[index].map;
    const Picture picture =
        drawn_layer(work->scratch, bank, job->tiles, map, job->layers.items[index].layer,
                    (Rect){0, 0, map->size.x, map->size.y});
    job->files[index].bytes = png_of_picture(work, &picture, &bank->palette, bank->transparent);
}

static bool fits_a_png(Work *work, const Map *map)
{
    const uint64_t width = (uint64_t)map->size.x * (uint64_t)map->tile.x;
    const uint64_t height = (uint64_t)map->size.y * (uint64_t)map->tile.y;
    if (width <= MAX_PNG_SIDE && height <= MAX_PNG_SIDE && width * height <= MAX_PNG_PIXELS)
        return true;
    work_error(work, map->place,
               "the map \"%s\" is %llux%llu pixels, past the limit of %d a side and %d in all",
               map->name, (unsigned long long)width, (unsigned long long)height, MAX_PNG_SIDE,
               MAX_PNG_PIXELS);
    return work_hint(work, "look at it with sprc preview -o map.html");
}

static const char *series_of(Arena *arena, const char *folder, const char *name, const char *kind)
{
    return arena_printf(arena, "%s/%s%s", folder, name, kind);
}

/* Tile layers and image layers are each numbered from 0. The latter's series has a hyphen, which no
 * sprite's has. */
static void list_layers(Arena *arena, Unpacking *job, const Map *map, bool pictures,
                        OutputFiles *files, OutputFiles *stale)
{
    const char *series = series_of(arena, job->folder, map->name, pictures ? "-picture" : "");
    size_t count = 0;
    LIST_EACH (const MapLayer, layer, map->layers) {
        if (layer->is_picture != pictures)
            continue;
        *LIST_ADD(arena, &job->layers) = (UnpackedLayer){map, layer};
        LIST_ADD(arena, files)->path = arena_printf(arena, "%s_%zu.png", series, count++);
    }
    add_stale_series(arena, stale, ROLE_BY_ENDING, series, count, ".png");
}

bool render_frames(Work *work, const Bank *bank, const char *folder, OutputFiles *files)
{
    Arena *arena = work->arena;
    const uint32_t frames = bank_first_tile(bank);
    Unpacking job = {.bank = bank, .folder = folder};
    OutputFiles stale = {0}; /* frames and layers that the bank no longer has */
    files->items = ARENA_NEW(arena, OutputFile, frames);
    files->count = files->capacity = frames;
    for (uint32_t s = 0; s < bank->first_tileset; s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        add_stale_series(arena, &stale, ROLE_BY_ENDING, series_of(arena, folder, sprite.name, ""),
                         sprite.frame_count, ".png");
    }
    LIST_EACH (const Map, map, bank->maps) {
        if (!fits_a_png(work, map))
            return false;
        list_layers(arena, &job, map, false, files, &stale);
        list_layers(arena, &job, map, true, files, &stale);
    }
    job.files = files->items;
    if (!work_parallel(work, frames, unpack_frame, &job) || !(job.tiles = drawn_tiles(work, bank)))
        return false;
    job.files += frames;
    work_parallel(work, job.layers.count, unpack_layer, &job);
    LIST_EACH (const OutputFile, file, stale)
        *LIST_ADD(arena, files) = *file;
    return true;
}
