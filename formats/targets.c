/* The table of targets, and looking things up in it. */
#include "format.h"

#include <string.h>

#define TARGET(name) extern const Target name##_target;
#include "machines/list.h"
#undef TARGET

const Target *const targets[] = {
#define TARGET(name) &name##_target,
#include "machines/list.h"
    NULL};

const Target *target_named(const char *name)
{
    const Target *const *target = targets;
    while (*target && name && strcmp((*target)->name, name) != 0)
        target++;
    return *target;
}

static bool matches(const char *have, const char *wanted)
{
    return !have || !wanted || strcmp(have, wanted) == 0;
}

const Format *format_named(const Target *target, const char *name, const char *cpu)
{
    const Format *const *format = target->formats;
    while (*format && !(matches((*format)->name, name) && matches((*format)->cpu, cpu)))
        format++;
    return *format;
}

const Format *format_with_id(const Target *target, unsigned id)
{
    const Format *const *format = target->formats;
    while (*format && (*format)->blitter->id != id)
        format++;
    return *format;
}
