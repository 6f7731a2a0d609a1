/*
 * One pixel in a wrong colour can cost an entry: it is in another palette, or breaks a multicolour
 * pair. The line that then has too many tells the artist little, so the pixel is found by trial.
 *
 * Each colour of each entry on that line is a suspect, and so is each colour of the whole figure.
 * They are painted out in turn, those with the fewest pixels first, and the figure is covered
 * again. One that lowers the demand is kept, until the frame fits.
 *
 * A stray can also spoil the choice of the colour registers. So if that finds none, the trials are
 * run again with a new choice for each. And since it may then overload frames that don't have it,
 * the bank's rarest colours are suspects too.
 */
#include "hardware/strays.h"

#include "model/source.h"

#include <stdlib.h>

enum {
    RARE_COLOURS = 3,
    SPECK_PIXELS = 2,
    MOST_VAIN_SEARCHES = 3, /* after those, the bank is taken to be too rich by design */
    PAINTED_PIXELS = 1 << 23,
    TRIAL_PIXELS = 1 << 19 /* covered again for one error, which keeps a failed build quick */
};

typedef struct Suspect {
    size_t part;
    Rect box;
    Pixel colour;
    bool only_unpaired;
    int32_t count; /* of its pixels */
    Point first;
} Suspect;

typedef LIST(Suspect) Suspects;

typedef struct RareColour {
    ColourUse use;
    ChipSetup *setup; /* without it; null until that is needed */
    bool is_reported;
} RareColour;

struct StraySearch {
    const ChipSurvey *survey;
    Arena *arena, *trial; /* cleared after each error, and after each trial */
    RareColour rare[RARE_COLOURS];
    size_t rare_count;
    uint64_t bank_pixels;
    bool chooses_again; /* the registers, in each trial */
    int32_t vain_searches;
    int64_t pixels_left;
};

/* More than this is the design of the art. */
static bool are_few(uint64_t count, uint64_t all)
{
    return count == 1 || count * 8 <= all;
}

StraySearch *stray_search_new(const ChipSurvey *survey)
{
    Arena *arena = survey->work->arena;
    StraySearch *search = ARENA_NEW(arena, StraySearch, 1);
    *search = (StraySearch){survey, arena_child(arena), .trial = arena_child(arena)};
    ColourUse uses[MAX_INDICES];
    const size_t count = survey->model->chip_registers.count ? 0 : rarest_colours(survey, uses);
    for (size_t i = 0; i < count; i++)
        search->bank_pixels += uses[i].pixels;
    for (size_t i = 0;
         i < count && i < RARE_COLOURS && are_few(uses[i].pixels, search->bank_pixels); i++)
        search->rare[search->rare_count++].use = uses[i];
    return search;
}

/* ---- Trials ---- */

static const Frame *frame_of(const ChipPart *part)
{
    return &part->leaf.sprite->frames.items[part->leaf.frame];
}

/* The other pixel of its pair, on the frame's grid. */
static Pixel partner_of(const Picture *picture, const Frame *frame, Point at)
{
    return picture_at(picture, (Point){frame->box.x + ((at.x - frame->box.x) ^ 1), at.y});
}

static bool is_suspected(const Suspect *suspect, const Picture *picture, const Frame *frame,
                         Point at)
{
    return picture_at(picture, at) == suspect->colour &&
           !(suspect->only_unpaired && partner_of(picture, frame, at) == suspect->colour);
}

/* Each of its pixels takes its partner's colour, which mends a pair; or else becomes clear. */
static Picture painted_out(Arena *arena, const Picture *picture, const Frame *frame,
                           const Suspect *suspect)
{
    Pixel *pixels = ARENA_NEW(arena, Pixel, rect_area(picture->box) + 1), *to = pixels;
    EACH_PIXEL (picture->box, x, y) {
        const Point at = {x, y};
        const Pixel partner = partner_of(picture, frame, at);
        const bool goes = rect_contains(suspect->box, (Rect){x, y, 1, 1}) &&
                          is_suspected(suspect, picture, frame, at);
        *to++ = !goes                        ? picture_at(picture, at)
                : partner == suspect->colour ? PIXEL_CLEAR
                                             : partner;
    }
    return picture_trimmed(&(Picture){picture->box, (size_t)picture->box.w, pixels});
}

/* The registers that the bank would have with these figures. */
static ChipSetup *setup_for(Arena *arena, ChipSurvey survey, const Picture *figures)
{
    survey.figures = figures;
    survey.colours = 0;
    for (uint32_t f = 0; f < survey.model->frame_count; f++)
        survey.colours |= colours_in(&figures[f]);
    survey.setup = arena_copy(arena, survey.setup, sizeof *survey.setup);
    memset(survey.setup->colours, SPR_UNSET, sizeof survey.setup->colours);
    survey.chip->choose_colours(&survey);
    return survey.setup;
}

/* The parts with the registers that they would get, if the search chooses those again. */
static const ChipPart *with_registers(StraySearch *search, const ChipPart *given, size_t count)
{
    if (!search->chooses_again)
        return given;
    Arena *arena = search->trial;
    ChipPart *parts = arena_copy(arena, given, count * sizeof *parts);
    const Model *model = search->survey->model;
    Picture *figures =
        arena_copy(arena, search->survey->figures, model->frame_count * sizeof *figures);
    for (const ChipPart *part = parts; part < parts + count; part++)
        figures[frame_of(part)->twin] = part->figure.picture;
    for (uint32_t f = 0; f < model->frame_count; f++)
        figures[f] = figures[model_frame(model, f)->twin];
    const ChipSetup *setup = setup_for(arena, *search->survey, figures);
    for (ChipPart *part = parts; part < parts + count; part++)
        part->figure.setup = setup;
    /* Looking at a pixel costs far less than cutting it. */
    search->pixels_left -= (int64_t)search->bank_pixels / 16;
    return parts;
}

/* Parts that show one frame all lose the suspect's pixels. */
static ChipPart *parts_without(Arena *arena, const ChipPart *parts, size_t count,
                               const Suspect *suspect)
{
    ChipPart *changed = arena_copy(arena, parts, count * sizeof *parts);
    for (ChipPart *part = changed; part < changed + count; part++)
        if (frame_of(part)->twin == frame_of(&parts[suspect->part])->twin)
            part->figure.picture =
                painted_out(arena, &part->figure.picture, frame_of(part), suspect);
    return changed;
}

static ChipEntries cover_part(StraySearch *search, const ChipPart *part)
{
    ChipFigure figure = part->figure;
    figure.arena = search->trial;
    search->pixels_left -= (int64_t)rect_area(figure.picture.box);
    return rect_is_empty(figure.picture.box)
               ? (ChipEntries){0}
               : best_cover(&figure, part->leaf.sprite, frame_of(part));
}

static Rect placed_box(const ChipPart *part, Rect box)
{
    const Leaf *leaf = &part->leaf;
    return rect_moved(rect_flipped(box, leaf->flip, frame_of(part)->mirror), leaf->at.x,
                      leaf->at.y);
}

static ChipDemand demand_of(StraySearch *search, const ChipPart *parts, size_t count)
{
    ChipEntries all = {0};
    parts = with_registers(search, parts, count);
    for (const ChipPart *part = parts; part < parts + count; part++) {
        const ChipEntries entries = cover_part(search, part);
        LIST_EACH (const ChipEntry, entry, entries)
            *LIST_ADD(search->trial, &all) =
                (ChipEntry){placed_box(part, entry->box), .style = entry->style};
    }
    const ChipDemand demand = chip_demand(search->trial, search->survey->chip, &all);
    arena_clear(search->trial);
    return demand;
}

static bool is_lower(ChipDemand after, ChipDemand before)
{
    if (after.lines_fit || before.lines_fit)
        return after.lines_fit && (!before.lines_fit || after.channels < before.channels);
    return after.peak_line == before.peak_line ? after.peak < before.peak
                                               : after.peak_line > before.peak_line;
}

/* ---- Suspects within the frame ---- */

static void add_suspect(Arena *arena, Suspects *suspects, const ChipPart *part, Suspect suspect)
{
    const Picture *picture = &part->figure.picture;
    EACH_PIXEL (suspect.box, x, y)
        if (is_suspected(&suspect, picture, frame_of(part), (Point){x, y}) && !suspect.count++)
            suspect.first = (Point){x, y};
    /* An entry of one colour is part of the figure, unless it has only a speck. */
    const Picture within = picture_part(picture, suspect.box);
    if (suspect.count && (suspect.count <= SPECK_PIXELS || count_bits(colours_in(&within)) > 1))
        *LIST_ADD(arena, suspects) = suspect;
}

static void add_suspects(Arena *arena, Suspects *suspects, const ChipPart *parts, size_t part,
                         Rect box)
{
    const ChipFigure *figure = &parts[part].figure;
    box = rect_intersection(box, figure->picture.box);
    if (rect_is_empty(box))
        return;
    const Picture within = picture_part(&figure->picture, box);
    for (ColourSet colours = colours_in(&within); colours; colours &= colours - 1) {
        Suspect suspect = {part, box, .colour = lowest_colour(colours)};
        add_suspect(arena, suspects, &parts[part], suspect);
        suspect.only_unpaired = true;
        if (figure->chip->stretch > 1)
            add_suspect(arena, suspects, &parts[part], suspect);
    }
}

static int fewest_first(const void *first, const void *second)
{
    const Suspect *a = first, *b = second;
    const int32_t orders[] = {
        a->count - b->count,     (int32_t)a->part - (int32_t)b->part, a->first.y - b->first.y,
        a->first.x - b->first.x, b->only_unpaired - a->only_unpaired, a->box.y - b->box.y,
        a->box.x - b->box.x};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

static Suspects list_suspects(StraySearch *search, const ChipPart *parts, size_t count,
                              ChipDemand demand)
{
    Suspects suspects = {0};
    for (size_t part = 0; part < count && search->pixels_left > 0; part++) {
        const ChipEntries entries = cover_part(search, &parts[part]);
        LIST_EACH (const ChipEntry, entry, entries) {
            const Rect box = placed_box(&parts[part], entry->box);
            if (demand.lines_fit || (box.y <= demand.peak_line &&
                                     demand.peak_line < box.y + box.h + search->survey->chip->rest))
                add_suspects(search->arena, &suspects, parts, part, entry->box);
        }
        add_suspects(search->arena, &suspects, parts, part, parts[part].figure.picture.box);
        arena_clear(search->trial);
    }
    if (suspects.count)
        qsort(suspects.items, suspects.count, sizeof(Suspect), fewest_first);
    return suspects;
}

static uint64_t count_opaque(const ChipPart *parts, size_t count)
{
    uint64_t opaque = 0;
    for (const ChipPart *part = parts; part < parts + count; part++)
        EACH_PIXEL (part->figure.picture.box, x, y)
            opaque += picture_at(&part->figure.picture, (Point){x, y}) != PIXEL_CLEAR;
    return opaque;
}

/* Whether it fits without all of the smallest suspects. One trial thus rules out most rich art. */
static bool may_have_strays(StraySearch *search, const Overload *overload, Suspects suspects,
                            uint64_t all)
{
    const ChipPart *parts = overload->parts;
    uint64_t removed = 0;
    LIST_EACH (const Suspect, suspect, suspects) {
        removed += (uint64_t)suspect->count;
        if (!are_few(removed, all) || (uint64_t)(suspect - suspects.items) * all > PAINTED_PIXELS)
            break;
        parts = parts_without(search->trial, parts, overload->part_count, suspect);
    }
    return demand_of(search, parts, overload->part_count).fits;
}

/* Those without which the frame fits; or none. */
static Suspects find_strays(StraySearch *search, const Overload *overload, bool chooses_again)
{
    search->chooses_again = chooses_again;
    search->pixels_left = TRIAL_PIXELS;
    const size_t count = overload->part_count;
    const ChipPart *parts = overload->parts;
    const uint64_t all = count_opaque(parts, count);
    ChipDemand demand = overload->demand;
    Suspects strays = {0};
    uint64_t removed = 0;
    for (size_t round = 0; round < MOST_SLIPS && strays.count == round && !demand.fits; round++) {
        const Suspects suspects = list_suspects(search, parts, count, demand);
        if (!round && !may_have_strays(search, overload, suspects, all))
            break;
        LIST_EACH (const Suspect, suspect, suspects) {
            if (search->pixels_left <= 0 || !are_few(removed + (uint64_t)suspect->count, all))
                break;
            const ChipDemand after =
                demand_of(search, parts_without(search->trial, parts, count, suspect), count);
            if (!is_lower(after, demand))
                continue;
            parts = parts_without(search->arena, parts, count, suspect);
            *LIST_ADD(search->arena, &strays) = *suspect;
            removed += (uint64_t)suspect->count;
            demand = after;
            break;
        }
    }
    return demand.fits ? strays : (Suspects){0};
}

/* ---- Colours that spoil the palettes ---- */

static Picture without_colour(Arena *arena, const Picture *picture, const Frame *frame,
                              Pixel colour)
{
    if (!(colours_in(picture) & colour_bit(colour)))
        return *picture;
    return painted_out(arena, picture, frame, &(Suspect){.box = picture->box, .colour = colour});
}

static ChipSetup *setup_without(const StraySearch *search, Pixel colour)
{
    const ChipSurvey *survey = search->survey;
    const Model *model = survey->model;
    Picture *figures = ARENA_NEW(search->trial, Picture, model->frame_count);
    for (uint32_t f = 0; f < model->frame_count; f++)
        figures[f] =
            without_colour(search->trial, &survey->figures[f], model_frame(model, f), colour);
    return setup_for(survey->work->arena, *survey, figures);
}

/* One with fewer than `most` pixels, without which the frame fits; or null. */
static RareColour *find_rare_colour(StraySearch *search, const Overload *overload, uint64_t most)
{
    const size_t count = overload->part_count;
    search->chooses_again = false;
    for (RareColour *rare = search->rare;
         rare < search->rare + search->rare_count && rare->use.pixels < most; rare++) {
        if (!rare->setup)
            rare->setup = setup_without(search, rare->use.colour);
        ChipPart *parts = arena_copy(search->arena, overload->parts, count * sizeof *parts);
        for (ChipPart *part = parts; part < parts + count; part++) {
            part->figure.setup = rare->setup;
            part->figure.picture = without_colour(search->arena, &part->figure.picture,
                                                  frame_of(part), rare->use.colour);
        }
        if (demand_of(search, parts, count).fits)
            return rare;
    }
    return NULL;
}

/* ---- The error ---- */

static void report(const ChipSurvey *survey, const Overload *overload, Place place, Pixel colour,
                   uint64_t pixels)
{
    Work *work = survey->work;
    const ChipDemand demand = overload->demand;
    const int32_t line = demand.peak_line - overload->sprite->frames.items[overload->frame].box.y;
    work_error(work, place, "because of %s, %sframe %u of \"%s\" takes %s",
               stray_text(work->arena, survey->model->palette.colours[colour], pixels),
               demand.lines_fit ? "" : arena_printf(work->arena, "line %d of ", line),
               overload->frame, overload->sprite->name,
               demand_text(work->arena, survey->chip, demand));
}

static Place place_of(Work *work, const Overload *overload, const Suspect *stray)
{
    const Leaf *leaf = &overload->parts[stray->part].leaf;
    return frame_place(work, leaf->sprite, leaf->frame, &stray->first);
}

static void report_strays(const ChipSurvey *survey, const Overload *overload, Suspects strays)
{
    Work *work = survey->work;
    Buffer others = {.arena = work->arena};
    for (const Suspect *stray = strays.items + 1; stray < strays.items + strays.count; stray++) {
        const Place place = place_of(work, overload, stray);
        buffer_printf(&others, ", and #%06x at %s: %s",
                      survey->model->palette.colours[stray->colour], place.file, place.within);
    }
    report(survey, overload, place_of(work, overload, strays.items), strays.items->colour,
           (uint64_t)strays.items->count);
    work_hint(work, "it fits once you repaint or erase that%s", buffer_string(&others));
}

void refuse_overload(StraySearch *search, const Overload *overload)
{
    const ChipSurvey *survey = search->survey;
    Work *work = survey->work;
    const bool searches =
        work->problem_count <= SPRC_MAX_DIAGNOSTICS && search->vain_searches < MOST_VAIN_SEARCHES;
    Suspects strays = searches ? find_strays(search, overload, false) : (Suspects){0};
    if (searches && !strays.count && !survey->model->chip_registers.count)
        strays = find_strays(search, overload, true);
    uint64_t pixels = strays.count ? 0 : UINT64_MAX;
    LIST_EACH (const Suspect, stray, strays)
        pixels += (uint64_t)stray->count;
    RareColour *rare = searches ? find_rare_colour(search, overload, pixels) : NULL;
    if (rare && !rare->is_reported) {
        report(survey, overload, place_of_use(survey, &rare->use), rare->use.colour,
               rare->use.pixels);
        work_hint(work, "without that colour the sprites' palettes suit it: repaint those pixels");
        rare->is_reported = true;
    } else if (!rare && strays.count) {
        report_strays(survey, overload, strays);
    } else if (!rare) {
        search->vain_searches++;
        refuse_demand(work, survey->chip, survey->setup, overload->demand, overload->sprite,
                      overload->frame);
    }
    arena_clear(search->arena);
}
