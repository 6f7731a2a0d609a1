#include "figures.h"

static const char *const flips[] = {"", ", 'flip': 'x'", ", 'flip': 'y'", ", 'flip': 'xy'"};

static const char *random_leaf(Figure *figure, int number, const char *format)
{
    /* One has no clear pixel, and one has runs longer than a span. */
    const int width = random_in(1, number == 1 ? 130 : 14), height = random_in(1, 9);
    figure->art = art_random(width, height, number == 1 ? 120 : 4);
    for (int i = 0; i < width * height; i++)
        if (number == 0 || i == 0)
            figure->art.pixels[i] = random_in(1, 200);
    figure->xors = strcmp(format, "xor") == 0;
    save_art(text("%d.png", number), figure->art);
    const char *keys = text("'image': '%d.png', 'format': '%s'", number, format);
    if (random_in(0, 1)) {
        figure->mirror = (Point){width, height};
        return keys;
    }
    figure->origin.x = random_in(-3, 12);
    figure->origin.y = random_in(-3, 12);
    return text("%s, 'origin': [%d, %d]", keys, figure->origin.x, figure->origin.y);
}

static const char *random_composite(Figure *all, int number)
{
    Figure *figure = &all[number];
    const char *parts = "";
    figure->part_count = random_in(1, MOST_PARTS);
    for (int p = 0, name = random_in(0, PART_NAMES - 1); p < figure->part_count; p++) {
        FigurePart *part = &figure->parts[p];
        /* A part that XORs may have none behind it, here or in an outer composite. */
        do
            part->figure = random_in(0, number - 1);
        while (all[part->figure].xors && (p || number < FIGURES - 1));
        part->name = (name + p) % PART_NAMES;
        part->flip = random_in(0, 3);
        part->at.x = random_in(-9, 9);
        part->at.y = random_in(-9, 9);
        parts = text("%s%s{'sprite': 's%d', 'frame': 0, 'name': 'p%d', 'at': [%d, %d]%s}", parts,
                     p ? ", " : "", part->figure, part->name, part->at.x, part->at.y,
                     flips[part->flip]);
    }
    return text("'compose': [[%s]]", parts);
}

static const char *random_marks(Figure *figure, int one_in)
{
    const Point origin = figure->origin;
    const char *keys = "";
    figure->has_box = random_in(1, one_in) == 1;
    figure->has_point = random_in(1, one_in + 1) == 1;
    figure->box.x = figure->point.y = random_in(-8, 8);
    figure->box.y = figure->point.x = random_in(-8, 8);
    figure->box.w = random_in(1, 12);
    figure->box.h = random_in(1, 12);
    if (figure->has_box)
        keys = text(", 'boxes': {'body': [%d, %d, %d, %d]}", figure->box.x + origin.x,
                    figure->box.y + origin.y, figure->box.w, figure->box.h);
    if (figure->has_point)
        keys = text("%s, 'points': {'hand': [%d, %d]}", keys, figure->point.x + origin.x,
                    figure->point.y + origin.y);
    return keys;
}

Figures random_figures(const char *target, int format, bool clips)
{
    Figures figures = {0};
    const char *sprites = "";
    for (int n = 0; n < FIGURES; n++) {
        const char *name = format_names[(format + n) % FORMAT_COUNT];
        name = clips || strcmp(name, "code") != 0 ? name : "spans";
        const char *keys =
            n < LEAVES ? random_leaf(&figures.all[n], n, name) : random_composite(figures.all, n);
        sprites = text("%s%s's%d': {%s%s}", sprites, n ? ", " : "", n, keys,
                       random_marks(&figures.all[n], n < LEAVES ? 1 : 4));
    }
    const Built *built = build(
        text("{'target': '%s', 'mirror': 'xy', 'transparent': 'none', 'clip': %s, 'sprites': {%s}}",
             target, clips ? "true" : "false", sprites));
    /* With no interpreter behind it, code draws from its fallback. */
    SprBank *bank = NEW(SprBank, 1);
    *bank = strcmp(target, "vga") == 0 ? (SprBank)SPR_ANY_VGA_BANK : (SprBank)SPR_ANY_MODEX_BANK;
    ck_assert_int_eq(spr_open_blob(bank, built->file.data, built->file.size), SPR_OK);
    figures.bank = bank;
    figures.box = spr_find_name(bank, "body");
    figures.point = spr_find_name(bank, "hand");
    for (int n = 0; n < PART_NAMES; n++)
        figures.parts[n] = spr_find_name(bank, text("p%d", n));
    return figures;
}

SprPose random_pose(const Figures *figures)
{
    SprPose pose;
    spr_pose(&pose, figures->bank, (unsigned)random_in(0, FIGURES - 1));
    pose.flip = (unsigned)random_in(0, 3);
    for (int hidden = random_in(-1, 2); hidden > 0; hidden--)
        ck_assert_int_eq(spr_hide(&pose, figures->parts[random_in(0, PART_NAMES - 1)]), SPR_OK);
    return pose;
}

static bool hides(const SprPose *pose, SprName name)
{
    for (unsigned i = 0; i < pose->hidden_count; i++)
        if (pose->hidden[i] == name)
            return true;
    return false;
}

static void add_item(Items *items, Rect rect, int colour, bool xors)
{
    *LIST_ADD(&test_arena, items) = (Item){rect, colour, xors, SPR_NO_NAME};
}

/* Lists the unflipped figure, and then mirrors all of the list. */
// NOLINTNEXTLINE(misc-no-recursion)
static Items list(const Figures *figures, const SprPose *pose, int number, int flip, int kind)
{
    const Figure *figure = &figures->all[number];
    Items items = {0};
    if (kind == BOX && figure->has_box)
        add_item(&items, figure->box, 0, false);
    if (kind == POINT && figure->has_point)
        add_item(&items, (Rect){figure->point.x, figure->point.y, 0, 0}, 0, false);
    for (int y = 0; kind == PIXEL && y < figure->art.height; y++)
        for (int x = 0; x < figure->art.width; x++)
            if (*art_at(figure->art, x, y) != CLEAR)
                add_item(&items, (Rect){x - figure->origin.x, y - figure->origin.y, 1, 1},
                         *art_at(figure->art, x, y), figure->xors);
    for (int p = 0, count = items.count ? 0 : figure->part_count; p < count; p++) {
        const FigurePart *part = &figure->parts[p];
        const Items inner = list(figures, pose, part->figure, part->flip, kind);
        for (size_t i = 0; i < inner.count && !hides(pose, figures->parts[part->name]); i++) {
            Item item = inner.items[i];
            item.rect = rect_moved(item.rect, part->at.x, part->at.y);
            item.part = figures->parts[part->name];
            *LIST_ADD(&test_arena, &items) = item;
        }
    }
    for (size_t i = 0; i < items.count; i++) {
        Rect *rect = &items.items[i].rect;
        rect->x = flip & SPR_FLIP_X ? figure->mirror.x - (rect->x + rect->w) : rect->x;
        rect->y = flip & SPR_FLIP_Y ? figure->mirror.y - (rect->y + rect->h) : rect->y;
    }
    return items;
}

Items items_of(const Figures *figures, const SprPose *pose, int kind)
{
    return list(figures, pose, (int)pose->frame, (int)pose->flip, kind);
}
