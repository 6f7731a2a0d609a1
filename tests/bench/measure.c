#include "measure.h"

#include "sketch.h"

#include <string.h>

enum { SCREEN_BYTES = SCREEN_PITCH * SCREEN_ROWS, BASELINE_SEGMENT = 0x9000 };

static uint8_t *screen_of(const Machine *machine)
{
    return machine->memory + linear((Address){.segment = VIDEO_SEGMENT});
}

static uint8_t background(int32_t offset)
{
    return (uint8_t)(offset * 7 + 1);
}

static void paint_background(const Machine *machine)
{
    uint8_t *screen = screen_of(machine);
    for (int32_t offset = 0; offset < SEGMENT_BYTES; offset++)
        screen[offset] = background(offset);
}

static void verify(Machine *machine, const Picture *picture, Point corner, bool xors)
{
    const uint8_t *screen = screen_of(machine);
    for (int32_t offset = 0; offset < SEGMENT_BYTES && !machine->fault; offset++) {
        const int32_t x = offset % SCREEN_PITCH - corner.x, y = offset / SCREEN_PITCH - corner.y;
        const bool inside =
            offset < SCREEN_BYTES && x >= 0 && x < picture->box.w && y >= 0 && y < picture->box.h;
        const Pixel pixel = inside ? picture_row(picture, y)[x] : PIXEL_CLEAR;
        const uint8_t old = background(offset);
        if (screen[offset] != (pixel == PIXEL_CLEAR ? old : xors ? old ^ pixel : pixel))
            machine->fault = "drew the wrong picture";
    }
}

static Point corner_of(Rect box, Placing placing)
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

static uint64_t predict(const Sketch *sketch)
{
    const View *view = &sketch->views.items[0];
    if (view->format == SPR_ID_PIECES)
        return 0;
    const Payload payload = {.bytes = sketch->payloads.items[0],
                             .width = view->box.w,
                             .height = view->box.h,
                             .pitch = sketch->pitch};
    return format_with_id(targets[0], view->format)->cycles(&payload, sketch->arena);
}

bool measure_format(const Remote *remote, Arena *arena, const Format *format, Picture picture,
                    bool clip, Measure *measure)
{
    Machine *machine = remote->machine;
    const Sketch empty = {.arena = arena, .frames = 1, .pitch = SCREEN_PITCH};
    Sketch sketch = empty;
    if (picture.box.w > SCREEN_PITCH || picture.box.h > SCREEN_ROWS)
        return false;
    for (int32_t bands = 1; !sketch_bands(&sketch, format, picture, clip, bands); bands++)
        sketch = empty;
    const Bytes blob = sketch_blob(&sketch);
    if (remote_open(remote, blob, true) != SPR_OK)
        return false;
    remote_call(remote, SURFACE_AT, VIDEO_SEGMENT, SCREEN_PITCH, SCREEN_ROWS, SCREEN_PITCH);
    remote_call(remote, PALETTE_ID, SKETCH_PALETTE_ID & 0xFFFF, SKETCH_PALETTE_ID >> 16, 0, 0);

    *measure = (Measure){.predicted = predict(&sketch)};
    for (size_t i = 0; i < sketch.payloads.count; i++)
        measure->bytes += sketch.payloads.items[i].size;
    const View *last = &sketch.views.items[sketch.views.count - 1];
    machine->probe.entry = remote_kernel(remote, last->format);
    if (format->cpu && sketch.views.count == 1)
        machine->probe.entry = remote_block(remote, blob, last->first);
    for (Placing placing = WHOLE; placing < (clip ? PLACINGS : WHOLE + 1); placing++) {
        const Point corner = corner_of(picture.box, placing);
        paint_background(machine);
        remote_call(remote, DRAW, 0, corner.x - picture.box.x, corner.y - picture.box.y, 0);
        verify(machine, &picture, corner, format->xors);
        measure->calls[placing] = machine->cost;
        if (placing == WHOLE)
            measure->overhead = (Cost){machine->cost.cycles - machine->probe.cost.cycles,
                                       machine->cost.steps - machine->probe.cost.steps};
    }
    return true;
}

bool measure_baseline(const Remote *remote, Arena *arena, const Baseline *baseline, Picture picture,
                      Cost overhead, Measure *measure)
{
    Machine *machine = remote->machine;
    const Bytes loop = baseline->loop ? read_whole(arena, baseline->loop) : (Bytes){0};
    Buffer data = {.arena = arena};
    baseline->encode(&picture, &data);
    if (loop.size + data.size > SEGMENT_BYTES)
        return false;
    const Address entry = {.segment = BASELINE_SEGMENT};
    if (loop.size)
        memcpy(machine->memory + linear(entry), loop.data, loop.size);
    memcpy(machine->memory + linear(entry) + loop.size, data.data, data.size);

    const Point corner = corner_of(picture.box, WHOLE);
    const Registers registers = {.di = (uint32_t)(corner.y * SCREEN_PITCH + corner.x),
                                 .ds = VIDEO_SEGMENT,
                                 .es = VIDEO_SEGMENT};
    paint_background(machine);
    machine_call(machine, entry, registers, NULL, 0);
    verify(machine, &picture, corner, false);
    *measure = (Measure){.overhead = overhead, .bytes = data.size};
    measure->calls[WHOLE] =
        (Cost){machine->cost.cycles + overhead.cycles, machine->cost.steps + overhead.steps};
    return true;
}
