/* Outputs land together or not at all, and never on an input. tests/cli/force.sh has more. */
#include "base/system.h"
#include "test.h"

#include <sys/stat.h>
#include <unistd.h>

/* Leaves three files: a.png, spec.json and bank.spr. */
static Sprc *compiled(void)
{
    save_art("a.png", art_of("1."));
    return build(one_sprite(""))->sprc;
}

TEST(a_failed_write_leaves_every_output_as_it_was)
{
    const char *const unwritable[] = {"missing/a.c", "folder.c", "./a.h", "a.unknown"};
    Sprc *sprc = compiled();
    ck_assert(system_make_folder("folder.c"));
    save_text("a.h", "as it was");
    sprc_set_force(sprc, true);
    for (size_t i = 0; i < COUNT_OF(unwritable); i++) {
        ck_assert(!write_outputs(sprc, "a.h", unwritable[i]));
        ck_assert(!write_outputs(sprc, unwritable[i], "a.h"));
        assert_contains(diagnostics(sprc), unwritable[i]);
        ck_assert_str_eq((const char *)load("a.h").data, "as it was");
        ck_assert_int_eq(count_files("."), 5);
    }
    ck_assert(write_outputs(sprc, "a.h", "a.c"));
    assert_contains((const char *)load("a.h").data, "#define A_A 0");
    ck_assert_int_eq(count_files("."), 6);
}

TEST(a_failed_compile_has_nothing_to_write)
{
    Sprc *sprc = new_sprc();
    ck_assert(!sprc_compile(sprc, (const char *[]){"missing.png"}, 1));
    ck_assert(!write_outputs(sprc, "a.h", NULL));
    ck_assert_int_eq(count_files("."), 0);
}

TEST(no_output_is_an_input_under_any_name)
{
    Sprc *sprc = compiled();
    const Bytes art = load("a.png"), spec = load("spec.json");
    ck_assert(symlink("a.png", "soft.spr") == 0 && link("spec.json", "hard.h") == 0);
    sprc_set_force(sprc, true);
    ck_assert(!write_outputs(sprc, "soft.spr", "hard.h"));
    ck_assert(!sprc_write(
        sprc, &(SprcOutputs){.paths = (const char *[]){"a.h"}, .count = 1, .depfile = "./a.png"}));
    const char *const names[] = {"soft.spr", "hard.h", "./a.png"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(diagnostics(sprc),
                        text("%s: : this output is one of the inputs", names[i]));
    ck_assert(same_bytes(load("a.png"), art) && same_bytes(load("spec.json"), spec));
    ck_assert_int_eq(count_files("."), 5);
}

TEST(an_output_is_written_through_a_link)
{
    Sprc *sprc = compiled();
    save_text("real.spr", "old");
    ck_assert_int_eq(symlink("real.spr", "link.spr"), 0);
    ck_assert(write_outputs(sprc, "link.spr", NULL));
    ck_assert(same_bytes(load("real.spr"), load("bank.spr")));
}

TEST(an_output_is_written_through_a_chain_of_dangling_links)
{
    Sprc *sprc = compiled();
    ck_assert(system_make_folder("sub"));
    ck_assert(symlink("sub/next", "link.spr") == 0 && symlink("real", "sub/next") == 0);
    ck_assert(write_outputs(sprc, "link.spr", NULL));
    ck_assert(same_bytes(load("sub/real"), load("bank.spr")));
    ck_assert_int_eq(count_files("sub"), 2);
    ck_assert(symlink("made", "frames") == 0 && sprc_unpack(sprc, "frames"));
    ck_assert_int_eq(count_files("made"), 1);
}

TEST(links_that_lead_nowhere_or_to_one_place_are_errors)
{
    Sprc *sprc = compiled();
    ck_assert(symlink("loop.h", "loop.h") == 0 && symlink("gone/a.h", "far.h") == 0 &&
              symlink("a.c", "twin.c") == 0);
    ck_assert(!write_outputs(sprc, "loop.h", "far.h") && !write_outputs(sprc, "a.c", "twin.c"));
    assert_contains(diagnostics(sprc), "loop.h: : can't write it");
    assert_contains(diagnostics(sprc), "make the folder gone/ first");
    assert_contains(diagnostics(sprc), "twin.c: : two outputs have this name");
    ck_assert_int_eq(count_files("."), 6);
}

TEST(a_replaced_file_keeps_its_permissions_and_its_other_names_keep_the_old_bytes)
{
    Sprc *sprc = compiled();
    ck_assert(write_outputs(sprc, "a.h", "a.c"));
    const Bytes before = load("a.h");
    ck_assert(chmod("a.h", 0440) == 0 && chmod("a.c", 0600) == 0 && link("a.h", "backup") == 0);
    ck_assert(write_outputs(sprc, "a.h", NULL) && write_outputs(sprc, "a.c", NULL));
    struct stat header, source;
    ck_assert(stat("a.h", &header) == 0 && stat("a.c", &source) == 0);
    ck_assert((header.st_mode & 0777) == 0440 && (source.st_mode & 0777) == 0600);
    ck_assert(same_bytes(load("backup"), before) && !same_bytes(load("a.h"), before));
}

/* An editor that keeps every chunk, the stamp too, still changes some byte. */
TEST(a_change_to_any_byte_of_a_picture_protects_it)
{
    ck_assert(sprc_unpack(compiled(), "."));
    const Bytes frame = load("a_0.png");
    for (size_t at = 0; at < frame.size; at++) {
        uint8_t *edited = arena_copy(&test_arena, frame.data, frame.size);
        edited[at] ^= 1;
        save("a_0.png", (Bytes){edited, frame.size});
        Sprc *sprc = new_sprc();
        ck_assert(sprc_open(sprc, "bank.spr") && !sprc_unpack(sprc, "."));
        assert_contains(diagnostics(sprc), "--force");
        sprc_set_force(sprc, true);
        ck_assert(sprc_unpack(sprc, ".") && same_bytes(load("a_0.png"), frame));
    }
}

TEST(splitting_replaces_only_its_own_files)
{
    Sprc *sprc = compiled();
    const SprcOutputs outputs = {.paths = (const char *[]){"game.c"}, .count = 1, .split = true};
    ck_assert(sprc_write(sprc, &outputs) && sprc_write(sprc, &outputs));
    save_text("game_1.c", "int level_one;");
    ck_assert(!sprc_write(sprc, &outputs));
    ck_assert_str_eq((const char *)load("game_1.c").data, "int level_one;");
}

TEST_EACH(unpacked_frames_are_untrimmed_and_build_into_the_same_pictures, FORMAT_COUNT)
{
    save_art("a.png", art_of("......../.1.2..../..3....."));
    const char *keys = text("'cell': [4, 3], 'origin': [2, 9], 'format': '%s'", format_names[turn]);
    ck_assert(sprc_unpack(build(one_sprite(keys))->sprc, "out/frames"));
    ck_assert_int_eq(count_files("out/frames"), 2);
    const Built *again =
        build("{'sprites': {'a': {'image': ['out/frames/a_0.png', 'out/frames/a_1.png']}}}");
    assert_draws(again, 0, 0, "1,1 1.2/.3.");
    assert_draws(again, 1, 0, "");
    assert_info(again, "sprites.0.frames.1.size", "[4, 3]");
}
