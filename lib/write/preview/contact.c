/*
 * The contact sheet. Frames flow in rows within their sprite's group, and groups flow in rows down
 * the sheet, so that one long sprite and a thousand short ones both fill it.
 */
#include "check/canvas.h"
#include "model/gamut.h"
#include "write/files/png_out.h"
#include "write/preview/paint.h"
#include "write/preview/preview.h"

enum { PAPER = 0x1B1D23, INK = 0xE8EAF0, FAINT_INK = 0x9AA1B2, CHECK = 0x585D6B, ODD = 0x656B7A };
enum { MARGIN = 20, FRAME_GAP = 8, GROUP_GAP = 24, CHECK_SIDE = 8, CROSS_ARM = 3 };
enum { HEADING_SCALE = 2, HEADING_HEIGHT = 22, NUMBER_HEIGHT = 12, TITLE_HEIGHT = 48 };
enum { MOST_ZOOM = 8, ZOOMED_SIDE = 512, ZOOMED_AREA = 1500000, LEAST_WIDTH = 720 };
enum { MAX_CONTACT_PIXELS = 1 << 27 };

typedef struct Thumbnail {
    Rect extent; /* the frame and its overlays, measured from its origin */
    Point at;    /* within its group */
    const char *number;
    uint32_t sprite;
} Thumbnail;

typedef struct Contact {
    const Bank *bank;
    Thumbnail *thumbnails;
    Point *groups;
    int32_t zoom;
    Paper paper;
    Colour screen_colours[PALETTE_SIZE];
} Contact;

/* Places things left to right, and starts a new row at `limit`. */
typedef struct Flow {
    int32_t limit, gap;
    Point next, size;
} Flow;

static Point flow_add(Flow *flow, Point size)
{
    if (flow->next.x && flow->next.x + size.x > flow->limit)
        flow->next = (Point){0, flow->size.y + flow->gap};
    const Point at = flow->next;
    flow->next.x += size.x + flow->gap;
    flow->size = (Point){max32(flow->size.x, at.x + size.x), max32(flow->size.y, at.y + size.y)};
    return at;
}

static Rect extent_of(Arena *arena, const Bank *bank, uint32_t frame)
{
    const Overlays overlays = frame_overlays(arena, bank, frame, 0);
    Rect extent = bank_frame(bank, frame).box;
    for (size_t i = 0; i < overlays.count; i++) {
        const Rect rect = overlays.items[i].rect;
        if (!rect_contains(extent, rect))
            extent = rect_union(extent, (Rect){rect.x, rect.y, max32(rect.w, 1), max32(rect.h, 1)});
    }
    return extent;
}

static Point thumbnail_size(const Thumbnail *thumbnail, int32_t zoom)
{
    return (Point){max32(thumbnail->extent.w * zoom, text_width(thumbnail->number, 1)),
                   thumbnail->extent.h * zoom + NUMBER_HEIGHT};
}

/* Roughly what the thumbnails take up. */
static int64_t thumbnails_area(const Contact *contact, int32_t zoom)
{
    int64_t area = 0;
    for (uint32_t f = 0; f < contact->bank->frame_count; f++) {
        const Point size = thumbnail_size(&contact->thumbnails[f], zoom);
        area += (int64_t)(size.x + FRAME_GAP) * (size.y + FRAME_GAP);
    }
    return area;
}

static void measure_thumbnails(Work *work, Contact *contact)
{
    const Bank *bank = contact->bank;
    int32_t longest = 1;
    for (uint32_t s = 0; s < bank->sprite_count; s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        for (uint32_t f = 0; f < sprite.frame_count; f++) {
            const Rect extent = extent_of(work->scratch, bank, sprite.first_frame + f);
            contact->thumbnails[sprite.first_frame + f] = (Thumbnail){
                .extent = extent, .number = arena_printf(work->arena, "%u", f), .sprite = s};
            longest = max32(longest, max32(extent.w, extent.h));
        }
    }
    contact->zoom = max32(1, min32(MOST_ZOOM, ZOOMED_SIDE / longest));
    while (contact->zoom > 1 && thumbnails_area(contact, contact->zoom) > ZOOMED_AREA)
        contact->zoom--;
}

/* Returns the size of all the groups together. */
static Point lay_out(const Contact *contact, int64_t area)
{
    Flow sheet = {.limit = LEAST_WIDTH, .gap = GROUP_GAP};
    while ((int64_t)sheet.limit * sheet.limit < area * 2)
        sheet.limit += FRAME_GAP;
    for (uint32_t s = 0; s < contact->bank->sprite_count; s++) {
        const BankSprite sprite = bank_sprite(contact->bank, s);
        Flow group = {.limit = sheet.limit,
                      .gap = FRAME_GAP,
                      .next = {0, HEADING_HEIGHT},
                      .size = {text_width(sprite.name, HEADING_SCALE), HEADING_HEIGHT}};
        for (uint32_t f = 0; f < sprite.frame_count; f++) {
            Thumbnail *thumbnail = &contact->thumbnails[sprite.first_frame + f];
            thumbnail->at = flow_add(&group, thumbnail_size(thumbnail, contact->zoom));
        }
        const Point at = flow_add(&sheet, group.size);
        contact->groups[s] = (Point){MARGIN + at.x, MARGIN + TITLE_HEIGHT + at.y};
    }
    return sheet.size;
}

static void paint_overlay(const Paper *paper, const OverlayStyle *style, Rect rect)
{
    if (style->is_point) {
        paint_rect(paper, (Rect){rect.x - CROSS_ARM, rect.y, 2 * CROSS_ARM + 1, 1}, style->colour);
        paint_rect(paper, (Rect){rect.x, rect.y - CROSS_ARM, 1, 2 * CROSS_ARM + 1}, style->colour);
    } else {
        paint_outline(paper, rect, style->colour);
    }
}

static Rect zoomed(Rect rect, int32_t zoom, Point origin)
{
    return (Rect){origin.x + rect.x * zoom, origin.y + rect.y * zoom, rect.w * zoom, rect.h * zoom};
}

static void paint_backdrop(const Paper *paper, Rect rect)
{
    for (int32_t y = 0; y < rect.h; y += CHECK_SIDE)
        for (int32_t x = 0; x < rect.w; x += CHECK_SIDE)
            paint_rect(
                paper,
                rect_intersection(rect, (Rect){rect.x + x, rect.y + y, CHECK_SIDE, CHECK_SIDE}),
                (x + y) / CHECK_SIDE % 2 ? ODD : CHECK);
}

/* The gaps are wider than two crosses' arms, so no two tasks paint the same pixel. */
static void paint_thumbnail(Work *work, size_t index, void *shared)
{
    const Contact *contact = shared;
    const Paper *paper = &contact->paper;
    const Thumbnail *thumbnail = &contact->thumbnails[index];
    const int32_t zoom = contact->zoom;
    const Picture picture = drawn_picture(work, contact->bank, (uint32_t)index, 0);
    if (!picture.pixels)
        return;
    const Point group = contact->groups[thumbnail->sprite];
    const Point at = {group.x + thumbnail->at.x, group.y + thumbnail->at.y};
    const Point origin = {at.x - thumbnail->extent.x * zoom,
                          at.y + NUMBER_HEIGHT - thumbnail->extent.y * zoom};
    paint_text(paper, at, thumbnail->number, 1, FAINT_INK);
    paint_backdrop(paper, zoomed(picture.box, zoom, origin));
    for (int32_t y = 0; y < picture.box.h; y++) {
        const Pixel *row = picture_row(&picture, y);
        for (int32_t x = 0; x < picture.box.w; x++)
            if (row[x] != PIXEL_CLEAR)
                paint_rect(paper,
                           zoomed((Rect){picture.box.x + x, picture.box.y + y, 1, 1}, zoom, origin),
                           contact->screen_colours[row[x]]);
    }
    const Overlays overlays = frame_overlays(work->scratch, contact->bank, (uint32_t)index, 0);
    for (size_t i = 0; i < overlays.count; i++) {
        const OverlayStyle *style = &overlay_styles[overlays.items[i].kind];
        if (style->usual)
            paint_overlay(paper, style, zoomed(overlays.items[i].rect, zoom, origin));
    }
}

static void paint_legend(const Paper *paper, const Bank *bank, Point at)
{
    for (const OverlayStyle *style = overlay_styles; style < overlay_styles_end(bank); style++) {
        if (!style->usual)
            continue;
        const int32_t inset = style->is_point ? CROSS_ARM : 0, side = 2 * CROSS_ARM + 1;
        paint_overlay(paper, style, (Rect){at.x + inset, at.y + inset, side, side});
        paint_text(paper, (Point){at.x + 2 * LETTER_WIDTH, at.y}, style->name, 1, FAINT_INK);
        at.x += text_width(style->name, 1) + 4 * LETTER_WIDTH;
    }
}

static void paint_headings(Arena *arena, const Contact *contact, const char *title)
{
    const Bank *bank = contact->bank;
    const Paper *paper = &contact->paper;
    const char *facts = arena_printf(
        arena, "%s, %u frame%s, %zu bytes, zoom %d    ", bank->target->name, bank->frame_count,
        bank->frame_count == 1 ? "" : "s", bank->file.size, contact->zoom);
    paint_text(paper, (Point){MARGIN, MARGIN}, title, HEADING_SCALE, INK);
    paint_text(paper, (Point){MARGIN, MARGIN + HEADING_HEIGHT}, facts, 1, FAINT_INK);
    paint_legend(paper, bank, (Point){MARGIN + text_width(facts, 1), MARGIN + HEADING_HEIGHT});
    for (uint32_t s = 0; s < bank->sprite_count; s++)
        paint_text(paper, contact->groups[s], bank_sprite(bank, s).name, HEADING_SCALE, INK);
}

Bytes render_contact_sheet(Work *work, const Bank *bank, const char *title)
{
    Contact contact = {.bank = bank,
                       .thumbnails = ARENA_NEW(work->arena, Thumbnail, bank->frame_count),
                       .groups = ARENA_NEW(work->arena, Point, bank->sprite_count)};
    gamut_screen_colours(bank->target->colours, &bank->palette, contact.screen_colours);
    measure_thumbnails(work, &contact);
    const int64_t area = thumbnails_area(&contact, contact.zoom);
    const Point groups = lay_out(&contact, area);
    const bool long_legend = overlay_styles_end(bank) > overlay_styles + OVERLAY_ENTRY;
    const int32_t title_width =
        max32(long_legend ? LEAST_WIDTH : LEAST_WIDTH * 2 / 3, text_width(title, HEADING_SCALE));
    const Point size = {max32(groups.x, title_width) + 2 * MARGIN,
                        groups.y + TITLE_HEIGHT + 2 * MARGIN};
    if ((int64_t)size.x * size.y > MAX_CONTACT_PIXELS) {
        work_error(work, (Place){0}, "a contact sheet of %dx%d is past the limit of %d pixels",
                   size.x, size.y, MAX_CONTACT_PIXELS);
        work_hint(work, "preview fewer sprites at once, or write a .html page");
        return (Bytes){0};
    }
    contact.paper = (Paper){size, ARENA_NEW(work->arena, Colour, (size_t)size.x * (size_t)size.y)};
    paint_rect(&contact.paper, (Rect){0, 0, size.x, size.y}, PAPER);
    paint_headings(work->arena, &contact, title);
    if (!work_parallel(work, bank->frame_count, paint_thumbnail, &contact))
        return (Bytes){0};
    return png_of_colours(work, size, contact.paper.pixels);
}
