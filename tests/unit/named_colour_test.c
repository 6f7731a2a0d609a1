/* Colours that a spec names. */
#include "test.h"

enum { RED = 0xFF0000, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

static void save_pair(int first, int second)
{
    save_true_colour("a.png", (Art){3, 1, (int[]){first, second, CLEAR}});
}

static const char *naming(const char *colour, const char *keys)
{
    return one_sprite(
        text("'named-colours': {'panel': '%s'}%s%s", colour, *keys ? ", " : "", keys));
}

static int number_of(const Built *built)
{
    return info_at(built, "named_colours.0.number")->valueint;
}

TEST(it_shares_the_arts_index_or_gets_its_own)
{
    save_pair(RED, BLUE);
    assert_info(build(naming("#0000ff", "")), "named_colours",
                "[{'name': 'panel', 'number': 2, 'rgb': '#0000ff'}]");
    const Built *built = build(naming("#000000", ""));
    assert_info(built, "palette", "['#000000', '#ff0000', '#0000ff', '#000000']");
    ck_assert_int_eq(number_of(built), 3);
    assert_contains(sprc_info(built->sprc, false), "panel       3  #000000");
}

TEST(it_is_a_constant_in_c_and_in_assembler)
{
    save_pair(RED, BLUE);
    ck_assert(write_outputs(build(naming("#123456", "'prefix': 'art'"))->sprc, "a.h", "a.asm"));
    assert_contains((const char *)load("a.h").data, "#define ART_COLOUR_PANEL 3");
    assert_contains((const char *)load("a.asm").data, "%define ART_COLOUR_PANEL 3");
    const Built *clash = build(one_sprite("'named-colours': {'count': '#123456'}"));
    ck_assert(!write_outputs(clash->sprc, "a.h", NULL));
    assert_contains(diagnostics(clash->sprc), "the colour \"count\" would both define");
}

TEST(the_layout_id_follows_its_index_and_not_its_rgb)
{
    save_pair(RED, BLUE);
    const uint32_t id = build(naming("#123456", ""))->bank->layout_id;
    ck_assert_uint_eq(build(naming("#654321", ""))->bank->layout_id, id);
    save_pair(RED, RED);
    ck_assert_uint_ne(build(naming("#123456", ""))->bank->layout_id, id);
}

TEST(check_sees_a_change)
{
    save_pair(RED, BLUE);
    const Built *built = build(naming("#ff0000", ""));
    save_spec(naming("#0000ff", ""));
    ck_assert(!sprc_check(built->sprc, (const char *[]){"spec.json"}, 1));
    assert_contains(diagnostics(built->sprc), "the bank has \"panel\" here, as 1, #ff0000");
}

TEST(a_palette_must_have_it_unless_the_closest_will_do)
{
    save_pair(RED, BLUE);
    save_text("p.hex", "ff0000\n0000ff\nffffff\n");
    assert_contains(refusal(naming("#f0f0f0", "'palette': 'p.hex'")),
                    "spec.json: named-colours.panel: #f0f0f0 is not in p.hex; the closest is 2, "
                    "#ffffff; name another colour");
    assert_info(build(naming("#f0f0f0", "'palette': 'p.hex', 'nearest': true")), "named_colours.0",
                "{'name': 'panel', 'number': 2, 'rgb': '#ffffff'}");
}

TEST(it_is_the_number_that_the_machine_is_given)
{
    static const struct {
        const char *target, *colour;
        int art, number;
    } cases[] = {{"ega", "#aa5500", WHITE, 6},      {"cga", "#ff5555", 0x55FF55, 2},
                 {"bbc", "#0000ff", WHITE, 0},      {"amiga", "#112233", RED, 2},
                 {"spectrum", "#d70000", WHITE, 2}, {"spectrum", "#00ffff", WHITE, 8 + 5},
                 {"c64", "#68372b", WHITE, 2},      {"c64", "#813338", WHITE, 2},
                 {"nes", "#f83800", WHITE, 0x16},   {"nes", "#000000", WHITE, 0x0F}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        save_pair(cases[i].art, cases[i].art);
        const Built *built =
            build(naming(cases[i].colour, text("'target': '%s'", cases[i].target)));
        ck_assert_msg(number_of(built) == cases[i].number, "%s on %s is %d", cases[i].colour,
                      cases[i].target, number_of(built));
    }
    assert_contains(refusal(naming("#ff8001", "'target': 'spectrum'")),
                    "not a colour of the Spectrum");
    ck_assert_int_eq(number_of(build(naming("#ff2001", "'target': 'spectrum', 'nearest': true"))),
                     8 + 2);
}

TEST(nearest_gives_up_the_arts_colours_first)
{
    Art art = art_filled(40, 40, 0x55FFFF);
    for (int i = 0; i < 1200; i++)
        art.pixels[i] = (int[]){0xFF55FF, WHITE, 0}[i % 3];
    save_true_colour("a.png", art);
    const Built *built =
        build(naming("#0000aa", "'target': 'cga', 'nearest': true, 'transparent': 'none'"));
    assert_info(built, "named_colours.0", "{'name': 'panel', 'number': 0, 'rgb': '#0000aa'}");
}

TEST(faults_are_named)
{
    save_pair(RED, BLUE);
    assert_contains(refusal(naming("red", "")), "named-colours.panel: expected \"#rrggbb\"");
    assert_contains(refusal(one_sprite("'named-colours': ['#000000']")), "names and colours");
    assert_contains(refusal(one_sprite("'named-colours': {'a b': '#000000', 'A-B': '#000000'}")),
                    "would both be A_B");
    assert_contains(refusal(naming("#123456", "'reserve': '2-255'")),
                    "named-colours.panel: no index is left for #123456");
}

TEST(a_damaged_name_is_refused)
{
    save_pair(RED, BLUE);
    const Built *built = build(naming("#123456", ""));
    unsigned size;
    const SprData record = spr_section(&built->bank->opened, SPR_TAG_NAMED_COLOURS, &size);
    ck_assert_ptr_null(
        bank_open(new_work(), "b", with_byte(built->file, record + SPR_NAME + 1, 1)));
}
