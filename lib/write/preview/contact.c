/*
 * The contact sheet. Frames flow in rows within their sprite's group, and groups flow in rows down
 * the sheet, so that one long sprite and a thousand short ones both fill it. Maps follow, each with
 * its own tiles, so that tilesets have no say in the sprites' zoom.
 */
#include "bank/scanlines.h"
#include "check/canvas.h"
#include "model/gamut.h"
#include "write/files/png_out.h"
#include "write/preview/preview.h"

enum { MOST_ZOOM = 8, ZOOMED_SIDE = 512, ZOOMED_AREA = 1500000 };
enum { MARGIN = 20, GROUP_GAP = 24, TITLE_HEIGHT = 48 };
enum { MAX_CONTACT_PIXELS = 1 << 27 };

typedef struct Thumbnail {
    Rect extent; /* the frame and its overlays, measured from its origin */
    Point at;    /* within its group */
    const char *caption;
    bool is_worst; /* of its sprite's frames, for the hardware */
    uint32_t sprite;
} Thumbnail;

typedef struct Contact {
    const Bank *bank;
    Thumbnail *thumbnails;
    uint32_t thumbnail_count;
    Point *groups; /* for each sprite that is no tileset, and then for each map */
    Paper *panels; /* for each map */
    int32_t zoom;
    Paper paper;
    Colour screen_colours[PALETTE_SIZE];
} Contact;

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
    return (Point){max32(thumbnail->extent.w * zoom, text_width(thumbnail->caption, 1)),
                   thumbnail->extent.h * zoom + NUMBER_HEIGHT};
}

/* Roughly what the thumbnails take up. */
static int64_t thumbnails_area(const Contact *contact, int32_t zoom)
{
    int64_t area = 0;
    for (uint32_t f = 0; f < contact->thumbnail_count; f++) {
        const Point size = thumbnail_size(&contact->thumbnails[f], zoom);
        area += (int64_t)(size.x + FRAME_GAP) * (size.y + FRAME_GAP);
    }
    return area;
}

/* Its number, and what its busiest scanline asks of the hardware. */
static const char *caption_of(Work *work, const Bank *bank, const BankSprite *sprite,
                              uint32_t frame, bool is_worst)
{
    const View view = bank_view(bank, sprite->first_frame + frame, 0);
    const ScanlineLoad load = view_load(work->scratch, bank, &view);
    if (!load.channels)
        return arena_printf(work->arena, "%u", frame);
    return arena_printf(work->arena, "%u: %d of %d%s", frame, load.most, load.limit,
                        is_worst ? ", worst" : "");
}

static void measure_thumbnails(Work *work, Contact *contact)
{
    const Bank *bank = contact->bank;
    int32_t longest = 1;
    for (uint32_t s = 0; s < bank->first_tileset; s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        const int32_t worst = worst_frame(work->scratch, bank, &sprite);
        for (uint32_t f = 0; f < sprite.frame_count; f++) {
            const bool is_worst = (int32_t)f == worst;
            const Rect extent = extent_of(work->scratch, bank, sprite.first_frame + f);
            contact->thumbnails[sprite.first_frame + f] =
                (Thumbnail){.extent = extent,
                            .caption = caption_of(work, bank, &sprite, f, is_worst),
                            .is_worst = is_worst,
                            .sprite = s};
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
    for (size_t m = 0; m < contact->bank->maps.count; m++)
        sheet.limit = max32(sheet.limit, contact->panels[m].size.x);
    for (uint32_t s = 0; s < contact->bank->first_tileset; s++) {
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
    for (size_t m = 0; m < contact->bank->maps.count; m++) {
        const Point at = flow_add(&sheet, contact->panels[m].size);
        contact->groups[contact->bank->first_tileset + m] =
            (Point){MARGIN + at.x, MARGIN + TITLE_HEIGHT + at.y};
    }
    return sheet.size;
}

static void paint_overlay(const Paper *paper, const OverlayStyle *style, Rect rect)
{
    if (style->is_point)
        paint_cross(paper, (Point){rect.x, rect.y}, style->colour);
    else
        paint_outline(paper, rect, style->colour);
}

static Rect zoomed(Rect rect, int32_t zoom, Point origin)
{
    return (Rect){origin.x + rect.x * zoom, origin.y + rect.y * zoom, rect.w * zoom, rect.h * zoom};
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
    paint_text(paper, at, thumbnail->caption, 1,
               thumbnail->is_worst ? overlay_styles[OVERLAY_LOAD].colour : FAINT_INK);
    const Rect box = zoomed(picture.box, zoom, origin);
    paint_checks(paper, box);
    paint_zoomed(paper, (Point){box.x, box.y}, &picture, zoom, contact->screen_colours);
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
        arena, "%s, %u frame%s, %zu bytes, zoom %d    ", target_title(arena, bank->target),
        contact->thumbnail_count, plural(contact->thumbnail_count), bank->file.size, contact->zoom);
    paint_text(paper, (Point){MARGIN, MARGIN}, title, HEADING_SCALE, INK);
    paint_text(paper, (Point){MARGIN, MARGIN + HEADING_HEIGHT}, facts, 1, FAINT_INK);
    paint_legend(paper, bank, (Point){MARGIN + text_width(facts, 1), MARGIN + HEADING_HEIGHT});
    for (uint32_t s = 0; s < bank->first_tileset; s++)
        paint_text(paper, contact->groups[s], bank_sprite(bank, s).name, HEADING_SCALE, INK);
}

/* Adds what they take up to `area`. */
static bool paint_panels(Work *work, const Contact *contact, int64_t *area)
{
    const Bank *bank = contact->bank;
    const Picture *tiles = drawn_tiles(work, bank);
    if (!tiles)
        return false;
    const MapPanels panels = {bank, contact->screen_colours,
                              arena_copy(work->arena, tiles, bank->frame_count * sizeof *tiles)};
    for (size_t m = 0; m < bank->maps.count; m++) {
        const Paper panel = contact->panels[m] = map_panel(work, &panels, &bank->maps.items[m]);
        if (!panel.pixels)
            return false;
        *area += (int64_t)panel.size.x * panel.size.y;
    }
    return true;
}

Bytes render_contact_sheet(Work *work, const Bank *bank, const char *title)
{
    Contact contact = {.bank = bank,
                       .thumbnails = ARENA_NEW(work->arena, Thumbnail, bank->frame_count),
                       .thumbnail_count = bank_first_tile(bank),
                       .groups =
                           ARENA_NEW(work->arena, Point, bank->first_tileset + bank->maps.count),
                       .panels = ARENA_NEW(work->arena, Paper, bank->maps.count)};
    gamut_screen_colours(bank->target->colours, &bank->palette, contact.screen_colours);
    measure_thumbnails(work, &contact);
    int64_t area = thumbnails_area(&contact, contact.zoom);
    if (!paint_panels(work, &contact, &area))
        return (Bytes){0};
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
    contact.paper = paper_new(work->arena, size);
    for (size_t m = 0; m < bank->maps.count; m++)
        paint_paper(&contact.paper, contact.groups[bank->first_tileset + m], &contact.panels[m]);
    paint_headings(work->arena, &contact, title);
    if (!work_parallel(work, contact.thumbnail_count, paint_thumbnail, &contact))
        return (Bytes){0};
    return png_of_colours(work, size, contact.paper.pixels);
}
