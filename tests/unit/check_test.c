/* The check catches an encoder that is wrong, and a bank whose sources have changed. */
#include "bank/build.h"
#include "check/check.h"
#include "model/colour.h"
#include "read/read.h"
#include "test.h"

/* What a faulty encoder does to the picture before it encodes it, and to its bytes after. */
typedef struct Fault {
    Point at;
    Pixel pixel;       /* 0 leaves the picture alone */
    Pixel only_corner; /* unless 0: only in the flip whose top left pixel this is */
    void (*spoil)(uint8_t *bytes, size_t size);
    bool in_fallback;
    int32_t phase; /* the only one that gets the wrong pixel */
} Fault;

static const Format *sound;
static Fault fault;

static void encode_faultily(const Encoding *encoding, Buffer *out)
{
    Encoding changed = *encoding;
    const Picture *picture = &encoding->picture;
    const size_t width = (size_t)picture->box.w, start = out->size;
    Pixel *pixels = ARENA_NEW(encoding->scratch, Pixel, width * (size_t)picture->box.h);
    for (int32_t y = 0; y < picture->box.h; y++)
        memcpy(pixels + (size_t)y * width, picture_row(picture, y), width * sizeof *pixels);
    if (fault.pixel && encoding->phase == fault.phase &&
        (!fault.only_corner || pixels[0] == fault.only_corner))
        pixels[(size_t)fault.at.y * width + (size_t)fault.at.x] = fault.pixel;
    changed.picture = (Picture){picture->box, width, pixels};
    sound->encode(&changed, out);
    if (fault.spoil)
        fault.spoil(out->data + start, out->size - start);
}

/* Compiles as sprc_compile does, but with the faulty encoder. Returns the first error, or "". */
static const char *verdict_on_art(const char *art, const char *keys, Fault with)
{
    save_art("a.png", art_of(art));
    save_spec(one_sprite(text("%s, 'mirror': 'xy'", keys)));
    Work *work = new_work();
    Model model = {0};
    BankPlan plan;
    ck_assert(read_inputs(work, &(Settings){0}, (const char *[]){"spec.json"}, 1, &model) &&
              plan_formats(work, &model, &plan) && colour_assign(work, &model));
    Format outer = *plan.sprites[0].format;
    sound = with.in_fallback ? outer.fallback : plan.sprites[0].format;
    fault = with;
    Format faulty = *sound;
    faulty.encode = encode_faultily;
    faulty.choose = outer.choose = NULL;
    outer.fallback = &faulty;
    plan.sprites[0].format = with.in_fallback ? &outer : &faulty;

    EncodedFrame *frames = encode_frames(work, &model, &plan);
    const Check check = {bank_open(work, NULL, lay_out_bank(work, &model, &plan, frames)), &model,
                         ""};
    if (check.bank && check_tables(work, &check) && check_pictures(work, &check))
        return "";
    const SprcDiagnostic *error = &work->problems[0].diagnostic;
    return text("%s: %s", error->place ? error->place : "", error->message);
}

static const char *verdict_with_keys(const char *keys, Fault with)
{
    return verdict_on_art("1552/6..7/8.99/3aa4", keys, with);
}

static const char *z80_verdict(Fault with)
{
    return verdict_on_art("1zz11zz11z/z..1....../1.z1....11/1zz1111111",
                          "'target': 'spectrum', 'format': 'code', 'nearest': true", with);
}

static const char *verdict(const char *format, Fault with)
{
    return verdict_with_keys(text("'format': '%s'", format), with);
}

TEST_EACH(each_stored_phase_of_386_code_is_run, 4)
{
    const char *keys = "'format': 'code', 'cpu': '386', 'phases': 4";
    ck_assert_str_eq(verdict_with_keys(keys, (Fault){0}), "");
    assert_contains(verdict_with_keys(keys, (Fault){{2, 2}, .pixel = 77, .phase = turn}),
                    "frame 0, pixel (2,2): the bank draws");
}

TEST_EACH(a_wrong_pixel_a_hole_or_a_stray_pixel_is_named, FORMAT_COUNT)
{
    const char *format = format_names[turn];
    ck_assert_str_eq(verdict(format, (Fault){0}), "");
    for (int i = 0; i < 16; i++)
        assert_contains(verdict(format, (Fault){{i % 4, i / 4}, .pixel = 77}),
                        text("frame 0, pixel (%d,%d): the bank draws", i % 4, i / 4));
    assert_contains(verdict(format, (Fault){{2, 2}, .pixel = PIXEL_CLEAR}),
                    "frame 0, pixel (2,2): the bank draws the background");
}

/* On one background alone, one stray index would go unseen. */
TEST(no_index_hides_in_the_background)
{
    for (Pixel index = 1; index < 256; index++)
        assert_contains(verdict("spans", (Fault){{1, 1}, .pixel = index}), "pixel (1,1)");
}

TEST_EACH(a_fault_in_one_flip_is_found, FORMAT_COUNT)
{
    const char *const places[] = {"frame 0 flipped in x, pixel (2,0)",
                                  "frame 0 flipped in y, pixel (1,3)",
                                  "frame 0 flipped in xy, pixel (2,3)"};
    for (int i = 0; i < 3; i++)
        assert_contains(
            verdict(format_names[turn], (Fault){{1, 0}, 77, .only_corner = (Pixel)(i + 2)}),
            places[i]);
}

static void misdirect_row(uint8_t *bytes, size_t size)
{
    ck_assert_uint_gt(size, 4);
    bytes[2] = bytes[0];
}

TEST(a_bad_row_index_is_found)
{
    assert_contains(verdict("spans", (Fault){.spoil = misdirect_row}), "the check failed");
    assert_contains(verdict("code", (Fault){.spoil = misdirect_row, .in_fallback = true}),
                    "the check failed");
}

TEST(a_bad_fallback_is_found)
{
    ck_assert_str_eq(verdict("code", (Fault){.in_fallback = true}), "");
    for (int i = 0; i < 16; i++)
        assert_contains(verdict("code", (Fault){{i % 4, i / 4}, 77, .in_fallback = true}),
                        text("pixel (%d,%d)", i % 4, i / 4));
}

static size_t spoilt_byte, payload_size;

static void invert_byte(uint8_t *bytes, size_t size)
{
    payload_size = payload_size ? payload_size : size;
    if (spoilt_byte < size)
        bytes[spoilt_byte] ^= 0xFF;
}

TEST_EACH(damage_to_any_byte_of_a_payload_is_found, FORMAT_COUNT)
{
    spoilt_byte = payload_size = 0;
    do {
        const char *error = verdict(format_names[turn], (Fault){.spoil = invert_byte});
        ck_assert_msg(*error, "byte %zu of %s is not checked", spoilt_byte, format_names[turn]);
    } while (++spoilt_byte < payload_size);
}

TEST(damage_to_any_byte_of_z80_code_is_found)
{
    spoilt_byte = payload_size = 0;
    do
        ck_assert_msg(*z80_verdict((Fault){.spoil = invert_byte}), "byte %zu", spoilt_byte);
    while (++spoilt_byte < payload_size);
}

TEST_EACH(each_phase_of_z80_code_and_of_its_fallback_is_drawn, 16)
{
    const bool in_fallback = turn >= 8;
    ck_assert_str_eq(z80_verdict((Fault){.in_fallback = in_fallback}), "");
    assert_contains(
        z80_verdict((Fault){{9, 0}, PIXEL_CLEAR, .in_fallback = in_fallback, .phase = turn % 8}),
        "pixel (9,0): the bank draws the background");
}

static const char *difference_from_bank(const char *keys)
{
    save_spec(one_sprite(keys));
    Sprc *sprc = new_sprc();
    ck_assert(sprc_open(sprc, "bank.spr"));
    const bool same = sprc_check(sprc, (const char *[]){"spec.json"}, 1);
    ck_assert(same == (sprc_diagnostic_count(sprc) == 0));
    return diagnostics(sprc);
}

TEST_EACH(changed_art_no_longer_matches_its_bank, FORMAT_COUNT)
{
    const char *const edits[] = {"22./.3.", "12./...", "12./.33", "12./.4.", ".12/..3"};
    save_art("a.png", art_of("12./.3."));
    build(one_sprite(text("'format': '%s'", format_names[turn])));
    ck_assert_str_eq(difference_from_bank(""), "");
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        save_art("a.png", art_of(edits[i]));
        assert_contains(difference_from_bank(""), "a.png: frame 0, pixel");
    }
    save_indexed("a.png", art_of("12./.3."), (int[]){0, 1, 2, 3}, 4, 0);
    assert_contains(difference_from_bank(""), "index 1 is not #000001");
}

TEST(a_changed_spec_no_longer_matches_its_bank)
{
    const char *const edits[] = {"'cell': 1",
                                 "'origin': [1, 0]",
                                 "'axis': [0, 0]",
                                 "'mirror': 'x'",
                                 "'priority': 1",
                                 "'points': {'p': [0, 0]}",
                                 "'animations': {'go': {'frames': 0}}"};
    save_art("a.png", art_of("1."));
    build(one_sprite(""));
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        assert_contains(difference_from_bank(edits[i]), "spec.json: sprites.a:");
}
