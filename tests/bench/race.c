#include "race.h"

#include "art.h"

#include <string.h>

enum { SCREEN_PIXELS = SCREEN_PITCH * SCREEN_ROWS };

Options read_options(int argc, char **argv)
{
    Options options = {.compiler = "bcc"};
    int next = 1;
    for (; next < argc && argv[next][0] == '-'; next++) {
        if (strcmp(argv[next], "--modex") == 0)
            options.modex = true;
        else if (strcmp(argv[next], "--386-real") == 0)
            options.is_386 = true;
        else if (strcmp(argv[next], "--text") == 0)
            options.text = true;
        else if (strcmp(argv[next], "--compiler") == 0 && next + 1 < argc)
            options.compiler = argv[++next];
        else
            give_up(argv[next], "no such option: see tests/bench/README.md");
    }
    if (next == argc)
        give_up(argv[0], "name at least one spec");
    options.specs = argv + next;
    options.spec_count = argc - next;
    return options;
}

Remote start_program(Arena *arena, const Options *options, const char *name, bool is_386)
{
    const char *path =
        arena_printf(arena, PC_PROGRAMS "/%s/%s%s.%s", options->compiler, options->modex ? "X" : "",
                     name, strcmp(options->compiler, "bcc") == 0 ? "COM" : "EXE");
    const Remote remote = remote_start(arena, path);
    if (remote.machine->fault)
        give_up(path, remote.machine->fault);
    remote.machine->is_386 = is_386;
    remote.machine->timed = true;
    return remote;
}

Cost timed_call(const Remote *remote, int request, int32_t a, int32_t b, int32_t c, int32_t d)
{
    const int result = remote_call(remote, request, a, b, c, d);
    const Machine *machine = remote->machine;
    if (machine->fault || result != SPR_OK)
        give_up("a call", machine->fault ? machine->fault : spr_message(result));
    return machine->cost;
}

Remote start_race(Arena *arena, const Options *options, bool is_386)
{
    const Remote race = start_program(arena, options, "RACE", is_386);
    timed_call(&race, RACE_OPEN, 0, 0, 0, 0);
    return race;
}

static uint8_t *segment_at(Machine *machine, uint16_t segment)
{
    return machine->memory + linear((Address){.segment = segment});
}

bool load_routine(const Remote *race, Routine routine)
{
    if (routine.bytes.size > SEGMENT_BYTES)
        return false;
    memcpy(segment_at(race->machine, RACE_ROUTINE), routine.bytes.data, routine.bytes.size);
    return true;
}

void place_items(const Remote *race, const Picture *picture, Point corner)
{
    timed_call(race, RACE_PLACE, picture->box.w, corner.x, corner.y, picture->box.h);
}

static uint8_t *pixel_at(Machine *machine, bool clean, int32_t offset)
{
    if (!planes_are_on(&machine->planes))
        return segment_at(machine, clean ? RACE_BACKGROUND : VIDEO_SEGMENT) + offset;
    return &machine->planes.bytes[offset % PLANES][(clean * SCREEN_PIXELS + offset) / PLANES];
}

/* A write past the last row would show in the rest of the segment, or in Mode X's next page. */
static uint8_t background(int32_t offset)
{
    return (uint8_t)(offset % SCREEN_PIXELS * 7 + 1);
}

void paint_background(Machine *machine)
{
    for (int32_t offset = 0; offset < SEGMENT_BYTES; offset++)
        *pixel_at(machine, false, offset) = *pixel_at(machine, true, offset % SCREEN_PIXELS) =
            background(offset);
}

void expect_screen(Machine *machine, const char *who, const Picture *picture, Point corner,
                   int32_t count, bool xors)
{
    static uint8_t wanted[SEGMENT_BYTES];
    for (int32_t offset = 0; offset < SEGMENT_BYTES; offset++)
        wanted[offset] = background(offset);
    for (int32_t left = corner.x; left < corner.x + count; left++) {
        for (int32_t y = max32(corner.y, 0); y < min32(corner.y + picture->box.h, SCREEN_ROWS);
             y++) {
            for (int32_t x = max32(left, 0); x < min32(left + picture->box.w, SCREEN_PITCH); x++) {
                const Pixel pixel = picture_row(picture, y - corner.y)[x - left];
                uint8_t *to = &wanted[y * SCREEN_PITCH + x];
                if (pixel != PIXEL_CLEAR)
                    *to = (uint8_t)(xors ? *to ^ pixel : pixel);
            }
        }
    }
    for (int32_t offset = 0; offset < SEGMENT_BYTES; offset++)
        if (*pixel_at(machine, false, offset) != wanted[offset])
            give_up(who, "the picture is wrong");
}
