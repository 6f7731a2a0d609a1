/* What a chip can't show, and how to say so. */
#include "hardware/chip.h"

enum { MAX_SIDE = 512 };

Place frame_place(Work *work, const Sprite *sprite, uint32_t frame, const Point *pixel)
{
    const Frame *own = &sprite->frames.items[frame];
    const Point within = pixel ? (Point){pixel->x - own->box.x, pixel->y - own->box.y} : (Point){0};
    const SheetRegion *region = pixel ? frame_region_at(own, within) : &own->region;
    Place place = region->sheet ? place_in(region->sheet->path) : sprite->place;
    Buffer text = {.arena = work->arena};
    buffer_printf(&text, "%s%sframe %u", place.within ? place.within : "", place.within ? ": " : "",
                  frame);
    if (pixel) {
        const Point at = sheet_as_drawn(region->sheet, region_in_sheet(region, within));
        buffer_printf(&text, ", pixel (%d,%d)", at.x, at.y);
    }
    place.within = buffer_string(&text);
    return place;
}

typedef struct ScanLine {
    int32_t channels;
    LIST(EntryStyle) styles; /* only for `line_fits` */
} ScanLine;

ChipDemand chip_demand(Arena *arena, const Chip *chip, const ChipEntries *entries)
{
    Rect box = {0};
    for (size_t i = 0; i < entries->count; i++)
        box = rect_union(box, entries->items[i].box);
    ScanLine *lines = ARENA_NEW(arena, ScanLine, (size_t)(box.h + chip->rest + 1));
    ChipDemand demand = {.lines_fit = true};
    for (size_t i = 0; i < entries->count; i++) {
        const ChipEntry *entry = &entries->items[i];
        demand.channels += entry_channels(entry->style);
        for (int32_t y = 0; y < entry->box.h + chip->rest; y++) {
            ScanLine *line = &lines[entry->box.y - box.y + y];
            line->channels += entry_channels(entry->style);
            if (chip->line_fits && line->channels <= chip->line_channels)
                *LIST_ADD(arena, &line->styles) = entry->style;
        }
    }
    for (int32_t y = 0; y < box.h && demand.lines_fit; y++) {
        const ScanLine *line = &lines[y];
        demand.lines_fit =
            line->channels <= chip->line_channels &&
            (!chip->line_fits || chip->line_fits(line->styles.items, line->styles.count));
        if (line->channels > demand.peak || !demand.lines_fit) {
            demand.peak = line->channels;
            demand.peak_line = box.y + y;
        }
    }
    demand.fits = demand.lines_fit && (!chip->entries || demand.channels <= chip->entries);
    return demand;
}

static bool refuse_line(Work *work, const Chip *chip, const Sprite *sprite, uint32_t frame,
                        int32_t y, const char *need, bool colours_count)
{
    Place place = frame_place(work, sprite, frame, NULL);
    place.within = arena_printf(work->arena, "%s, line %d", place.within,
                                y - sprite->frames.items[frame].box.y);
    work_error(work, place, "it takes %s, and %s shows %d on a line", need, chip->name,
               chip->line_channels);
    return work_hint(work, "make it narrower%s; or, if it is a sheet, give its \"cell\"",
                     colours_count ? ", or use fewer colours there, as --colours can" : "");
}

/* This is quick, and spares the cutter what can't succeed. */
bool check_size(Work *work, const ChipFigure *figure, const Sprite *sprite, uint32_t frame)
{
    const Chip *chip = figure->chip;
    const Rect box = figure->picture.box;
    for (int32_t y = 0; y < box.h; y++) {
        int32_t least = 0;
        for (int32_t x = 0; x < box.w; x++)
            if (picture_row(&figure->picture, y)[x] != PIXEL_CLEAR) {
                least++;
                x += chip->size.x * chip->stretch - 1;
            }
        if (least > chip->line_channels)
            return refuse_line(work, chip, sprite, frame, box.y + y,
                               arena_printf(work->arena, "at least %d hardware sprites", least),
                               false);
    }
    if (box.w <= MAX_SIDE && box.h <= MAX_SIDE)
        return true;
    work_error(work, frame_place(work, sprite, frame, NULL),
               "%dx%d is past the limit of %d pixels a side for hardware sprites", box.w, box.h,
               MAX_SIDE);
    return work_hint(work, "if it is a sheet, give its \"cell\"");
}

bool check_demand(Work *work, const Chip *chip, const ChipSetup *setup, ChipDemand demand,
                  const Sprite *sprite, uint32_t frame)
{
    if (!demand.lines_fit)
        return refuse_line(work, chip, sprite, frame, demand.peak_line,
                           demand.peak > chip->line_channels
                               ? arena_printf(work->arena, "%d hardware sprites", demand.peak)
                               : "more hardware sprites than have its colours",
                           true);
    if (demand.fits)
        return true;
    work_error(work, frame_place(work, sprite, frame, NULL),
               "it takes %d hardware sprites, and %s has %d", demand.channels, chip->name,
               chip->entries);
    if (setup->entry_height >= chip->tall)
        return work_hint(work, "make it smaller, or use fewer colours");
    return work_hint(work, "make it smaller, use fewer colours, or set \"entry-height\" to %d",
                     chip->tall);
}
