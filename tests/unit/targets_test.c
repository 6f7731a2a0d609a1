/* The table of targets: what every row must keep to, and the keys that come from it. */
#include "hardware/chip.h"
#include "read/spec/keys.h"
#include "test.h"

TEST(released_ids_stay_and_no_two_targets_share_one)
{
    static const char *const released[] = {"vga", "modex", "cga", "ega", "spectrum",
                                           "bbc", "amiga", "nes", "c64"};
    for (size_t i = 0; i < COUNT_OF(released); i++)
        ck_assert_uint_eq(target_named(released[i])->id, i + 1);
    bool taken[UINT8_MAX + 1] = {true};
    for (const Target *row = targets[0]; row; row = next_target_row(row)) {
        ck_assert_msg(!taken[row->id], "%s has the id %d again", row->name, row->id);
        taken[row->id] = true;
    }
}

TEST(each_row_agrees_with_its_formats)
{
    for (const Target *target = targets[0]; target; target = next_target_row(target)) {
        if (target->packing.planes)
            ck_assert_uint_eq((unsigned)target->alignments, SPR_UNIT_PIXELS(&target->packing));
        for (const Format *const *format = target->formats; *format; format++) {
            const Chip *chip = (*format)->chip;
            ck_assert_uint_eq(format_blitter(target, *format).target, target->id);
            if (!chip)
                continue;
            ck_assert_int_le(chip->palettes.count, MAX_PALETTES);
            ck_assert_int_le(palette_register(chip, chip->palettes.count - 1) +
                                 chip->palettes.colours,
                             SPR_CHIP_COLOURS);
        }
    }
}

static const char *help_of(const char *key)
{
    for (KeyId id = 0; id < SPEC_KEY_COUNT && key_name(id); id++)
        if (strcmp(key_name(id), key) == 0)
            return key_at(id)->option.help;
    return "";
}

/* This also fails once the reader has no room left for a key. */
TEST(the_help_of_a_key_names_each_target_that_takes_it)
{
    const TargetKey *key;
    const char *target;
    for (size_t i = 0; (key = listed_target_key(i, &target)); i++) {
        assert_contains(help_of(key->option.name), "; on ");
        assert_contains(strstr(help_of(key->option.name), "; on "), target);
    }
}

TEST(a_key_of_other_targets_is_refused_with_their_names)
{
    save_art("a.png", art_of("1"));
    assert_contains(refusal(one_sprite("'target': 'cga', 'mask-planes': 'each'")), "ega");
    assert_contains(refusal(one_sprite("'target': 'ega', 'cga-palette': 'magenta'")),
                    "\"cga-palette\" means nothing on ega; leave it out, or use the target cga");
}

TEST(a_target_judges_the_values_of_its_keys)
{
    const TargetKey depth = {{"depth", "N", ""}, .least = 2, .most = 4};
    const TargetKey mode = {{"mode", "N", ""},
                            .words = (const char *const[]){"1", "5", "ehb", NULL}};
    const Target target = {.name = "toy", .keys = (const TargetKey *const[]){&depth, &mode, NULL}};
    const struct {
        GivenKey given;
        int32_t value; /* -1 if it is refused */
    } cases[] = {{{"depth", .number.value = 4}, 4},  {{"depth", .number.value = 5}, -1},
                 {{"depth", .number.value = 1}, -1}, {{"mode", .word = "5"}, 5},
                 {{"mode", .word = "ehb"}, 2},       {{"mode", .word = "2"}, -1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Model model = {0};
        *LIST_ADD(&test_arena, &model.target_keys) = cases[i].given;
        ck_assert(target_apply(new_work(), &target, &model) == (cases[i].value >= 0));
        ck_assert_int_eq(model_key(&model, cases[i].given.name).value, cases[i].value);
    }
}

/* Palettes of other numbers and sizes than any chip here has. */
TEST(palettes_pack_in_any_number_and_size)
{
    const ColourSet sets[] = {0x0F, 0xF0, 0x181};
    ck_assert(!pack_palettes(&(Palettes){.count = 2, .colours = 4}, sets, 3, 0));
    ck_assert(pack_palettes(&(Palettes){.count = 1, .colours = 9}, sets, 3, 0));
    ck_assert(!pack_palettes(&(Palettes){.count = 1, .colours = 9}, sets, 3, 0x3FF));
    const Palettes six = {6, 2, {0x03, 0x0C, 0x30, 0x05, 0xC0, 0x41}};
    ck_assert_uint_eq(palettes_for(&six, 0x41), 1 << 5);
    ck_assert_uint_eq(palettes_for(&six, 0x85), 1 << 3 | 1 << 4);
    ck_assert_uint_eq(palettes_for(&six, 0x100), 0);
}
