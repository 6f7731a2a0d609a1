/* Animations that run over several packs of an atlas. */
#include "exports.h"

/* Each digit is a frame, such as "walk_3.png", whose one pixel has that index. */
static void save_pack(const char *name, const char *digits, const char *animations)
{
    save_art(text("%s.png", name), art_of(digits));
    const char *frames = "";
    for (int f = 0; digits[f]; f++)
        frames = text("%s%s'walk_%c.png': {'frame': {'x': %d, 'y': 0, 'w': 1, 'h': 1}}", frames,
                      f ? ", " : "", digits[f], f);
    const char *lists = animations ? text(", 'animations': {%s}", animations) : "";
    save_json(text("%s.json", name), text("{'frames': {%s}%s}", frames, lists));
}

#define WHOLE "'walk': ['walk_1.png', 'walk_2.png', 'walk_3.png']"

static const struct {
    const char *first, *first_lists, *second, *second_lists, *shown;
} packs[] = {
    {"512", NULL, "34", NULL, "walk=12345"},
    {"2", NULL, "1", NULL, "walk=12"},
    {"13", WHOLE, "2", NULL, "walk=123"},
    {"13", WHOLE, "2", WHOLE, "walk=123"},
    {"13", "'walk': ['walk_1', 'walk_3']", "24", "'walk': ['walk_2', 'walk_4']", "walk=1234"},
    {"13", "'walk': ['walk_1', 'walk_3']", "2", NULL, "walk=123"},
    {"13", "'back': ['walk_3', 'walk_2', 'walk_3']", "2", "", "back=323"},
    {"13", "'far': ['walk_1', 'walk_9']", "2", "'one': ['walk_2']", "one=2"},
    {"12", NULL, "12", NULL, "walk=12 walk_2=12"},
};

TEST_EACH(an_animation_is_whole_whichever_pack_comes_first, COUNT_OF(packs))
{
    save_pack("p", packs[turn].first, packs[turn].first_lists);
    save_pack("q", packs[turn].second, packs[turn].second_lists);
    ck_assert_str_eq(all_shown(build("{'sprites': {'a': {'image': ['p.json', 'q.json']}}}")),
                     packs[turn].shown);
    ck_assert_str_eq(all_shown(build("{'sprites': {'a': {'image': ['q.json', 'p.json']}}}")),
                     packs[turn].shown);
}

TEST(a_spec_can_change_an_animation_of_several_packs)
{
    save_pack("p", "13", NULL);
    save_pack("q", "2", NULL);
    const Built *built = build("{'sprites': {'a': {'image': ['p.json', 'q.json'],"
                               " 'animations': {'walk': {'play': 'pingpong'}}}}}");
    ck_assert_str_eq(all_shown(built), "walk=1232");
}
