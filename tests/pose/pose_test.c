#include "blit/core/sprbytes.h"
#include "figures.h"

#include <limits.h>

enum { WIDTH = 96, HEIGHT = 40, PIXELS = WIDTH * HEIGHT, SEEDS = 20 };

static Figures figures_for(int turn, bool clips)
{
    seed_random(turn);
    return random_figures(turn % 2 ? "modex" : "vga", turn / 2, clips);
}

static SprSurface surface_of(uint8_t *pixels, bool planar)
{
    SprSurface surface;
    ck_assert_int_eq(planar ? spr_modex_model(&surface, pixels, WIDTH, HEIGHT, WIDTH / 4)
                            : spr_surface(&surface, pixels, WIDTH, HEIGHT, WIDTH),
                     SPR_OK);
    return surface;
}

static void model_draw(uint8_t *pixels, const SprSurface *surface, Items items, const SprLook *look,
                       Point at)
{
    for (size_t i = 0; i < items.count; i++) {
        const Item *item = &items.items[i];
        const int x = item->rect.x + at.x, y = item->rect.y + at.y;
        if (x < surface->clip_left || x >= surface->clip_right || y < surface->clip_top ||
            y >= surface->clip_bottom)
            continue;
        int colour = item->colour;
        if (look)
            colour = look->remap ? look->remap[colour] : look->colour;
        const int linear = y * WIDTH + x, planar = x % 4 * (PIXELS / 4) + linear / 4;
        uint8_t *pixel = &pixels[surface->pixel_shift ? planar : linear];
        *pixel = (uint8_t)(item->xors ? *pixel ^ colour : colour);
    }
}

static Point random_point(int left, int top, int right, int bottom)
{
    const int x = random_in(left, right);
    return (Point){x, random_in(top, bottom)};
}

TEST_EACH(poses_draw_as_the_model_does, 2 * SEEDS)
{
    const bool clips = turn < SEEDS;
    const Figures figures = figures_for(turn, clips);
    uint8_t actual[PIXELS], expected[PIXELS], scratch[PIXELS] = {0}, table[256];
    SprSurface surface = surface_of(actual, turn % 2);
    int drawn_count = 0;
    for (int i = 0; i < PIXELS; i++)
        actual[i] = expected[i] = table[i % 256] = (uint8_t)random_in(0, 255);
    for (int i = 0; i < 300; i++) {
        const SprLook look = {i % 3 == 1 ? table : NULL, random_in(0, 255)};
        const Point at = random_point(-30, -10, WIDTH + 10, HEIGHT + 10);
        const Point corner = random_point(-20, -20, 20, 10);
        SprPose pose = random_pose(&figures);
        pose.look = i % 3 ? &look : NULL;
        spr_clip(&surface, corner.x, corner.y, random_in(60, 120), HEIGHT + 5);
        const int result = spr_draw_pose(&surface, &pose, at.x, at.y);
        if (result == SPR_OK) {
            model_draw(expected, &surface, items_of(&figures, &pose, PIXEL), pose.look, at);
            drawn_count++;
        } else {
            ck_assert(!clips && result == SPR_NO_CLIP);
        }
        ck_assert_msg(memcmp(actual, expected, PIXELS) == 0, "draw %d differs", i);
        SprSurface other = surface;
        other.pixels = scratch;
        if (!pose.hidden_count)
            ck_assert_int_eq(spr_draw(&other, pose.bank, pose.frame, at.x, at.y, pose.flip),
                             result);
        spr_draw_pose(&surface, &pose, i % 2 ? INT_MAX : at.x, i % 2 ? at.y : INT_MIN);
    }
    ck_assert_int_gt(drawn_count, 100);
}

/* The frontmost of `a` that overlaps any of `b`, which is moved by `apart`. */
static const Item *model_hit(Items a, Items b, Point apart)
{
    for (size_t i = a.count; i--;) {
        for (size_t j = 0; j < b.count; j++) {
            const Rect p = a.items[i].rect, q = rect_moved(b.items[j].rect, apart.x, apart.y);
            if (max32(p.x, q.x) < min32(p.x + p.w, q.x + q.w) &&
                max32(p.y, q.y) < min32(p.y + p.h, q.y + q.h))
                return &a.items[i];
        }
    }
    return NULL;
}

static void assert_marks(const Figures *figures, const SprPose *pose, SprPoint at)
{
    const Items boxes = items_of(figures, pose, BOX), points = items_of(figures, pose, POINT);
    Rect bounds = {0};
    SprBox box;
    SprPoint point = at;
    for (size_t i = 0; i < boxes.count; i++)
        bounds = rect_union(bounds, boxes.items[i].rect);
    ck_assert_int_eq(spr_box(pose, &at, figures->box, &box), boxes.count ? SPR_OK : SPR_NO_FRAME);
    ck_assert(box.right - box.left == bounds.w && box.bottom - box.top == bounds.h);
    ck_assert(!boxes.count || (box.left == at.x + bounds.x && box.top == at.y + bounds.y));
    ck_assert_int_eq(spr_point(pose, &point, figures->point, &point),
                     points.count ? SPR_OK : SPR_NO_FRAME);
    ck_assert(!points.count || (point.x == at.x + points.items[0].rect.x &&
                                point.y == at.y + points.items[0].rect.y));
}

TEST_EACH(poses_collide_as_the_model_does, SEEDS)
{
    const Figures figures = figures_for(turn, turn % 3);
    int box_hits = 0, pixel_hits = 0, hit;
    for (int i = 0; i < 150; i++) {
        const SprPose a = random_pose(&figures), b = random_pose(&figures);
        const Point apart = random_point(-12, -8, 12, 8);
        const SprPoint a_at = {SPR_MAX_WORLD - 20 - i, i * -100000L};
        const SprPoint b_at = {a_at.x + apart.x, a_at.y + apart.y};
        const SprPoint wrapped = {b_at.x - 65536, b_at.y};
        const Items boxes = items_of(&figures, &a, BOX);
        assert_marks(&figures, &a, a_at);

        bool expected = model_hit(boxes, items_of(&figures, &b, BOX), apart);
        ck_assert_int_eq(spr_hit(&a, &a_at, figures.box, &b, &b_at, figures.box), expected);
        ck_assert(!spr_hit(&a, &a_at, figures.box, &b, &wrapped, figures.box));
        box_hits += expected;

        Item shot = {.rect = {0, 0, 5, 3}};
        const Item *front = model_hit(boxes, (Items){.items = &shot, .count = 1}, apart);
        const SprBox area = {b_at.x, b_at.y, b_at.x + 5, b_at.y + 3};
        SprName part;
        ck_assert_int_eq(spr_hit_box(&a, &a_at, figures.box, &area, &part), front != NULL);
        ck_assert(!front || part == front->part);

        expected = model_hit(items_of(&figures, &a, PIXEL), items_of(&figures, &b, PIXEL), apart);
        ck_assert_int_eq(spr_hit_pixels(&a, &a_at, &b, &b_at, &hit), SPR_OK);
        ck_assert_int_eq(hit, expected);
        ck_assert(spr_hit_pixels(&a, &a_at, &b, &wrapped, &hit) == SPR_OK && !hit);
        pixel_hits += expected;
    }
    ck_assert(box_hits > 0 && pixel_hits > 0);
}

TEST_EACH(the_listed_parts_make_up_the_pose, 4)
{
    const Figures figures = figures_for(turn, true);
    for (int i = 0; i < 100; i++) {
        uint8_t whole[PIXELS] = {0}, in_parts[PIXELS] = {0};
        const SprSurface one = surface_of(whole, turn % 2), other = surface_of(in_parts, turn % 2);
        const SprPose pose = random_pose(&figures);
        const Figure *figure = &figures.all[pose.frame];
        SprPart part, found;
        int count = 0;
        for (; spr_part(&pose, (unsigned)count, &part) == SPR_OK; count++) {
            ck_assert_uint_eq(part.name, figures.parts[figure->parts[count].name]);
            ck_assert_int_eq(spr_find_part(&pose, part.name, &found) != SPR_OK, part.hidden);
            ck_assert(count || part.hidden || (found.x == part.x && found.y == part.y));
            if (!part.hidden)
                spr_draw_pose(&other, &part.pose, 40 + part.x, 20 + part.y);
        }
        ck_assert_int_eq(count, figure->part_count);
        spr_draw_pose(&one, &pose, 40, 20);
        ck_assert(!count || memcmp(whole, in_parts, PIXELS) == 0);
    }
}

TEST(hiding_has_a_limit_and_showing_makes_room)
{
    SprPose pose;
    spr_pose(&pose, NULL, 0);
    for (SprName name = 0; name < 2 * SPR_MAX_HIDDEN; name++)
        ck_assert_int_eq(spr_hide(&pose, name / 2), SPR_OK);
    ck_assert_int_eq(spr_hide(&pose, 99), SPR_TOO_BIG);
    spr_show(&pose, 0);
    ck_assert_int_eq(spr_hide(&pose, 99), SPR_OK);
    ck_assert_int_eq(spr_hide(&pose, SPR_MAX_HIDDEN - 1), SPR_OK);
    ck_assert_int_eq(spr_hide(&pose, 0), SPR_TOO_BIG);
}

static const SprBank *pair_bank(void)
{
    save_art("a.png", art_of("12./3.4"));
    return &build("{'sprites': {'a': {'image': 'a.png'},"
                  " 'c': {'image': 'a.png', 'format': 'code', 'clip': false},"
                  " 'both': {'compose': [[{'sprite': 'a', 'frame': 0},"
                  "                       {'sprite': 'c', 'frame': 0, 'at': [4, 0]}]]}}}")
                ->bank->opened;
}

TEST(a_pose_that_is_refused_draws_nothing)
{
    static const uint8_t blank[PIXELS];
    uint8_t pixels[PIXELS] = {0};
    const SprSurface surface = surface_of(pixels, false), planar = surface_of(pixels, true);
    const SprLook flash = {NULL, 9};
    const SprPoint at = {0, 0};
    SprPose pose;
    int hit;
    spr_pose(&pose, pair_bank(), 2);
    pose.look = &flash;
    ck_assert_int_eq(spr_draw_pose(&surface, &pose, 0, 0), SPR_NO_PIXELS);
    ck_assert_int_eq(spr_hit_pixels(&pose, &at, &pose, &at, &hit), SPR_NO_PIXELS);
    ck_assert_int_eq(spr_draw_pose(&planar, &pose, 0, 0), SPR_WRONG_TARGET);
    pose.look = NULL;
    spr_hide(&pose, spr_find_name(pose.bank, "both"));
    ck_assert_int_eq(spr_draw_pose(&surface, &pose, 0, 0), SPR_WRONG_PITCH);
    pose.flip = SPR_FLIP_X;
    ck_assert_int_eq(spr_draw_pose(&surface, &pose, 0, 0), SPR_NO_FLIP);
    ck_assert(memcmp(pixels, blank, PIXELS) == 0);

    pose.flip = 0;
    pose.look = &flash;
    spr_hide(&pose, spr_find_name(pose.bank, "c"));
    ck_assert_int_eq(spr_draw_pose(&surface, &pose, 0, 0), SPR_OK);
    ck_assert_int_eq(pixels[0], 9);
}

TEST(parts_that_form_a_cycle_are_damage)
{
    uint8_t pixels[PIXELS] = {0};
    const SprSurface surface = surface_of(pixels, false);
    const SprPoint at = {0, 0};
    SprPose pose;
    SprPart part;
    SprBox box;
    int hit;
    spr_pose(&pose, pair_bank(), 2);
    for (unsigned mark = 0; mark < 2; mark++)
        ((uint8_t *)spr_record(pose.bank, SPR_TABLE_MARKS, mark))[SPR_MARK_FRAME] = 2;
    spr_hide(&pose, 99);
    ck_assert_int_eq(spr_draw_pose(&surface, &pose, 0, 0), SPR_DAMAGED);
    ck_assert_int_eq(spr_box(&pose, &at, 99, &box), SPR_DAMAGED);
    ck_assert_int_eq(spr_find_part(&pose, 98, &part), SPR_DAMAGED);
    ck_assert_int_eq(spr_hit_pixels(&pose, &at, &pose, &at, &hit), SPR_DAMAGED);
}

TEST(the_deepest_nesting_that_compiles_is_walked)
{
    const char *sprites = "'s0': {'image': 'a.png', 'points': {'tip': [1, 1]}}";
    save_art("a.png", art_of("1."));
    for (int n = 1; n <= 16; n++)
        sprites = text("%s, 's%d': {'compose': [[{'sprite': 's%d', 'frame': 0, 'at': [2, 0]}]]}",
                       sprites, n, n - 1);
    SprPoint point = {0, 0};
    SprPose pose;
    spr_pose(&pose, &build(text("{'sprites': {%s}}", sprites))->bank->opened, 16);
    ck_assert_int_eq(spr_point(&pose, &point, spr_find_name(pose.bank, "tip"), &point), SPR_OK);
    ck_assert(point.x == 33 && point.y == 1);
}
