/* "cpu": how a bank records it, and what it does to times and to the choice of formats. */
#include "test.h"

static const Built *build_for(const char *cpu, const char *keys)
{
    return build(one_sprite(text("'cpu': '%s', %s", cpu, keys)));
}

static int first_cycles(const Built *built)
{
    return info_at(built, "sprites.0.frames.0.phases.0.cycles")->valueint;
}

TEST_EACH(a_386_real_bank_with_no_code_is_refused_by_a_reader_without_that_cpu, 2)
{
    static const SprBank any[] = {SPR_ANY_VGA_BANK, SPR_ANY_MODEX_BANK};
    static const SprBank old[] = {SPR_8086_VGA_BANK, SPR_8086_MODEX_BANK};
    save_art("a.png", art_of("12./.21"));
    const Bytes file =
        build(text("{'target': '%s', 'cpu': '386-real', 'sprites': {'a': {'image': 'a.png'}}}",
                   turn ? "modex" : "vga"))
            ->file;
    SprBank bank = any[turn];
    ck_assert_int_eq(spr_open_blob(&bank, file.data, (unsigned long)file.size), SPR_OK);
    bank = old[turn];
    ck_assert_int_eq(spr_open_blob(&bank, file.data, (unsigned long)file.size), SPR_NO_FORMAT);
}

TEST(a_386_real_bank_has_no_other_cpu)
{
    static const char spec[] =
        "{'sprites': {'a': {'image': 'a.png', 'cpu': '386-real'}, 'b': {'image': 'a.png', %s}}}";
    save_art("a.png", art_of("12./.21"));
    assert_info(build(text(spec, "'format': 'spans'")), "cpu", "'386-real'");
    assert_contains(refusal(text(spec, "'format': 'code'")), "is for a whole bank");
    assert_contains(refusal(text(spec, "'format': 'auto'")), "is for a whole bank");
    assert_contains(refusal(text(spec, "'cpu': '386'")), "sprites.a.cpu");
}

TEST_EACH(data_is_timed_on_the_banks_cpu, 4)
{
    static const char *const formats[] = {"spans", "indexed", "mask", "xor"};
    const char *keys = text("'format': '%s'", formats[turn]);
    save_art("a.png", art_of("1234567./.1234567"));
    const Built *old = build_for("8086", keys), *flat = build_for("386", keys),
                *real = build_for("386-real", keys);
    assert_info(old, "clock", "'8088 cycles'");
    assert_info(flat, "clock", "'386 cycles'");
    assert_info(real, "clock", "'DOSBox steps'");
    ck_assert_int_lt(first_cycles(flat), first_cycles(old));
    ck_assert_int_lt(first_cycles(real), first_cycles(flat) / 2);
}

/* In stripes a pixel wide, a mask's dwords beat runs, but an 8088's words don't.
 */
TEST(auto_chooses_by_the_banks_cpu)
{
    Art art = art_filled(63, 40, CLEAR);
    for (int y = 0; y < 40; y++)
        for (int x = 0; x < 63; x += 2)
            art.pixels[y * 63 + x] = 1 + (x * 7 + y) % 9;
    save_art("a.png", art);
    const char *keys = "'format': 'auto', 'erase': false, 'budget': 6300";
    assert_info(build_for("8086", keys), "sprites.0.frames.0.phases.0.format", "'spans'");
    assert_info(build_for("386", keys), "sprites.0.frames.0.phases.0.format", "'mask'");
    assert_info(build_for("386-real", keys), "sprites.0.frames.0.phases.0.format", "'mask'");
}
