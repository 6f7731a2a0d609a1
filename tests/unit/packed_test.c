/* Packed targets: every layout against a decoder written from sprc-formats(5), and snapping. */
#include "blit/core/sprerase.h"
#include "test.h"

typedef struct Machine {
    const char *name;
    int id, pixel_bits, planes, unit_pixels;
    bool solid, each, interleaved, by_columns;
    int place;
} Machine;

enum { SPECTRUM = 5, BBC, AMIGA }; /* their ids in a bank */
enum { MIXED, BEFORE, AFTER, WIDTH = 80, HEIGHT = 24, PITCH = 20 };

static const Machine machines[] = {{"cga", SPR_TARGET_CGA, 2, 1, 4, .place = MIXED},
                                   {"ega", SPR_TARGET_EGA, 1, 4, 8, .place = BEFORE},
                                   {"spectrum", SPECTRUM, 1, 1, 8, .place = MIXED},
                                   {"bbc", BBC, 1, 1, 8, .by_columns = true},
                                   {"amiga", AMIGA, 1, 5, 16, true, true, true, .place = AFTER}};

/* RGBs that each machine shows as they are. */
static int colour_for(const Machine *machine, int number)
{
    static const int cga[] = {0x000000, 0x55FFFF, 0xFF55FF, 0xFFFFFF};
    static const int ega[] = {0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA,
                              0xAA5500, 0xAAAAAA, 0x555555, 0x5555FF, 0x55FF55, 0x55FFFF,
                              0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF};
    return machine->id == SPR_TARGET_CGA   ? cga[number]
           : machine->id == SPR_TARGET_EGA ? ega[number]
           : machine->id == AMIGA          ? 0x1100 + number % 16 * 0x11 + number / 16 * 0xFF0000
                                           : number * 0xFFFFFF;
}

/* Its corners are opaque, so that trimming leaves it whole, and one pixel is clear. */
static Art save_random(const Machine *machine, const char *path, int width, int height, int least)
{
    const int most = (1 << machine->planes * machine->pixel_bits) - 1;
    const Art art = art_filled(width, height, CLEAR);
    for (int i = 0; i < width * height; i++)
        if (i == 0 || i == width * height - 1 || (i != 1 && random_in(0, 3)))
            art.pixels[i] = colour_for(machine, random_in(least, most));
    save_true_colour(path, art);
    return art;
}

/* The index in the bank of a pixel of the art; CLEAR outside it. */
static int index_at(const Built *built, Art art, int x, int y)
{
    if (x < 0 || y < 0 || x >= art.width || y >= art.height || *art_at(art, x, y) == CLEAR)
        return CLEAR;
    int index = 0;
    while (built->bank->palette.colours[index] != (Colour)*art_at(art, x, y))
        ck_assert_int_lt(++index, built->bank->palette.count);
    return index;
}

/* Reads a payload from front to back. */
typedef struct Reader {
    const Built *built;
    Machine machine;
    Art art;
    Bytes payload;
    int indent, columns;
    size_t bits_read;
} Reader;

enum { MASK = -1 };

static void read_unit(Reader *reader, int plane, int column, int row)
{
    const Machine *machine = &reader->machine;
    for (int pixel = 0; pixel < machine->unit_pixels; pixel++) {
        const int index = index_at(reader->built, reader->art,
                                   column * machine->unit_pixels + pixel - reader->indent, row);
        for (int bit = machine->pixel_bits - 1; bit >= 0; bit--) {
            const size_t at = reader->bits_read++;
            const int wanted = plane == MASK ? (index != CLEAR) == machine->solid
                                             : index != CLEAR && index >> (plane + bit) & 1;
            if (at / 8 >= reader->payload.size ||
                (reader->payload.data[at / 8] >> (7 - at % 8) & 1) != wanted)
                ck_abort_msg("%s: bit %zu is wrong or missing", machine->name, at);
        }
    }
}

/* At each place in each plane: any mask unit, and then `images` planes' units. */
static void read_block(Reader *reader, int planes, bool mask, int images)
{
    const Machine *machine = &reader->machine;
    const int lines = machine->by_columns ? reader->columns : reader->art.height;
    const int length = machine->by_columns ? reader->art.height : reader->columns;
    for (int turn = 0; turn < planes * lines; turn++) {
        const int plane = machine->interleaved ? turn % planes : turn / lines;
        const int line = machine->interleaved ? turn / planes : turn % lines;
        for (int along = 0; along < length; along++)
            for (int unit = mask ? MASK : 0; unit < images; unit++)
                read_unit(reader, unit == MASK ? MASK : plane + unit,
                          machine->by_columns ? line : along, machine->by_columns ? along : line);
    }
}

static void read_payload(Reader *reader, bool masked)
{
    const Machine *machine = &reader->machine;
    const int masks = machine->each ? machine->planes : 1;
    if (masked && machine->place == BEFORE)
        read_block(reader, masks, true, 0);
    if (masked && machine->place == MIXED)
        read_block(reader, masks, true, machine->planes / masks);
    else
        read_block(reader, machine->planes, false, 1);
    if (masked && machine->place == AFTER)
        read_block(reader, masks, true, 0);
    ck_assert_uint_eq(reader->bits_read, reader->payload.size * 8);
}

static const char *random_layout(Machine *machine)
{
    static const char *const places[] = {"mixed", "before", "after"};
    machine->solid = random_in(0, 1);
    machine->place = random_in(MIXED, AFTER);
    const char *keys = text(", 'mask-polarity': '%s', 'mask-place': '%s'",
                            machine->solid ? "solid" : "keep", places[machine->place]);
    if (machine->planes == 1)
        return keys;
    machine->each = random_in(0, 1);
    machine->interleaved = random_in(0, 1);
    if (machine->id == AMIGA)
        machine->planes = random_in(1, 5);
    return text("%s, 'mask-planes': '%s', 'interleave': %s", keys, machine->each ? "each" : "once",
                machine->interleaved ? "true" : "false");
}

static int random_phases(const Machine *machine)
{
    return max32(machine->unit_pixels >> random_in(0, 4), 1);
}

static bool is_shifted(const Machine *machine, int phases)
{
    return machine->id == AMIGA && phases == 1;
}

static const char *target_keys(const Machine *machine)
{
    return text("'target': '%s', 'transparent': 'none'%s", machine->name,
                machine->id == AMIGA ? text(", 'planes': %d", machine->planes) : "");
}

TEST_EACH(payloads_are_as_the_manual_says, 200)
{
    seed_random(turn);
    Machine machine = machines[turn % 5];
    const bool usual = turn < 10, amiga = machine.id == AMIGA;
    const bool masked = amiga || turn / 5 % 4 != 1;
    const int phases = !usual ? random_phases(&machine) : amiga ? 1 : machine.unit_pixels;
    const char *keys = usual ? "" : text("%s, 'phases': %d", random_layout(&machine), phases);
    const Art art = save_random(&machine, "a.png", random_in(2, 35), random_in(2, 5), !masked);
    const Built *built = build(one_sprite(
        text("%s, 'format': '%s'%s", target_keys(&machine), masked ? "mask" : "xor", keys)));
    const cJSON *listed = info_at(built, "sprites.0.frames.0.phases");
    ck_assert_int_eq(cJSON_GetArraySize(listed), phases);
    for (int phase = 0; phase < phases; phase++) {
        const cJSON *entry = cJSON_GetArrayItem(listed, phase);
        Reader reader = {built, machine, art, .indent = phase * machine.unit_pixels / phases};
        reader.payload = (Bytes){built->file.data + cJSON_GetObjectItem(entry, "offset")->valueint,
                                 (size_t)cJSON_GetObjectItem(entry, "bytes")->valueint};
        reader.columns = (reader.indent + art.width - 1) / machine.unit_pixels + 1 +
                         is_shifted(&machine, phases);
        read_payload(&reader, masked);
    }
}

static int screen_pixel(const Machine *machine, const uint8_t *memory, int x, int y,
                        bool interlaced)
{
    const int bit = x * machine->pixel_bits, row = interlaced ? y % 2 * HEIGHT / 2 + y / 2 : y;
    int index = 0;
    for (int plane = 0; plane < machine->planes; plane++)
        index |= (memory[(plane * HEIGHT + row) * PITCH + bit / 8] >>
                      (8 - machine->pixel_bits - bit % 8) &
                  ((1 << machine->pixel_bits) - 1))
                 << plane;
    return index;
}

/* Part a is in every frame, and the coarse part b only in the first. */
static const char figure[] =
    "{%s, 'sprites': {"
    " 'c': {'compose': [[{'sprite': 'a', 'at': [%d, 0]}, {'sprite': 'b', 'at': [%d, 2]}],"
    "                   [{'sprite': 'a', 'at': [%d, 0]}]], 'mirror': 'x'},"
    " 'a': {'image': 'a.png', 'origin': [3, 0], 'phases': %d},"
    " 'b': {'image': 'b.png', 'origin': [0, 0], 'phases': %d}}}";

TEST_EACH(only_the_position_of_a_figure_snaps, 60)
{
    seed_random(turn);
    Machine machine = machines[turn % 5];
    const char *keys = random_layout(&machine);
    const int phases = random_phases(&machine), a_at = random_in(-9, 9), b_at = random_in(-9, 9);
    const int a_phases = is_shifted(&machine, phases) || turn % 2 ? phases : machine.unit_pixels;
    const int step = is_shifted(&machine, phases) ? 1 : machine.unit_pixels / phases;
    const Art a = save_random(&machine, "a.png", random_in(2, 20), 6, 0);
    const Art b = save_random(&machine, "b.png", random_in(2, 20), 7, 0);
    const Built *built = build(text(figure, text("%s%s", target_keys(&machine), keys), a_at, b_at,
                                    a_at, a_phases, phases));
    ck_assert(write_outputs(built->sprc, "bank.h", "bank.bin"));
    uint8_t before[5 * HEIGHT * PITCH], memory[sizeof before];
    for (size_t i = 0; i < sizeof before; i++)
        before[i] = (uint8_t)random_in(0, 255);
    SprSurface surface;
    ck_assert_int_eq(machine.id == SPR_TARGET_CGA || machine.id == SPR_TARGET_EGA
                         ? spr_packed_model(&surface, machine.id, memory, WIDTH, HEIGHT, PITCH,
                                            (unsigned)machine.planes)
                         : spr_planes_model(&surface, machine.id, &built->bank->target->packing,
                                            memory, WIDTH, HEIGHT, PITCH),
                     SPR_OK);
    SprSaves saves;
    SprSaved record;
    uint8_t room[sizeof before];
    const bool interlaced = machine.id == SPR_TARGET_CGA;
    surface.odd_rows = interlaced ? HEIGHT / 2 * PITCH : 0;
    for (unsigned draw = 0; draw < 40; draw++) {
        const Rect clip = {random_in(-9, 9), random_in(-3, 3), random_in(60, 90),
                           random_in(18, 27)};
        const int x = random_in(-20, WIDTH + 10), y = random_in(-8, HEIGHT), snapped = x & -step;
        const unsigned frame = draw % 2, flip = draw / 2 % 2;
        memcpy(memory, before, sizeof memory);
        spr_clip(&surface, clip.x, clip.y, clip.w, clip.h);
        unsigned long bytes;
        ck_assert_int_eq(spr_room(&built->bank->opened, frame, flip, &bytes), SPR_OK);
        spr_saves(&saves, &record, 1, room, bytes);
        /* Only the PC's screens have routines that save. */
        if (machine.id == SPR_TARGET_CGA || machine.id == SPR_TARGET_EGA)
            ck_assert_int_eq(spr_save(&surface, &saves, &built->bank->opened, frame, x, y, flip),
                             SPR_OK);
        ck_assert_int_eq(spr_draw(&surface, &built->bank->opened, frame, x, y, flip), SPR_OK);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const int column = i % WIDTH, row = i / WIDTH;
            const int across = flip ? snapped - 1 - column : column - snapped;
            int wanted = frame ? CLEAR : index_at(built, b, across - b_at, row - y - 2);
            if (wanted == CLEAR)
                wanted = index_at(built, a, across - a_at + 3, row - y);
            if (wanted == CLEAR || !rect_contains(clip, (Rect){column, row, 1, 1}))
                wanted = screen_pixel(&machine, before, column, row, interlaced);
            if (screen_pixel(&machine, memory, column, row, interlaced) != wanted)
                ck_abort_msg("%s: drawn at %d,%d, pixel %d,%d", machine.name, x, y, column, row);
        }
        if (saves.count) {
            spr_restore(&saves, SPR_ALL);
            ck_assert_mem_eq(memory, before, sizeof memory);
        }
    }
}

TEST_EACH(large_frames_are_cut_for_8_bit_counters, 2)
{
    seed_random(turn);
    save_random(machines, "a.png", turn ? 1100 : 3, turn ? 2 : 600, 0);
    const Bank *bank = build(one_sprite("'target': 'cga', 'phases': 2, 'origin': [1, 0]"))->bank;
    const View view = bank_view(bank, 0, 0);
    ck_assert_uint_gt(view.piece_count, 1);
    for (uint32_t p = 0; p < view.piece_count; p++) {
        const BankPiece piece = bank_piece(bank, &view, p);
        ck_assert_int_le(piece.box.h, 255);
        ck_assert_uint_le(bank_block(bank, piece_slot(&piece, 3)).size,
                          (size_t)piece.box.h * 255 * 2);
    }
}

/* Whether the bank opens with one byte changed, and its checksum put right. */
static bool opens_with(const Built *built, const uint8_t *byte, int value)
{
    return bank_open(new_work(), "bank.spr", with_byte(built->file, byte, value));
}

TEST(the_loader_holds_payloads_to_the_layout)
{
    seed_random(1);
    save_random(&machines[1], "a.png", 9, 4, 0);
    const Built *built = build(one_sprite("'target': 'ega', 'phases': 4"));
    enum { PIXEL_BITS, PLANES, UNIT_BYTES, FLAGS };
    unsigned size;
    const uint8_t *packing = spr_section(&built->bank->opened, SPR_TAG_PACKING, &size);
    const uint8_t *view = bank_view(built->bank, 0, 0).record;
    ck_assert(opens_with(built, packing + PLANES, 4));
    ck_assert(!opens_with(built, packing + PLANES, 3));
    ck_assert(!opens_with(built, packing + PLANES, 0));
    ck_assert(!opens_with(built, packing + PIXEL_BITS, 0));
    ck_assert(!opens_with(built, packing + UNIT_BYTES, 2));
    ck_assert(!opens_with(built, packing + FLAGS, SPR_PACK_MASK_EACH));
    ck_assert(!opens_with(built, packing + FLAGS, SPR_PACK_SHIFTED));
    ck_assert(!opens_with(built, view + SPR_VIEW_LEFT, 1));
    ck_assert(!opens_with(built, view + SPR_VIEW_WIDTH, 11));
    ck_assert(!opens_with(built, view + SPR_VIEW_HEIGHT, 5));
}

TEST(a_bob_clears_the_planes_that_it_lacks)
{
    save_true_colour("a.png", (Art){3, 1, (int[]){0x112233, CLEAR, 0x445566}});
    const Bank *bank = build(one_sprite("'target': 'amiga', 'planes': 2"))->bank;
    uint8_t memory[3][2];
    SprSurface surface;
    spr_planes_model(&surface, bank->target->id, &(SprPacking){1, 1, 2, 0}, memory[0], 16, 1, 2);
    ck_assert_int_eq(spr_draw(&surface, &bank->opened, 0, 0, 0, 0), SPR_WRONG_TARGET);
    spr_planes_model(&surface, bank->target->id, &(SprPacking){1, 3, 2, 0}, memory[0], 16, 1, 2);
    memset(memory, 0, sizeof memory);
    spr_fill(&surface, 4);
    ck_assert_int_eq(spr_draw(&surface, &bank->opened, 0, 7, 0, 0), SPR_OK);
    ck_assert(same_bytes((Bytes){memory[2], 2}, BYTES(0xFE, 0xBF)));
}

TEST(keys_that_do_not_suit_the_target_are_refused)
{
    seed_random(1);
    save_random(&machines[2], "a.png", 9, 4, 0);
    assert_contains(refusal(one_sprite("'mask-place': 'after'")), "means nothing on vga");
    assert_contains(refusal(one_sprite("'target': 'bbc', 'interleave': true")), "ega or amiga");
    assert_contains(refusal(one_sprite("'target': 'ega', 'planes': 3")), "or use the target amiga");
    assert_contains(refusal(one_sprite("'target': 'cga', 'phases': 8")), "power of two up to 4");
    assert_contains(refusal(one_sprite("'target': 'bbc', 'phases': 3")), "power of two up to 8");
    assert_contains(refusal(one_sprite("'target': 'bbc', 'phases': 1, 'origin': [8191, 0]")),
                    "padded for its phases");
    assert_contains(refusal("{'target': 'amiga', 'image': 'a.png',"
                            " 'sprites': {'a': {}, 'b': {'phases': 16}}}"),
                    "\"b\" stores phases, but \"a\" is shifted");
}
