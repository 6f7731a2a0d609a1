/* The sections of a bank's head. Build with SPRC_SANITIZE to see stray reads. */
#include "check/canvas.h"
#include "test.h"

#include <ctype.h>
#include <stdlib.h>

static const Built *small_bank(const char *keys)
{
    save_indexed("a.png", art_of("12./.21"), (int[]){0x000000, 0xAA0000, 0xFFFFFF}, 3, 0);
    return build(one_sprite(keys));
}

static Bytes head_of(const Bank *bank)
{
    return bank_block(bank, SPR_SLOT_HEAD);
}

/* The file with another head, which goes at its end so that nothing follows it. */
static Bytes with_head(Bytes file, Bytes head)
{
    Buffer out = {.arena = &test_arena};
    buffer_add(&out, file.data, file.size);
    buffer_zeros(&out, head.size % 2);
    const size_t sizes = SPR_FILE_OFFSETS + SPR_U32(file.data + SPR_FILE_SLOTS) * 4;
    store_u32(out.data + SPR_FILE_OFFSETS, (int64_t)out.size);
    store_u16(out.data + sizes, (int64_t)head.size);
    buffer_add(&out, head.data, head.size);
    return resealed(out.data, out.size);
}

/* The file with these bytes before its first section. */
static Bytes with_section(const Bank *bank, Bytes section)
{
    const Bytes old = head_of(bank);
    Buffer head = {.arena = &test_arena};
    buffer_add(&head, old.data, SPR_HEAD_SECTIONS);
    buffer_add(&head, section.data, section.size);
    buffer_add(&head, old.data + SPR_HEAD_SECTIONS, old.size - SPR_HEAD_SECTIONS);
    return with_head(bank->file, buffer_bytes(&head));
}

/* With all of a bank's target's formats, from memory whose end the sanitizer knows. */
static int open_blob(const Bank *like, Bytes file)
{
    SprBank bank = like->opened;
    uint8_t *copy = malloc(file.size);
    if (!copy)
        abort();
    const int result = spr_open_blob(&bank, memcpy(copy, file.data, file.size), file.size);
    free(copy);
    return result;
}

/* As a program does that has the bank's blocks compiled in. */
static int open_blocks(const Bank *like, Bytes file)
{
    SprBank bank = like->opened;
    SprData *blocks = NEW(SprData, like->slot_count);
    for (size_t slot = 0; slot < like->slot_count; slot++)
        blocks[slot] = file.data + SPR_U32(file.data + SPR_FILE_OFFSETS + slot * 4);
    return spr_open(&bank, blocks);
}

static const uint8_t *section_of(const Bank *bank, unsigned tag)
{
    unsigned size;
    const uint8_t *section = spr_section(&bank->opened, tag, &size);
    ck_assert_ptr_nonnull(section);
    return section;
}

TEST(an_unknown_optional_section_is_skipped)
{
    const Built *built = small_bank("'target': 'modex'");
    const Bytes file = with_section(built->bank, BYTES('z', 'Z', 3, 0, 'S', 'C', 9));
    ck_assert_int_eq(open_blocks(built->bank, file), SPR_OK);
    save("later.spr", file);
    Sprc *sprc = new_sprc();
    ck_assert(sprc_open(sprc, "later.spr") && sprc_check(sprc, (const char *[]){"spec.json"}, 1));
}

TEST(an_unknown_needed_section_means_a_newer_bank)
{
    const Bank *bank = small_bank("'target': 'vga'")->bank;
    const Bytes file = with_section(bank, BYTES('Z', 'z', 1, 0, 9));
    ck_assert_int_eq(open_blob(bank, file), SPR_NEWER_BANK);
    ck_assert_int_eq(open_blocks(bank, file), SPR_NEWER_BANK);
    save("later.spr", file);
    Sprc *sprc = new_sprc();
    ck_assert(!sprc_open(sprc, "later.spr"));
    assert_contains(diagnostics(sprc), "use a later sprc");
}

TEST(a_known_section_may_grow_but_not_shrink)
{
    const Bank *bank = small_bank("'target': 'vga'")->bank;
    const Bytes longer = with_section(bank, BYTES('S', 'C', 2, 0, SPR_SCREEN_LINEAR, 9));
    ck_assert_int_eq(open_blob(bank, longer), SPR_OK);
    ck_assert_int_eq(open_blob(bank, with_section(bank, BYTES('S', 'C', 0, 0))), SPR_DAMAGED);
    ck_assert_int_eq(open_blob(bank, with_section(bank, BYTES('s', 'h', 1, 0, 0))), SPR_DAMAGED);
    ck_assert_int_eq(open_blob(bank, with_section(bank, BYTES('z', 'z', 255, 255))), SPR_DAMAGED);
}

TEST(a_file_that_is_stored_in_an_unknown_way_is_a_newer_bank)
{
    const Bank *bank = small_bank("'target': 'vga'")->bank;
    const Bytes file =
        with_byte(bank->file, bank->file.data + SPR_FILE_STORAGE, SPR_STORED_LZ4 + 1);
    ck_assert_int_eq(open_blob(bank, file), SPR_NEWER_BANK);
}

TEST(sections_must_agree_with_the_formats_and_the_palette)
{
    const Bank *bank = small_bank("'target': 'vga'")->bank;
    const Bytes sections[] = {BYTES('S', 'C', 1, 0, SPR_SCREEN_PLANAR),
                              BYTES('P', 'K', 4, 0, 1, 1, 1, 0), BYTES('c', 'n', 0, 0)};
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        ck_assert_int_eq(open_blob(bank, with_section(bank, sections[i])), SPR_DAMAGED);
}

TEST(a_format_is_found_by_its_layout_and_its_cpu)
{
    const Bank *bank = small_bank("'format': 'code'")->bank;
    const uint8_t *name = section_of(bank, SPR_TAG_FORMATS) +
                          (size_t)(SPR_ID_CODE16 - SPR_ID_SOLID) * SPR_FORMAT_BYTES;
    const struct {
        int field, value, result;
    } cases[] = {{SPR_FORMAT_CPU, SPR_CPU_8086, SPR_OK},
                 {SPR_FORMAT_CPU, 200, SPR_NO_FORMAT},
                 {SPR_FORMAT_LAYOUT, 200, SPR_NO_FORMAT},
                 {SPR_FORMAT_CPU, SPR_CPU_386, SPR_DAMAGED}}; /* which has another fixed id */
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_int_eq(
            open_blob(bank, with_byte(bank->file, name + cases[i].field, cases[i].value)),
            cases[i].result);
}

TEST(other_formats_take_the_first_free_id)
{
    static const struct {
        const char *keys;
        int layout, cpu;
    } cases[] = {{"'target': 'spectrum', 'format': 'code'", 9, 3},
                 {"'target': 'c64', 'format': 'hardware'", 11, 0},
                 {"'target': 'c64', 'format': 'tiles'", 12, 0}};
    save_true_colour("a.png", (Art){2, 1, (int[]){0xFFFFFF, CLEAR}});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Bank *bank = build(one_sprite(cases[i].keys))->bank;
        const uint8_t *name = section_of(bank, SPR_TAG_FORMATS) + (size_t)(11 - 3) * 2;
        ck_assert_int_eq(bank_view(bank, 0, 0).record[SPR_VIEW_FORMAT], 11);
        ck_assert_int_eq(name[0], cases[i].layout);
        ck_assert_int_eq(name[1], cases[i].cpu);
    }
}

static const char *const frozen_targets[] = {"vga", "modex", "cga", "ega", "spectrum",
                                             "bbc", "amiga", "nes", "c64"};

/* Turn by turn, each target's bank in each version. */
static const Bank *frozen_bank(int turn)
{
    const Bytes file = load(text("%s/tests/banks/v%d/%s.spr", SOURCE_DIR, turn % SPR_VERSION + 1,
                                 frozen_targets[turn / SPR_VERSION]));
    const Bank *bank = bank_open(new_work(), "frozen.spr", file);
    ck_assert_ptr_nonnull(bank);
    return bank;
}

TEST_EACH(a_head_that_is_cut_short_is_refused, COUNT_OF(frozen_targets) * SPR_VERSION)
{
    const Bank *bank = frozen_bank(turn);
    const Bytes head = head_of(bank);
    ck_assert_int_eq(open_blob(bank, with_head(bank->file, head)), SPR_OK);
    for (size_t size = 0; size < head.size; size++)
        ck_assert_int_eq(open_blob(bank, with_head(bank->file, (Bytes){head.data, size})),
                         SPR_DAMAGED);
}

TEST_EACH(a_damaged_head_is_refused_or_harmless, COUNT_OF(frozen_targets) * SPR_VERSION)
{
    const Bank *bank = frozen_bank(turn);
    int refused = 0;
    seed_random(turn);
    for (int i = 0; i < 300; i++) {
        const Bytes file = with_head(bank->file, damaged_copy(head_of(bank), SPR_HEAD_VERSION));
        refused += open_blob(bank, file) != SPR_OK;
        Work *work = new_work();
        const Bank *opened = bank_open(work, "damaged.spr", file);
        ck_assert((opened == NULL) == (work->errors > 0));
        for (uint32_t frame = 0; opened && frame < opened->frame_count; frame++)
            drawn_picture(work, opened, frame, 0);
    }
    ck_assert(refused > 150 && refused < 300);
}

/* In the page's example, each line that starts with an offset goes on with bytes in hex. */
TEST(the_manual_s_example_is_what_sprc_writes)
{
    const char *page = (const char *)load(SOURCE_DIR "/man/sprc-formats.5").data;
    const char *line = strstr(page, ".Ss A whole bank");
    ck_assert_ptr_nonnull(line);
    Buffer shown = {.arena = &test_arena};
    for (; strncmp(line, ".S", 2) != 0 || !shown.size; line = strchr(line, '\n') + 1) {
        if (strspn(line, " 0123456789") < 3 || line[3] != ':')
            continue;
        ck_assert_uint_eq(strtoul(line, NULL, 10), shown.size);
        for (const char *hex = line + 4; hex[0] == ' ' && isxdigit(hex[1]); hex += 3)
            buffer_u8(&shown, (uint8_t)strtoul(hex, NULL, 16));
    }
    ck_assert(
        same_bytes(buffer_bytes(&shown), small_bank("'format': 'spans', 'erase': false")->file));
}
