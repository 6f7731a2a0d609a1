#include "measure.h"

#include "sketch.h"

/* The pixels to an address. */
static int32_t phases_of(const Machine *machine)
{
    return planes_are_on(&machine->planes) ? PLANES : 1;
}

Point corner_of(Rect box, Placing placing)
{
    const Point middle = {(SCREEN_PITCH - box.w) / 2, (SCREEN_ROWS - box.h) / 2};
    const Point corners[PLACINGS] = {middle,
                                     {-box.w / 2, middle.y},
                                     {SCREEN_PITCH - box.w + box.w / 2, middle.y},
                                     {middle.x, -box.h / 2},
                                     {middle.x, SCREEN_ROWS - box.h + box.h / 2}};
    return corners[placing];
}

/* Makes frame 0 the picture in `count` bands, and says whether each fits a block. */
static bool sketch_bands(Sketch *sketch, const Format *format, Picture picture, bool clip,
                         int32_t count)
{
    View *bands = ARENA_NEW(sketch->arena, View, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        const Rect box = picture.box;
        const int32_t top = box.h * i / count, bottom = box.h * (i + 1) / count;
        const Rect band = {box.x, box.y + top, box.w, bottom - top};
        bands[i] = sketch_picture(sketch, format, picture_part(&picture, band), clip);
    }
    *LIST_ADD(sketch->arena, &sketch->views) = bands[0];
    if (count > 1) {
        const View all = sketch_pieces(sketch, bands, (uint32_t)count);
        sketch->views.items[0] = all;
    }
    for (size_t i = 0; i < sketch->payloads.count; i++)
        if (sketch->payloads.items[i].size > SPR_MAX_BLOCK)
            return false;
    return true;
}

static uint64_t predict(const Sketch *sketch, int32_t alignment)
{
    const View *view = &sketch->views.items[0];
    if (view->format == SPR_ID_PIECES)
        return 0;
    const Payload payload = {.bytes = sketch->payloads.items[(uint32_t)alignment % view->count],
                             .width = view->box.w,
                             .height = view->box.h,
                             .phase = alignment,
                             .phases = (int32_t)view->count,
                             .pitch = sketch->pitch,
                             .cpu = sketch->for_386 ? SPR_CPU_386_REAL : 0};
    return format_cycles(sketch_format(sketch, view->format), payload, sketch->arena);
}

/* A draw of frame 0 or of the game's own sprite, whose routine at each alignment is probed. */
typedef struct Draw {
    const char *name;
    int request;
    Point origin; /* from the picture's top left */
    bool xors;
    uint32_t probes[PLANES];
} Draw;

static void time_draws(const Remote *remote, const Draw *draw, const Picture *picture,
                       Placing placing, Measure *measure)
{
    Machine *machine = remote->machine;
    const int32_t phases = phases_of(machine);
    const Point corner = corner_of(picture->box, placing);
    Cost total = {0}, inside = {0};
    for (int32_t i = 0; i < phases; i++) {
        const Point at = {corner.x + i - phases / 2, corner.y};
        machine->probe.entry = draw->probes[at.x & (phases - 1)];
        paint_background(machine);
        total = cost_sum(total, timed_call(remote, draw->request, 0, at.x + draw->origin.x,
                                           at.y + draw->origin.y, 0));
        inside = cost_sum(inside, machine->probe.cost);
        expect_screen(machine, draw->name, picture, at, 1, draw->xors);
    }
    const uint64_t count = (uint64_t)phases;
    measure->calls[placing] = (Cost){.cycles = total.cycles / count, .steps = total.steps / count};
    if (placing == WHOLE)
        measure->overhead = (Cost){.cycles = (total.cycles - inside.cycles) / count,
                                   .steps = (total.steps - inside.steps) / count};
}

static bool fits_screen(const Machine *machine, Rect box)
{
    return box.w <= SCREEN_PITCH - phases_of(machine) / 2 * 2 && box.h <= SCREEN_ROWS;
}

bool measure_format(const Remote *remote, Arena *arena, const Way *way, Picture picture,
                    Measure *measure)
{
    const int32_t phases = phases_of(remote->machine);
    const Sketch empty = {.arena = arena,
                          .modex = phases > 1,
                          .for_386 = remote->machine->is_386,
                          .one_phase = way->one_phase,
                          .frames = 1,
                          .pitch = SCREEN_PITCH / phases};
    Sketch sketch = empty;
    if (!fits_screen(remote->machine, picture.box))
        return false;
    for (int32_t bands = 1; !sketch_bands(&sketch, way->format, picture, way->clip, bands); bands++)
        sketch = empty;
    const Bytes blob = sketch_blob(&sketch);
    if (remote_open(remote, blob, true) != SPR_OK)
        return false;
    if (sketch.modex)
        remote_call(remote, PAGE, 0, 0, 0, 0);
    else
        remote_call(remote, SURFACE_AT, VIDEO_SEGMENT, SCREEN_PITCH, SCREEN_ROWS, SCREEN_PITCH);
    remote_call(remote, PALETTE_ID, SKETCH_PALETTE_ID & 0xFFFF, SKETCH_PALETTE_ID >> 16, 0, 0);

    *measure = (Measure){0};
    for (size_t i = 0; i < sketch.payloads.count; i++)
        measure->bytes += sketch.payloads.items[i].size;
    const View *last = &sketch.views.items[sketch.views.count - 1];
    Draw draw = {way->name, DRAW, {-picture.box.x, -picture.box.y}, .xors = way->format->xors};
    for (int32_t i = 0; i < phases; i++) {
        measure->predicted += predict(&sketch, i);
        draw.probes[i] = way->format->cpu && sketch.views.count == 1
                             ? remote_block(remote, blob, last->first + (uint32_t)i % last->count)
                             : remote_kernel(remote, last->format);
    }
    measure->predicted /= (uint64_t)phases;
    for (Placing placing = WHOLE; placing < (way->clip ? PLACINGS : WHOLE + 1); placing++)
        time_draws(remote, &draw, &picture, placing, measure);
    return true;
}

bool measure_baseline(const Remote *race, Arena *arena, Baseline baseline, Picture picture,
                      Measure *measure)
{
    const Routine routine =
        baseline_routine(arena, baseline, &picture, phases_of(race->machine) > 1);
    const uint32_t entry = linear((Address){.segment = RACE_ROUTINE});
    const Draw draw = {"a baseline", RACE_OWN + RACE_DRAW, .probes = {entry, entry, entry, entry}};
    if (!load_routine(race, routine))
        return false;
    *measure = (Measure){.bytes = routine.bytes.size - routine.shared};
    place_items(race, &picture, (Point){0, 0});
    time_draws(race, &draw, &picture, WHOLE, measure);
    return true;
}
