/* Feeds bytes to one parser. What it accepts must compile, and what it refuses must say why. */
#include "fuzz.h"

#include "../level/rummage.h"
#include "bank/bank.h"
#include "blit/core/sprerase.h"
#include "blit/linear/sprpict.h"
#include "blit/pose/sprpose.h"
#include "check/canvas.h"
#include "read/art/art.h"

#include <lz4.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Larger pictures are within the limits, but would only slow the search down. */
enum { MOST_PIXELS = 1 << 16, SURFACE_SIDE = 40 };

unsigned long fuzz_accepted;

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "%s\n", what);
        abort();
    }
}

static const char *saved(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fclose(file) == 0,
            "can't write the input");
    return path;
}

static void compile(const char *input, const char *palette)
{
    Sprc *sprc = sprc_new();
    sprc_set_threads(sprc, 1);
    sprc_set(sprc, "alpha-threshold", "128");
    sprc_set(sprc, "transparent", "none");
    if (palette)
        require(sprc_set(sprc, "palette", palette) && sprc_set(sprc, "nearest", "true"),
                "no option");
    const bool compiled = sprc_compile(sprc, &input, 1);
    require(compiled == !sprc_diagnostic_count(sprc), "the result and the diagnostics disagree");
    for (size_t i = 0; i < sprc_diagnostic_count(sprc); i++) {
        const SprcDiagnostic *diagnostic = sprc_diagnostic(sprc, i);
        require(!diagnostic->hint ||
                    strstr(diagnostic->hint, "this is a fault") != diagnostic->hint,
                diagnostic->message);
    }
    require(!compiled || sprc_info(sprc, true), "no info");
    fuzz_accepted += compiled;
    sprc_free(sprc);
}

static void feed_spec(Work *work, const char *path, Bytes bytes)
{
    (void)work;
    /* A slash or an escape could name a file outside the working folder. */
    if (!memchr(bytes.data, '/', bytes.size) && !memchr(bytes.data, '\\', bytes.size))
        compile(saved(path, bytes), NULL);
}

static void feed_art(Work *work, const char *path, Bytes bytes)
{
    Art art = {.path = saved(path, bytes)};
    if (!art_read(work, &art)) {
        require(work->problem_count, "refused without a word");
        return;
    }
    int64_t pixels = art.sheet ? (int64_t)art.sheet->width * art.sheet->height : 0;
    for (size_t f = 0; f < art.frames.count; f++)
        pixels += (int64_t)art.frames.items[f].size.x * art.frames.items[f].size.y;
    if (pixels <= MOST_PIXELS)
        compile(path, NULL);
}

static void feed_export(Work *work, const char *path, Bytes bytes)
{
    if (!memchr(bytes.data, '/', bytes.size) && !memchr(bytes.data, '\\', bytes.size))
        feed_art(work, path, bytes);
}

/* Slashes are needed in "</", "/>" and zstd's "KLUv/", and those lead to no other folder. */
static bool could_name_other_folders(Bytes bytes)
{
    for (const uint8_t *c = bytes.data, *end = c + bytes.size; c < end; c++) {
        const bool is_needed =
            (c > bytes.data && (c[-1] == '<' || c[-1] == 'v')) || (c + 1 < end && c[1] == '>');
        if (*c == '\\' || *c == '&' || (*c == '/' && !is_needed))
            return true;
    }
    return false;
}

/* A NUL parts the map from a second file, "b", for it to name as a tileset or a template. */
static void feed_map(Work *work, const char *path, Bytes bytes)
{
    (void)work;
    const uint8_t *gap = memchr(bytes.data, 0, bytes.size);
    const size_t size = gap ? (size_t)(gap - bytes.data) : bytes.size, rest = size + (gap != NULL);
    if (could_name_other_folders(bytes))
        return;
    saved("b", (Bytes){bytes.data + rest, bytes.size - rest});
    compile(saved(path, (Bytes){bytes.data, size}), NULL);
}

/* The first byte chooses the file's ending. */
static void feed_palette(Work *work, const char *path, Bytes bytes)
{
    static const char *const endings[] = {"gpl", "pal", "act", "hex"};
    if (bytes.size)
        compile("a.png", saved(arena_printf(work->arena, "%s.%s", path,
                                            endings[bytes.data[0] % COUNT_OF(endings)]),
                               (Bytes){bytes.data + 1, bytes.size - 1}));
}

/* Mends the size and the checksum, which would stop nearly every input at the door. */
static Bytes mended(Work *work, Bytes bytes)
{
    if (bytes.size >= SPR_FILE_OFFSETS && bytes.data[SPR_FILE_STORAGE] == SPR_STORED_LZ4)
        return bytes;
    bytes.size -= bytes.size % 2;
    uint8_t *file = arena_copy(work->arena, bytes.data, bytes.size);
    if (bytes.size >= SPR_FILE_OFFSETS) {
        store_u32(file + SPR_FILE_SIZE, (int64_t)bytes.size);
        store_u32(file + SPR_FILE_CHECKSUM,
                  (int64_t)spr_checksum(file + SPR_FILE_SLOTS, bytes.size - SPR_FILE_SLOTS));
    }
    return (Bytes){file, bytes.size};
}

static void feed_bank(Work *work, const char *path, Bytes bytes)
{
    const Bytes file = mended(work, bytes);
    const Bank *bank = bank_open(work, path, file);
    if (!bank)
        return;
    int64_t pixels = 0;
    for (uint32_t f = 0; f < bank->frame_count; f++) {
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            const Rect box = rect_union(bank_frame(bank, f).box, bank_view(bank, f, flip).box);
            pixels += (int64_t)(box.w + bank->pitch) * box.h;
        }
    }
    if (pixels > MOST_PIXELS * 64)
        return;
    for (uint32_t f = 0; f < bank->frame_count; f++)
        drawn_picture(work, bank, f, 0);
    Sprc *sprc = sprc_new();
    sprc_set_threads(sprc, 1);
    fuzz_accepted +=
        sprc_open(sprc, saved(path, file)) && sprc_info(sprc, true) && sprc_info(sprc, false);
    sprc_free(sprc);
}

static unsigned read_bytes(void *source, SprByte *to, unsigned count)
{
    Bytes *rest = source;
    count = count < rest->size ? count : (unsigned)rest->size;
    memcpy(to, rest->data, count);
    *rest = (Bytes){rest->data + count, rest->size - count};
    return count;
}

static void open_surface(Work *work, const Target *target, SprSurface *surface)
{
    ScreenShape shape = {target->id, target->packing, SURFACE_SIDE, SURFACE_SIDE,
                         (SURFACE_SIDE + target->alignments - 1) / target->alignments};
    surface->pixels = ARENA_NEW(work->arena, SprByte, (size_t)SURFACE_SIDE * SURFACE_SIDE);
    if (target->screen)
        target->screen->open(surface, work->arena, &shape);
    else
        spr_shape_surface(surface, target->id, target_screen_kind(target), 0, SURFACE_SIDE,
                          SURFACE_SIDE, SURFACE_SIDE);
}

static void use_poses(const SprSurface *screen, const SprBank *bank, unsigned frame)
{
    static const SprByte table[256] = {1};
    static const SprLook looks[] = {{NULL, 5}, {table, 0}};
    const SprPoint here = {0, 0}, there = {1, -2};
    SprPose pose;
    SprPart part;
    SprPoint point;
    SprBox box;
    SprName name;
    int hit;
    spr_pose(&pose, bank, frame);
    for (unsigned turn = 0; turn < 3 * FLIP_COUNT; turn++) {
        pose.flip = turn % FLIP_COUNT;
        pose.look = turn % 3 ? &looks[turn % 3 - 1] : NULL;
        spr_draw_pose(screen, &pose, (int)turn * 4 - 3, 37 - (int)turn * 4);
        spr_hit_pixels(&pose, &here, &pose, &there, &hit);
        spr_part(&pose, turn / FLIP_COUNT, &part);
        spr_find_part(&pose, turn, &part);
        spr_point(&pose, &here, turn, &point);
        spr_box(&pose, &there, turn, &box);
        spr_hit_box(&pose, &here, turn, &box, &name);
        spr_hit(&pose, &here, turn, &pose, &there, turn);
        if (turn >= FLIP_COUNT)
            spr_hide(&pose, turn - FLIP_COUNT);
    }
}

static void use_sprite(const SprSurface *screen, const SprBank *bank, const SprSprite *sprite)
{
    SprAnimator animator;
    SprFont font;
    SprPoint size;
    unsigned animation;
    spr_find_animation(bank, sprite, "walk", &animation);
    if (spr_play(&animator, bank, sprite->first_animation) == SPR_OK) {
        spr_animate(&animator, 4000000);
        spr_tick(&animator, SPR_18HZ, 70000);
        for (int i = 0; i < 20; i++)
            spr_name_text(bank, spr_next_event(&animator));
        require(animator.frame < bank->state.frame_count, "an animator shows no frame");
    }
    spr_font(&font, bank, sprite->index);
    spr_draw_text(screen, &font, "ab\nba", -1, 3);
    spr_measure_text(&font, "a\303\251", &size);
}

static void use_blob(Work *work, const Target *target, const SprBank *bank)
{
    HostSurface host = {0}; /* the home machines' decoders report to it */
    SprSurface *const screen = &host.surface, behind;
    SprSaves saves;
    SprSaved records[4];
    SprSprite sprite;
    open_surface(work, target, screen);
    open_surface(work, target, &behind);
    spr_saves_on(&saves, records, COUNT_OF(records), &behind);
    spr_find_sprite(bank, "a", &sprite);
    spr_find_name(bank, "body");
    rummage_in_maps(screen, bank);
    for (unsigned index = 0; spr_sprite(bank, index, &sprite) == SPR_OK; index++)
        use_sprite(screen, bank, &sprite);
    for (unsigned frame = 0; frame < bank->state.frame_count; frame++) {
        use_poses(screen, bank, frame);
        for (unsigned turn = 0; turn < 4 * FLIP_COUNT; turn++) {
            const int x = (int)(turn / FLIP_COUNT) * 13 - 2, y = 35 - x;
            spr_save(screen, &saves, bank, frame, x, y, turn % FLIP_COUNT);
            spr_draw(screen, bank, frame, x, y, turn % FLIP_COUNT);
            spr_restore(&saves, SPR_ALL);
            spr_erase(screen, &behind, bank, frame, x, y, turn % FLIP_COUNT);
        }
    }
}

/* The loader as a game has it, with none of the tool's further tests of a bank. */
static void feed_blob(Work *work, const char *path, Bytes bytes)
{
    (void)path;
    const Bytes file = mended(work, bytes);
    const size_t capacity =
        file.size < SPR_FILE_OFFSETS ? 1 : SPR_U32(file.data + SPR_FILE_SIZE) % MOST_PIXELS;
    SprByte *memory = ARENA_NEW(work->arena, SprByte, capacity);
    for (const Target *target = targets[0]; target; target = next_target_row(target)) {
        SprBank bank = {0};
        SprFormat blitters[SPR_MAX_FORMATS];
        size_t i = 0;
        do {
            blitters[i] = format_blitter(target, target->formats[i]);
            bank.formats[i] = &blitters[i];
        } while (target->formats[++i]);
        Bytes rest = file;
        if (spr_load(&bank, memory, capacity, read_bytes, &rest) == SPR_OK) {
            use_blob(work, target, &bank);
            fuzz_accepted++;
        }
    }
}

static void feed_picture(Work *work, const char *path, Bytes bytes)
{
    enum { FRAMES = 8, CAPACITY = 3000 };
    (void)path;
    const Bytes file = mended(work, bytes);
    SprByte *memory = malloc(CAPACITY); /* not from the arena, so that its end is known */
    for (unsigned turn = 0; turn < 2 * FRAMES; turn++) {
        SprPicture picture;
        SprSurface screen;
        Bytes rest = file;
        if (spr_picture_start(&picture, memory, CAPACITY, read_bytes, &rest) != SPR_OK)
            break;
        spr_set_palette(&picture.colours);
        spr_palette_id = 0;
        spr_find_name(&picture.colours, "body");
        open_surface(work, targets[turn % 2], &screen);
        fuzz_accepted +=
            spr_picture_draw(&picture, &screen, turn / 2, 37 - (int)turn * 3, 2) == SPR_OK;
    }
    free(memory);
}

/* The first byte says how much room the block has to expand in. liblz4 is the second decoder. */
static void feed_lz4(Work *work, const char *path, Bytes bytes)
{
    (void)path;
    if (bytes.size < 2)
        return;
    const unsigned block = (unsigned)bytes.size - 1, first = bytes.data[0] * 64U,
                   end = first + block;
    const int room = (int)end + 2 * (int)SPR_LZ4_SLACK;
    SprByte *part = calloc(end + SPR_LZ4_SLACK, 1);
    char *theirs = ARENA_NEW(work->arena, char, (size_t)room);
    require(part, "out of memory");
    memcpy(part + first, bytes.data + 1, block);
    const unsigned made = spr_expand(part, first, end);
    const int their_size =
        LZ4_decompress_safe((const char *)bytes.data + 1, theirs, (int)block, room);
    if (made && their_size >= 0) {
        require(their_size == (int)made && memcmp(part, theirs, made) == 0, "liblz4 disagrees");
        fuzz_accepted++;
    }
    free(part);
}

typedef struct Parser {
    const char *name, *path;
    void (*feed)(Work *work, const char *path, Bytes bytes);
} Parser;

static const Parser parsers[] = {{"spec", "in.json", feed_spec},
                                 {"export", "in.json", feed_export},
                                 {"aseprite", "in.aseprite", feed_art},
                                 {"pcx", "in.pcx", feed_art},
                                 {"bmp", "in.bmp", feed_art},
                                 {"gif", "in.gif", feed_art},
                                 {"ilbm", "in.lbm", feed_art},
                                 {"png", "in.png", feed_art},
                                 {"tmx", "in.tmx", feed_map},
                                 {"tmj", "in.tmj", feed_map},
                                 {"palette", "in", feed_palette},
                                 {"bank", "in.spr", feed_bank},
                                 {"blob", NULL, feed_blob},
                                 {"picture", NULL, feed_picture},
                                 {"lz4", NULL, feed_lz4}};

static const Parser *chosen_parser(void)
{
    const char *name = getenv("SPRC_FUZZ");
    const Parser *parser = parsers;
    while (parser < parsers + COUNT_OF(parsers) && !(name && strcmp(parser->name, name) == 0))
        parser++;
    require(parser < parsers + COUNT_OF(parsers), "SPRC_FUZZ names no parser");
    return parser;
}

static jmp_buf out_of_memory;

static void feed(const uint8_t *data, size_t size)
{
    static Arena arena = {.out_of_memory = &out_of_memory},
                 scratch = {.out_of_memory = &out_of_memory};
    Work work = {.arena = &arena, .scratch = &scratch, .threads = 1};
    const Parser *parser = chosen_parser();
    parser->feed(&work, parser->path, (Bytes){data, size});
    arena_clear(&scratch);
    arena_clear(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (setjmp(out_of_memory) == 0)
        feed(data, size);
    else
        require(false, "out of memory");
    return 0;
}
