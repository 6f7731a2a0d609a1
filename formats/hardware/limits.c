/* What a chip can't show, and how to say so. */
#include "hardware/chip.h"

enum { MAX_SIDE = 512 };

Place frame_place(Work *work, const Sprite *sprite, uint32_t frame, const Point *pixel)
{
    return view_place(work->arena, sprite, frame, 0, pixel);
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

const char *demand_text(Arena *arena, const Chip *chip, ChipDemand demand)
{
    if (demand.lines_fit)
        return arena_printf(arena, "%d hardware sprites, and %s has %d", demand.channels,
                            chip->name, chip->entries);
    return arena_printf(arena, "%s, and %s shows %d on a line",
                        demand.peak > chip->line_channels
                            ? arena_printf(arena, "%d hardware sprites", demand.peak)
                            : "more hardware sprites than have its colours",
                        chip->name, chip->line_channels);
}

static Place line_place(Work *work, const Sprite *sprite, uint32_t frame, int32_t y)
{
    Place place = frame_place(work, sprite, frame, NULL);
    place.within = arena_printf(work->arena, "%s, line %d", place.within,
                                y - sprite->frames.items[frame].box.y);
    return place;
}

/* The fewest entries that could show a row, if the pixel at `skipped` were clear. */
static int32_t least_entries(const ChipFigure *figure, int32_t row, int32_t skipped)
{
    int32_t least = 0;
    for (int32_t x = 0; x < figure->picture.box.w; x++)
        if (picture_row(&figure->picture, row)[x] != PIXEL_CLEAR && x != skipped) {
            least++;
            x += figure->chip->size.x * figure->chip->stretch - 1;
        }
    return least;
}

static bool is_alone(const Picture *picture, Point at)
{
    int32_t opaque = 0;
    EACH_PIXEL (((Rect){at.x - 1, at.y - 1, 3, 3}), x, y)
        opaque += picture_at(picture, (Point){x, y}) != PIXEL_CLEAR;
    return opaque == 1 && picture_at(picture, at) != PIXEL_CLEAR;
}

static bool refuse_width(Work *work, const ChipFigure *figure, const Sprite *sprite, uint32_t frame,
                         int32_t row)
{
    const Chip *chip = figure->chip;
    const Rect box = figure->picture.box;
    work_error(
        work, line_place(work, sprite, frame, box.y + row), "it takes at least %s",
        demand_text(work->arena, chip, (ChipDemand){.peak = least_entries(figure, row, -1)}));
    for (int32_t x = 0; x < box.w && box.w <= MAX_SIDE; x++) {
        const Point at = {box.x + x, box.y + row};
        if (is_alone(&figure->picture, at) && least_entries(figure, row, x) <= chip->line_channels)
            return work_hint(work, "erase the speck at %s, or make it narrower",
                             frame_place(work, sprite, frame, &at).within);
    }
    return work_hint(work, "make it narrower; or, if it is a sheet, give its \"cell\"");
}

/* This is quick, and spares the cutter what can't succeed. */
bool check_size(Work *work, const ChipFigure *figure, const Sprite *sprite, uint32_t frame)
{
    const Rect box = figure->picture.box;
    for (int32_t row = 0; row < box.h; row++)
        if (least_entries(figure, row, -1) > figure->chip->line_channels)
            return refuse_width(work, figure, sprite, frame, row);
    if (box.w <= MAX_SIDE && box.h <= MAX_SIDE)
        return true;
    work_error(work, frame_place(work, sprite, frame, NULL),
               "%dx%d is past the limit of %d pixels a side for hardware sprites", box.w, box.h,
               MAX_SIDE);
    return work_hint(work, "if it is a sheet, give its \"cell\"");
}

bool refuse_demand(Work *work, const Chip *chip, const ChipSetup *setup, ChipDemand demand,
                   const Sprite *sprite, uint32_t frame)
{
    work_error(work,
               demand.lines_fit ? frame_place(work, sprite, frame, NULL)
                                : line_place(work, sprite, frame, demand.peak_line),
               "it takes %s", demand_text(work->arena, chip, demand));
    if (!demand.lines_fit)
        return work_hint(work, "make it narrower, or use fewer colours there, as --colours can; "
                               "or, if it is a sheet, give its \"cell\"");
    if (setup->entry_height >= chip->tall)
        return work_hint(work, "make it smaller, or use fewer colours");
    return work_hint(work, "make it smaller, use fewer colours, or set \"entry-height\" to %d",
                     chip->tall);
}
