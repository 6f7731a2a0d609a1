#include "base/name_set.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

/* ---- Adding names ---- */

NameSet *name_set(Arena *arena)
{
    NameSet *set = ARENA_NEW(arena, NameSet, 1);
    set->arena = set->identifiers.arena = set->numbered.arena = arena;
    for (NameFit fit = 0; fit < FITS_NOT; fit++)
        set->finds[fit].arena = set->finds_several[fit].arena = arena;
    return set;
}

static Name *new_name(NameSet *set, const char *written, const char *label)
{
    Name *name = ARENA_NEW(set->arena, Name, 1);
    name->written = written;
    name->label = label ? label : written;
    name->identifier = name->cleaned = name_cleaned(set->arena, name->label);
    return *LIST_ADD(set->arena, &set->names) = name;
}

/* Registers the newest name's identifier. Returns that name, or an earlier one that has it. */
static Name *claim_identifier(NameSet *set)
{
    const size_t newest = set->names.count - 1;
    const char *capitals = name_upper(set->arena, set->names.items[newest]->identifier);
    return set->names.items[table_put(&set->identifiers, capitals, newest)];
}

/* A long identifier is cut, so changing its end would not help. */
static const char *renaming(const Name *name)
{
    return strlen(name->identifier) < MAX_NAME - 1
               ? "rename one of them"
               : "rename one of them, so that they differ sooner";
}

Name *name_add(Work *work, NameSet *set, const char *written, const char *label, Place place)
{
    Name *name = new_name(set, written, label);
    name->file = place.file;
    const Name *holder = claim_identifier(set);
    if (holder == name)
        return name;
    if (strcmp(holder->written, written) == 0)
        work_error(work, place, "the name \"%s\" is used twice", written);
    else
        work_error(work, place, "\"%s\" and \"%s\" would both be %s in C", holder->written, written,
                   name_upper(set->arena, name->identifier));
    if (holder->from_editor)
        work_hint(work, "write \"%s\" if you mean that one; if not, rename this", holder->written);
    else if (set->between_files && holder->file && name->file &&
             strcmp(holder->file, name->file) != 0)
        work_hint(work, "%s, %s", renaming(name), set->between_files);
    else
        work_hint(work, "%s", renaming(name));
    return name;
}

void name_note_repeat(Arena *arena, Name *first)
{
    if (!first->as_first)
        first->as_first = arena_printf(arena, "%s_1", first->identifier);
}

Name *name_add_numbered(NameSet *set, const char *written, const char *label)
{
    enum { ROOM_FOR_NUMBER = 8 };
    Arena *arena = set->arena;
    Name *name = new_name(set, written, label), *holder = claim_identifier(set);
    name->from_editor = true;
    if (holder == name)
        return name;
    if (strcmp(holder->written, written) == 0)
        name_note_repeat(arena, holder);
    const char *stem = arena_printf(arena, "%.*s", MAX_NAME - ROOM_FOR_NUMBER, name->cleaned);
    const size_t counter =
        table_put(&set->numbered, name_upper(arena, stem), set->next_numbers.count);
    if (counter == set->next_numbers.count)
        *LIST_ADD(arena, &set->next_numbers) = 2;
    do
        name->identifier = name_cleaned(
            arena, arena_printf(arena, "%s_%zu", stem, set->next_numbers.items[counter]++));
    while (claim_identifier(set) != name);
    return name;
}

/* ---- Finding names ---- */

enum { FORM_COUNT = 5 };

/* The first two are those of FITS_AS_WRITTEN and FITS_LABEL. Null if the name lacks that form. */
static const char *form_of(const Name *name, size_t number)
{
    return (const char *[FORM_COUNT]){name->written, name->label, name->identifier, name->cleaned,
                                      name->as_first}[number];
}

/* Skips the underscore that keeps an identifier from starting with a digit, as symbols do. */
static const char *bare(const char *text)
{
    return text + (text[0] == '_' && ascii_is_digit((uint8_t)text[1]));
}

static bool same_in_capitals(const char *form, const char *text, const char *end)
{
    while (text < end && ascii_upper((uint8_t)*text) == ascii_upper((uint8_t)*form)) {
        text++;
        form++;
    }
    return text == end && !*form;
}

NameFit name_fit(const Name *name, const char *text, size_t length)
{
    for (NameFit fit = 0; fit < FITS_LOOSELY; fit++)
        if (strncmp(form_of(name, fit), text, length) == 0 && !form_of(name, fit)[length])
            return fit;
    for (size_t i = 0; i < FORM_COUNT; i++)
        if (form_of(name, i) && same_in_capitals(bare(form_of(name, i)), bare(text), text + length))
            return FITS_LOOSELY;
    return FITS_NOT;
}

static const char *search_key(const NameSet *set, const char *text, NameFit fit)
{
    return fit == FITS_LOOSELY ? name_upper(set->arena, bare(text)) : text;
}

static void make_findable(NameSet *set, const char *form, NameFit fit)
{
    const char *key = search_key(set, form, fit);
    if (table_put(&set->finds[fit], key, set->findable) != set->findable)
        table_put(&set->finds_several[fit], key, 0);
}

typedef struct NameMatch {
    NameFit fit;
    size_t index; /* of the first name that fits so well */
    bool tied;
} NameMatch;

static NameMatch best_match(NameSet *set, const char *text)
{
    for (; set->findable < set->names.count; set->findable++) {
        const Name *name = set->names.items[set->findable];
        make_findable(set, name->written, FITS_AS_WRITTEN);
        make_findable(set, name->label, FITS_LABEL);
        for (size_t i = 0; i < FORM_COUNT; i++)
            if (form_of(name, i))
                make_findable(set, form_of(name, i), FITS_LOOSELY);
    }
    for (NameFit fit = 0; fit < FITS_NOT; fit++) {
        const char *key = search_key(set, text, fit);
        size_t index;
        if (table_get(&set->finds[fit], key, &index))
            return (NameMatch){fit, index, table_get(&set->finds_several[fit], key, NULL)};
    }
    return (NameMatch){.fit = FITS_NOT};
}

/* A way to write this name that finds no other; or null. */
static const char *sure_form(NameSet *set, size_t index)
{
    for (size_t i = 0; i < FORM_COUNT; i++) {
        const char *form = form_of(set->names.items[index], i);
        const NameMatch match = form ? best_match(set, form) : (NameMatch){.tied = true};
        if (!match.tied && match.index == index)
            return form;
    }
    return NULL;
}

static void report_tie(Work *work, NameSet *set, Reference reference, NameMatch match)
{
    enum { MOST_LISTED = 8 };
    work_error(work, reference.place, "\"%s\" could be more than one %s", reference.text,
               reference.what);
    Buffer forms = {.arena = work->arena};
    const size_t length = strlen(reference.text);
    for (size_t i = match.index, listed = 0;
         work->latest && i < set->names.count && listed < MOST_LISTED; i++) {
        const bool is_tied = name_fit(set->names.items[i], reference.text, length) == match.fit;
        const char *form = is_tied ? sure_form(set, i) : NULL;
        if (form)
            buffer_printf(&forms, "%s\"%s\"", listed++ ? " or " : "write ", form);
    }
    work_hint(work, "%s%srename them in their editor", buffer_string(&forms),
              forms.size ? "; or " : "");
}

NameSearch name_search(Work *work, NameSet *set, Reference reference, NameFit loosest,
                       size_t *index)
{
    const NameMatch match = best_match(set, reference.text);
    *index = match.index;
    if (match.fit > loosest)
        return NAME_MISSING;
    if (match.tied)
        report_tie(work, set, reference, match);
    return match.tied ? NAME_REFUSED : NAME_FOUND;
}

bool name_find(Work *work, NameSet *set, Reference reference, size_t *index)
{
    const NameSearch search = name_search(work, set, reference, FITS_LOOSELY, index);
    if (search != NAME_MISSING)
        return search == NAME_FOUND;
    work_error(work, reference.place, "there is no %s \"%s\"", reference.what, reference.text);
    if (!work->latest)
        return false;
    const char **choices = ARENA_NEW(work->arena, const char *, set->names.count + 1);
    for (size_t i = 0; i < set->names.count; i++)
        choices[i] = set->names.items[i]->label;
    return work_hint_choices(work, reference.text, choices);
}

const Name *name_share(Work *work, NameSet *set, const char *written, const char *label,
                       Place place)
{
    const NameMatch match = best_match(set, written);
    const Name *name = match.fit == FITS_NOT ? NULL : set->names.items[match.index];
    /*
     * Any form of an editor's name refers to it. But if the spec itself writes "hit box" and
     * "hit-box", those are two names, and their identifiers collide.
     */
    if (name && (same_in_capitals(name->written, written, written + strlen(written)) ||
                 (name->from_editor && !match.tied)))
        return name;
    const size_t errors_before = work->errors;
    name = name_add(work, set, written, label, place);
    if (work->errors != errors_before)
        work_hint(work, "if they are one thing, spell them alike; if not, %s", renaming(name));
    return name;
}
