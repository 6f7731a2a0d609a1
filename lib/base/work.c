#include "base/work.h"

#include "base/buffer.h"

#include <string.h>

static bool same_text(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

void work_keep(Work *work, const SprcDiagnostic *diagnostic)
{
    work->latest = NULL;
    /* A bad default at the top of a spec is met once for each sprite. */
    for (size_t i = 0; i < work->problem_count; i++) {
        const SprcDiagnostic *known = &work->problems[i].diagnostic;
        if (same_text(known->message, diagnostic->message) && known->line == diagnostic->line &&
            same_text(known->place, diagnostic->place) && same_text(known->file, diagnostic->file))
            return;
    }
    if (work->problem_count < COUNT_OF(work->problems)) {
        work->latest = &work->problems[work->problem_count++];
        *work->latest = (Problem){*diagnostic, work->task};
    }
}

bool work_error(Work *work, Place place, const char *format, ...)
{
    work->errors++;
    work->latest = NULL;
    if (work->problem_count == COUNT_OF(work->problems))
        return false;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(work->arena, format, arguments);
    va_end(arguments);
    work_keep(work, &(SprcDiagnostic){.file = arena_string(work->arena, place.file),
                                      .line = place.line,
                                      .column = place.column,
                                      .place = arena_string(work->arena, place.within),
                                      .message = message,
                                      .pixel = place.pixel});
    return false;
}

bool work_hint(Work *work, const char *format, ...)
{
    if (!work->latest)
        return false;
    va_list arguments;
    va_start(arguments, format);
    work->latest->diagnostic.hint = arena_vprintf(work->arena, format, arguments);
    va_end(arguments);
    return false;
}

bool work_hint_choices(Work *work, const char *word, const char *const *choices)
{
    enum { MOST_LISTED = 40 };
    if (!work->latest || !choices[0])
        return false;
    /* A wrong number is no slip in spelling. */
    const char *closest = word[strspn(word, "0123456789")] ? sprc_suggest(word, choices) : NULL;
    if (closest)
        return work_hint(work, "did you mean \"%s\"?", closest);
    Buffer list = {.arena = work->arena};
    size_t count = 0;
    for (; choices[count] && count < MOST_LISTED; count++)
        buffer_printf(&list, "%s%s", count ? ", " : "", choices[count]);
    return work_hint(work, "use one of: %s%s", buffer_string(&list), choices[count] ? ", ..." : "");
}

Place place_key(Arena *arena, Place parent, const char *key)
{
    parent.within = parent.within ? arena_printf(arena, "%s.%s", parent.within, key) : key;
    return parent;
}

Place place_item(Arena *arena, Place parent, size_t index)
{
    parent.within = arena_printf(arena, "%s[%zu]", parent.within ? parent.within : "", index);
    return parent;
}

Place place_pixel(Arena *arena, const char *file, size_t frame, int x, int y)
{
    return (Place){.file = file,
                   .within = arena_printf(arena, "frame %zu, pixel (%d,%d)", frame, x, y)};
}
