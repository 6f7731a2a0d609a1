/* Hardware sprites, against a decoder written from sprc-formats(5). */
#include "test.h"

/* Colours that stay apart on each machine. */
static const int nes[] = {0x0000FC, 0x940084, 0xA81000, 0x007800, 0xBCBCBC, 0x0078F8, 0xF83800,
                          0xAC7C00, 0x00B800, 0xF878F8, 0xF8B800, 0x00FCFC, 0x503000};
static const int c64[] = {0xFFFFFF, 0x68372B, 0x70A4B2, 0x6F3D86, 0x588D43,
                          0x352879, 0xB8C76F, 0x6F4F25, 0x000000};

enum { NES, C64, AMIGA, MACHINES };
static const char *const machines[] = {"nes", "c64", "amiga"};

static int rgb_of(int machine, int number)
{
    return machine == NES ? nes[number] : machine == C64 ? c64[number] : 0x110000 * number + 0x33;
}

/* `art` numbers its colours from 1. Returns it in RGB. */
static Art save_figure(int machine, Art art)
{
    const Art coloured = art_filled(art.width, art.height, CLEAR);
    for (int i = 0; i < art.width * art.height; i++)
        if (art.pixels[i] != CLEAR)
            coloured.pixels[i] = rgb_of(machine, art.pixels[i] - 1);
    save_true_colour("a.png", coloured);
    return coloured;
}

static const char *keys_for(int machine, const char *more)
{
    return one_sprite(text("'target': '%s', 'format': 'hardware', 'transparent': 'none'%s%s",
                           machines[machine], *more ? ", " : "", more));
}

static Art stretched(Art art, int across, int down)
{
    const Art large = art_filled(art.width * across, art.height * down, CLEAR);
    for (int y = 0; y < large.height; y++)
        for (int x = 0; x < large.width; x++)
            *art_at(large, x, y) = *art_at(art, x / across, y / down);
    return large;
}

static int bit(Bytes bytes, int byte, int x)
{
    const int at = byte + x / 8;
    ck_assert_int_lt(at, (int)bytes.size);
    return bytes.data[at] >> (7 - x % 8) & 1;
}

/* The bank's index for a pixel of an entry, or CLEAR. */
static int decode(const Bank *bank, const BankPiece *piece, int x, int y)
{
    const Bytes bytes = bank_block(bank, piece->first_slot);
    const EntryStyle style = piece->entry;
    const uint8_t *registers = bank->chip.colours;
    if (bank->target == target_named("nes")) {
        x ^= style.flip & 1 ? 7 : 0;
        y ^= style.flip & 2 ? piece->box.h - 1 : 0;
        const int row = y < 8 ? y : y + 8, value = bit(bytes, row, x) + 2 * bit(bytes, row + 8, x);
        return value ? registers[style.colour * 4 + value] : CLEAR;
    }
    if (bank->target == target_named("c64")) {
        x >>= style.flags >> 1 & 1;
        y >>= style.flags >> 2 & 1;
        const int by_pair[] = {CLEAR, registers[0], style.colour, registers[1]};
        return style.flags & 1 ? by_pair[2 * bit(bytes, y * 3, x & ~1) + bit(bytes, y * 3, x | 1)]
                               : by_pair[2 * (size_t)bit(bytes, y * 3, x)];
    }
    int value = 0, index = CLEAR;
    for (int plane = 0; plane < (style.flags & 16 ? 4 : 2); plane++)
        value |= bit(bytes, plane / 2 * (int)bytes.size / 2 + 4 + y * 4 + plane % 2 * 2, x)
                 << plane;
    if (value && style.flags & 16)
        return registers[value];
    for (int pair = 0; value && pair < 4; pair++)
        if (style.colour >> pair & 1) {
            ck_assert(index == CLEAR || index == registers[pair * 4 + value]);
            index = registers[pair * 4 + value];
        }
    return index;
}

static void assert_shows(const Bank *bank, uint32_t frame, unsigned flip, Art art)
{
    const View view = bank_view(bank, frame, flip);
    const Art shown = art_filled(art.width, art.height, CLEAR);
    for (uint32_t p = 0; p < view.piece_count; p++) {
        const BankPiece piece = bank_piece(bank, &view, p);
        for (int at = 0; at < piece.box.w * piece.box.h; at++) {
            const int index = decode(bank, &piece, at % piece.box.w, at / piece.box.w);
            const int x = piece.box.x + at % piece.box.w, y = piece.box.y + at / piece.box.w;
            if (index == CLEAR)
                continue;
            ck_assert(x >= 0 && x < art.width && y >= 0 && y < art.height);
            *art_at(shown, flip & 1 ? art.width - 1 - x : x, flip & 2 ? art.height - 1 - y : y) =
                (int)bank->palette.colours[index];
        }
    }
    assert_same_art(shown, art);
}

static const Built *build_figure(int machine, Art art, const char *keys)
{
    const Art coloured = save_figure(machine, art);
    const Built *built =
        build(keys_for(machine, text("'mirror': 'xy'%s%s", *keys ? ", " : "", keys)));
    for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
        assert_shows(built->bank, 0, flip, coloured);
    return built;
}

static BankPiece piece_of(const Built *built, uint32_t frame, uint32_t index)
{
    const View view = bank_view(built->bank, frame, 0);
    return bank_piece(built->bank, &view, index);
}

static uint32_t entry_count(const Built *built, uint32_t frame)
{
    return bank_view(built->bank, frame, 0).piece_count;
}

static Art speckled(int width, int height, int colours)
{
    const Art art = art_filled(width, height, CLEAR);
    for (int i = 0; i < width * height; i++)
        if (!i || random_in(0, 3))
            art.pixels[i] = random_in(1, colours);
    return art;
}

TEST_EACH(entries_show_a_random_figure_in_every_flip, 60)
{
    seed_random(turn);
    const int machine = turn % MACHINES, widest[] = {16, 24, 64}, most[] = {12, 8, 15};
    const int across = machine == C64 ? 1 << random_in(0, 2) : 1, down = random_in(1, 2);
    Art art = speckled(random_in(1, widest[machine] / across), random_in(1, 20 / down),
                       random_in(1, most[machine]));
    art = stretched(art, across, down);
    for (int spots = random_in(0, 3); spots; spots--)
        *art_at(art, random_in(0, art.width - 1), random_in(0, art.height - 1)) = 1;
    build_figure(machine, art, turn % 6 == NES ? "'entry-height': 16" : "");
    Sprc *sprc = new_sprc();
    ck_assert_msg(sprc_open(sprc, "bank.spr") && sprc_check(sprc, (const char *[]){"spec.json"}, 1),
                  "%s", diagnostics(sprc));
}

static const struct {
    int machine, across, down;
    const char *rows;
    uint32_t entries;
    int flags; /* of the hindmost */
} thrifty[] = {{NES, 2, 8, "123", 1, 0},
               {NES, 1, 8, "123456", 2, 0},
               {NES, 2, 8, "1233145516771899", 4, 0},
               {C64, 1, 1, "1.1", 1, 0},
               {C64, 1, 1, "12.1", 2, 0},
               {C64, 2, 1, "123.1", 1, SPR_ENTRY_MULTICOLOUR},
               {C64, 1, 1, "11224334.4", 2, SPR_ENTRY_MULTICOLOUR},
               {C64, 16, 21, "1.1", 1, SPR_ENTRY_EXPAND_X},
               {C64, 3, 42, "1.1", 1, SPR_ENTRY_EXPAND_Y},
               {C64, 12, 42, "12.3", 1, 7},
               {AMIGA, 4, 9, "1231", 1, 0},
               {AMIGA, 16, 9, "1231", 4, 0},
               {AMIGA, 4, 9, "1234", 1, SPR_ENTRY_ATTACHED},
               {AMIGA, 4, 9, "12314564", 2, 0},
               {AMIGA, 4, 9, "1231123112314564", 4, 0}};

TEST_EACH(the_way_with_the_fewest_entries_is_taken, COUNT_OF(thrifty))
{
    const Art art = stretched(art_of(thrifty[turn].rows), thrifty[turn].across, thrifty[turn].down);
    const Built *built = build_figure(thrifty[turn].machine, art, "");
    ck_assert_uint_eq(entry_count(built, 0), thrifty[turn].entries);
    ck_assert_int_eq(piece_of(built, 0, 0).entry.flags, thrifty[turn].flags);
}

TEST(palettes_are_packed_across_the_bank)
{
    save_figure(NES, art_of("12.13.45.67.89.145189"));
    const Built *built = build(keys_for(NES, "'cell': [3, 1]"));
    for (uint32_t frame = 0; frame < 7; frame++)
        ck_assert_uint_eq(entry_count(built, frame), 1);
}

TEST(frames_share_patterns_that_are_flipped_or_recoloured)
{
    save_figure(NES, stretched(art_of("12.33.2145.6/1......14..."), 2, 4));
    const Built *built = build(keys_for(NES, "'cell': [8, 8]"));
    for (uint32_t frame = 1; frame < 3; frame++) {
        ck_assert_ptr_eq(bank_block(built->bank, piece_of(built, frame, 0).first_slot).data,
                         bank_block(built->bank, piece_of(built, 0, 0).first_slot).data);
        assert_info(built, text("sprites.0.frames.%u.entries.0.flip", frame),
                    frame == 1 ? "'x'" : "''");
    }
}

TEST(a_grid_is_taken_if_only_its_patterns_fit)
{
    /* The free cut has an entry for each of four figures, which the grid makes of two halves. */
    save_figure(NES, art_of(".......11..............12..............21..............22......."));
    for (int room = 2; room <= 4; room += 2) {
        const Built *built =
            build(keys_for(NES, text("'cell': [16, 1], 'first-tile': %d", 256 - room)));
        ck_assert_uint_eq(entry_count(built, 0), room == 2 ? 2 : 1);
        ck_assert(write_outputs(built->sprc, "a.chr", NULL));
    }
}

TEST(a_spec_can_fix_the_palettes_and_the_cut)
{
    const Built *built = build_figure(NES, art_of("12.1/...1"),
                                      "'sprite-palettes': [[48], [22, '#940084', '#0000fc']],"
                                      "'cut': {'0': [[-6, 0, 8, 8], [3, -1, 8, 8]]}");
    assert_info(built, "sprite_colours.5", "22");
    assert_info(built, "sprites.0.frames.0.entries.0.at", "[3, -1]");
    assert_info(built, "sprites.0.frames.0.entries.1.colour", "1");
    assert_info(built, "sprites.0.frames.0.load_top", "-1");
    assert_info(built, "sprites.0.frames.0.load", "[1, 2, 2, 2, 2, 2, 2, 2, 1]");
    ck_assert_uint_eq(entry_count(build_figure(NES, art_of(".......11"), "'cut': 'grid'"), 0), 2);
}

TEST_EACH(a_composite_shows_its_parts_in_order, MACHINES)
{
    save_figure(turn, art_of("1122"));
    const Built *built =
        build(text("{'target': '%s', 'format': 'hardware', 'transparent': 'none', 'sprites': {"
                   "'a': {'image': 'a.png'}, 'b': {'mirror': 'xy', 'axis': [2.5, 0.5], 'compose':"
                   "[[{'sprite': 'a'}, {'sprite': 'a', 'at': [1, 0], 'flip': 'x'}]]}}}",
                   machines[turn]));
    for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
        assert_shows(built->bank, 1, flip, save_figure(turn, art_of("12211")));
}

TEST(hardware_sprites_leave_the_registers_of_bobs_alone)
{
    int palette[20] = {0};
    for (int i = 0; i < 20; i++)
        palette[i] = rgb_of(AMIGA, i % 16) + i / 16 * 0xFF00;
    save_indexed("a.png", art_of("12.hj."), palette, 20, 0);
    const Built *built = build("{'target': 'amiga', 'image': 'a.png', 'phases': 2, 'sprites': {"
                               "'a': {'format': 'hardware', 'rects': [[0, 0, 3, 1]]},"
                               "'bob': {'rects': [[3, 0, 3, 1]]}}}");
    assert_info(built, "sprite_colours.1", "17");
    assert_info(built, "sprite_colours.3", "19");
    assert_shows(built->bank, 0, 0, save_figure(AMIGA, art_of("23.")));
}

static const struct {
    int machine, across, down;
    const char *rows, *keys, *said;
} faults[] = {
    {NES, 13, 1, "1..../11111", "", "frame 0, line 1: it takes at least 9 hardware sprites"},
    {NES, 1, 1, "1234123412341234123412341234123412341234", "", "and the NES shows 8 on a line"},
    {NES, 64, 65, "1", "", "it takes 72 hardware sprites, and the NES has 64"},
    {NES, 1, 1, "123456789abcd", "", "pixel (12,0): #503000 (1 pixel) is one too many"},
    {NES, 1, 1, "12", "'sprite-palettes': [[1]]", "pixel (1,0): #940084 is in none"},
    {NES, 1, 1, "1", "'sprite-palettes': [[1, 2, 3, 4]]", "room for 4 lists of 3 colours"},
    {NES, 1, 1, "1", "'sprite-palettes': [[64]]", "the bank has no such colour"},
    {NES, 1, 1, "1", "'sprite-palettes': [1]", "lists of colours"},
    {NES, 1, 1, "1", "'entry-height': 12", "use one of: 8, 16"},
    {NES, 9, 1, "1", "'cut': [[0, 0, 8, 8]]", "pixel (8,0): no box of \"cut\" shows it"},
    {NES, 1, 1, "1", "'cut': [[0, 0, 8, 9]]", "a box of 8x9"},
    {C64, 1, 1, "1.1", "'cut': [[0, 0, 48, 21]]", "only art that is doubled"},
    {C64, 1, 1, "1.2.3.4.5.6.7.8.9", "", "line 0 of frame 0 of \"a\" takes 9 hardware"},
    {C64, 1, 513, "1", "", "the limit of 512 pixels"},
    {AMIGA, 1, 1, "1", "'entry-height': 16", "\"entry-height\" means nothing on amiga"},
    {AMIGA, 1, 1, "123456789abcdefg", "", "the sprites have 16 colours, and the Amiga has 15"},
    {AMIGA, 4, 1, "12341234123412341234", "", "takes 10 hardware sprites"}};

TEST_EACH(what_the_chip_cant_show_is_refused, COUNT_OF(faults))
{
    const int machine = faults[turn].machine;
    save_figure(machine,
                stretched(art_of(faults[turn].rows), faults[turn].across, faults[turn].down));
    assert_contains(refusal(keys_for(machine, faults[turn].keys)), faults[turn].said);
}

TEST(a_composite_is_held_to_the_chips_limits)
{
    save_figure(NES, art_filled(40, 1, 1));
    assert_contains(
        refusal("{'target': 'nes', 'transparent': 'none', 'sprites': {"
                "'a': {'image': 'a.png'},"
                "'b': {'compose': [[{'sprite': 'a'}, {'sprite': 'a', 'at': [40, 0]}]]}}}"),
        "it takes 10 hardware sprites");
}

TEST(a_target_with_no_chip_refuses_its_keys)
{
    save_art("a.png", art_of("1."));
    assert_contains(refusal(one_sprite("'entry-height': 16")), "means nothing on vga");
}

/* With one byte changed, and the checksum put right. */
static Bytes altered(const Built *built, SprData byte, uint8_t change)
{
    return with_byte(built->file, byte, *byte ^ change);
}

TEST_EACH(the_loader_refuses_a_wrong_entry_and_the_check_a_wrong_pixel, MACHINES)
{
    static const uint8_t changes[][2] = {
        {SPR_VIEW_WIDTH, 1},   {SPR_VIEW_HEIGHT, 2},   {SPR_VIEW_CLIPPED, 1},  {SPR_ENTRY_FLAGS, 2},
        {SPR_ENTRY_FLAGS, 16}, {SPR_ENTRY_COLOUR, 16}, {SPR_VIEW_FIRST + 1, 1}};
    const Built *built = build_figure(turn, art_of("1.1"), "");
    const SprData view = bank_view(built->bank, 0, 0).record;
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        ck_assert_ptr_null(
            bank_open(new_work(), "a", altered(built, view + changes[i][0], changes[i][1])));
    unsigned size;
    const SprData chip = spr_section(&built->bank->opened, SPR_TAG_CHIP, &size);
    ck_assert_ptr_null(bank_open(new_work(), "a", altered(built, chip + SPR_CHIP_REGISTERS, 64)));

    save("bad.spr",
         altered(built, bank_block(built->bank, piece_of(built, 0, 0).first_slot).data + 4, 1));
    Sprc *sprc = new_sprc();
    ck_assert(sprc_open(sprc, "bad.spr") && !sprc_check(sprc, (const char *[]){"spec.json"}, 1));
    assert_contains(diagnostics(sprc), "where the background should be");
}
