#include "measure.h"

#include "machines/modex/modex.h"
#include "sketch.h"

#include <string.h>

enum { SCREEN_BYTES = SCREEN_PITCH * SCREEN_ROWS, BASELINE_SEGMENT = 0x9000 };

/* The pixels to an address. */
static int32_t phases_of(const Machine *machine)
{
    return planes_are_on(&machine->planes) ? PLANES : 1;
}

static uint8_t *pixel_at(Machine *machine, int32_t offset)
{
    return planes_are_on(&machine->planes)
               ? &machine->planes.bytes[offset % PLANES][offset / PLANES]
               : machine->memory + linear((Address){.segment = VIDEO_SEGMENT}) + offset;
}

static uint8_t background(int32_t offset)
{
    return (uint8_t)(offset * 7 + 1);
}

static void paint_background(Machine *machine)
{
    for (int32_t offset = 0; offset < SEGMENT_BYTES; offset++)
        *pixel_at(machine, offset) = background(offset);
}

static void verify(Machine *machine, const Picture *picture, Point corner, bool xors)
{
    for (int32_t offset = 0; offset < SEGMENT_BYTES && !machine->fault; offset++) {
        const int32_t x = offset % SCREEN_PITCH - corner.x, y = offset / SCREEN_PITCH - corner.y;
        const bool inside =
            offset < SCREEN_BYTES && x >= 0 && x < picture->box.w && y >= 0 && y < picture->box.h;
        const Pixel pixel = inside ? picture_row(picture, y)[x] : PIXEL_CLEAR;
        const uint8_t old = background(offset);
        if (*pixel_at(machine, offset) != (pixel == PIXEL_CLEAR ? old : xors ? old ^ pixel : pixel))
            machine->fault = "drew the wrong picture";
    }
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
                             .pitch = sketch->pitch};
    return format_cycles(sketch_format(sketch, view->format), payload, sketch->arena);
}

static void add_cost(Cost *total, Cost cost)
{
    total->cycles += cost.cycles;
    total->steps += cost.steps;
}

static Cost mean_cost(Cost total, int32_t count)
{
    return (Cost){total.cycles / (uint64_t)count, total.steps / (uint64_t)count};
}

/* Draws frame 0 at each alignment. Adds the parts outside the probed routine to `overhead`. */
static Cost time_draws(const Remote *remote, const Way *way, const Picture *picture, Point corner,
                       const uint32_t *probes, Cost *overhead)
{
    Machine *machine = remote->machine;
    const int32_t phases = phases_of(machine);
    Cost total = {0};
    for (int32_t i = 0; i < phases; i++) {
        const Point at = {corner.x + i - phases / 2, corner.y};
        machine->probe.entry = probes[at.x & (phases - 1)];
        paint_background(machine);
        remote_call(remote, DRAW, 0, at.x - picture->box.x, at.y - picture->box.y, 0);
        verify(machine, picture, at, way->format->xors);
        add_cost(&total, machine->cost);
        add_cost(overhead, (Cost){machine->cost.cycles - machine->probe.cost.cycles,
                                  machine->cost.steps - machine->probe.cost.steps});
    }
    return mean_cost(total, phases);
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
    uint32_t probes[PLANES] = {0};
    for (int32_t i = 0; i < phases; i++) {
        measure->predicted += predict(&sketch, i) / (uint64_t)phases;
        probes[i] = way->format->cpu && sketch.views.count == 1
                        ? remote_block(remote, blob, last->first + (uint32_t)i % last->count)
                        : remote_kernel(remote, last->format);
    }
    for (Placing placing = WHOLE; placing < (way->clip ? PLACINGS : WHOLE + 1); placing++) {
        Cost overhead = {0};
        measure->calls[placing] =
            time_draws(remote, way, &picture, corner_of(picture.box, placing), probes, &overhead);
        if (placing == WHOLE)
            measure->overhead = mean_cost(overhead, phases);
    }
    return true;
}

bool measure_baseline(const Remote *remote, Arena *arena, const Baseline *baseline, Picture picture,
                      Cost overhead, Measure *measure)
{
    Machine *machine = remote->machine;
    const Bytes loop = baseline->loop ? read_whole(arena, baseline->loop) : (Bytes){0};
    const Address entry = {.segment = BASELINE_SEGMENT};
    const Point corner = corner_of(picture.box, WHOLE);
    const int32_t phases = phases_of(machine);
    *measure = (Measure){.calls[WHOLE] = overhead, .overhead = overhead};
    paint_background(machine);
    for (int32_t comb = 0; comb < min32(phases, picture.box.w); comb++) {
        const Picture part =
            phases == 1 ? picture
                        : comb_of(arena, &picture, comb, SPR_COMB_WIDTH(picture.box.w, comb));
        Buffer routine = {.arena = arena};
        buffer_add(&routine, loop.data, loop.size);
        baseline->encode(&part, SCREEN_PITCH / phases, &routine);
        if (routine.size > SEGMENT_BYTES)
            return false;
        memcpy(machine->memory + linear(entry), routine.data, routine.size);
        const int32_t first = corner.y * SCREEN_PITCH + corner.x + comb;
        const Registers registers = {
            .di = (uint32_t)(first / phases), .ds = VIDEO_SEGMENT, .es = VIDEO_SEGMENT};
        machine->planes.sequencer.values[MAP_MASK] = (uint8_t)(1 << first % PLANES);
        machine_call(machine, entry, registers, NULL, 0);
        add_cost(&measure->calls[WHOLE], machine->cost);
        measure->bytes += routine.size - loop.size;
    }
    verify(machine, &picture, corner, false);
    return true;
}
