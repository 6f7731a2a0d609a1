/* From a game's files and words to the blitter's sources and headers that it needs. */
#include "base/text.h"
#include "write/compact/compact.h"
#include "write/files/authorship.h"

#include <strings.h>

/* A word that asks for calls: for all that a text names, where a header stands for its own. */
static const struct {
    const char *word, *calls;
} layers[] = {
    {"list", "spr_draw_list"},
    {"fill", "spr_fill spr_copy spr_copy_rect"},
    {"find", "spr_sprite spr_find_sprite spr_find_frame spr_bounds"},
    {"load", "spr_load_file spr_load_file_into spr_load spr_open_blob"},
    {"pict", "sprpict.h"},
    {"erase", "sprerase.h"},
    {"pal", "sprpal.h"},
    {"split", "spr_modex_open_split"},
    {"or", "spr_cga_or spr_ega_or"},
    {"pose", "sprpose.h"},
    {"level", "sprlevel.h"},
    {"scene", "sprscene.h"},
};

/* A word that sets one of the blitter's switches, and the calls that a folder then does without. */
static const struct {
    const char *word, *macro, *folder, *calls[6];
} switches[] = {
    {"no-lz4", "SPR_NO_LZ4", "core", {"spr_expand"}},
    {"trust-files", "SPR_TRUST_FILES", "core", {"spr_tables_valid", "spr_views_valid"}},
    {"only-by-tiles",
     "SPR_ONLY_BY_TILES",
     "scene",
     {"spr_erase_list", "spr_save", "spr_restore", "spr_measure_saves", "spr_forget"}},
};

/* What a game that is described by words gets, besides the call that opens its screen. */
static const char basic_calls[] = "spr_open spr_draw spr_surface spr_clip spr_message spr_colours "
                                  "spr_set_palette spr_vga_wait spr_vga_close";

/* Those that the manual tells games to include. */
static const char *const public_headers[] = {"sprblit.h",  "sprcga.h",   "sprerase.h",
                                             "sprlevel.h", "sprmodex.h", "sprpal.h",
                                             "sprpict.h",  "sprpose.h",  "sprscene.h"};

typedef struct Chooser {
    Work *work;
    Arena *arena;
    BlitterChoice *choice;
    const Target *only; /* the screen that was given, or null */
    Table asked;        /* the names that the game may use */
    Table words;
    LIST(const Target *) screens;
} Chooser;

static bool has(const Table *table, const char *key)
{
    return table_get(table, key, NULL);
}

static NameList names_in_file(Arena *arena, const EmbeddedFile *file)
{
    return names_in(arena, (const char *)file->text);
}

static bool is_switched_off(const Chooser *chooser, const EmbeddedFile *source, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        for (const char *const *call = switches[i].calls; *call; call++)
            if (strcmp(*call, name) == 0 && strcmp(switches[i].folder, source->folder) == 0)
                return has(&chooser->words, switches[i].word);
    return false;
}

/* A source that defines a name for some kind of program, or null. */
static const EmbeddedFile *any_definer(const Chooser *chooser, const char *name)
{
    for (size_t i = 0; i < PROGRAM_KINDS; i++) {
        const SourceList definers = find_name(&chooser->choice->kinds[i].index, name).definers;
        if (definers.count)
            return definers.items[0];
    }
    return NULL;
}

// NOLINTNEXTLINE(misc-no-recursion): each name is followed once
static void need(Chooser *chooser, KindChoice *choice, const char *name)
{
    if (has(&choice->needed, name))
        return;
    table_put(&choice->needed, name, 0);
    const BlitterName known = find_name(&choice->index, name);
    LIST_EACH (const char *, used, known.expansion)
        need(chooser, choice, *used);
    LIST_EACH (const EmbeddedFile *, source, known.definers) {
        if (has(&choice->sources, (*source)->name))
            continue;
        table_put(&choice->sources, (*source)->name, 0);
        const NameList names =
            names_in(chooser->arena, code_for(chooser->arena, *source, choice->kind));
        LIST_EACH (const char *, used, names)
            if (!is_switched_off(chooser, *source, *used))
                need(chooser, choice, *used);
    }
}

/* One source may serve several screens through #if. A given screen leaves out the others' calls. */
// NOLINTNEXTLINE(misc-no-recursion): each name is followed once
static void ask(Chooser *chooser, const char *name)
{
    const EmbeddedFile *definer = any_definer(chooser, name);
    if (has(&chooser->asked, name) ||
        (chooser->only && definer && !runtime_has_folder(chooser->only, definer->folder)))
        return;
    table_put(&chooser->asked, name, 0);
    for (size_t i = 0; i < PROGRAM_KINDS; i++) {
        KindChoice *choice = &chooser->choice->kinds[i];
        if (definer)
            need(chooser, choice, name);
        const NameList expansion = find_name(&choice->index, name).expansion;
        LIST_EACH (const char *, used, expansion)
            ask(chooser, *used);
    }
}

/* Gives the game a header if that is a public one, with the public ones that it includes. */
// NOLINTNEXTLINE(misc-no-recursion): each header is followed once
static void add_header(Chooser *chooser, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(public_headers); i++) {
        const char *header = public_headers[i];
        if (strcasecmp(name, header) != 0 || has(&chooser->choice->headers, header))
            continue;
        table_put(&chooser->choice->headers, header, 0);
        const NameList names = names_in_file(chooser->arena, find_blitter_file(header));
        LIST_EACH (const char *, included, names)
            add_header(chooser, *included);
    }
}

/* Adds the first public header that declares each call that was asked for. */
static void add_headers(Chooser *chooser)
{
    Table declared = {.arena = chooser->arena};
    for (size_t i = 0; i < COUNT_OF(public_headers); i++) {
        const NameList names = names_in_file(chooser->arena, find_blitter_file(public_headers[i]));
        LIST_EACH (const char *, name, names)
            if (table_put(&declared, *name, i) == i && has(&chooser->asked, *name) &&
                any_definer(chooser, *name))
                add_header(chooser, public_headers[i]);
    }
}

/* ---- What the game says ---- */

static bool read_game_file(Chooser *chooser, const char *path)
{
    static const char *const endings[] = {".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", NULL};
    Work *work = chooser->work;
    if (!path_has_any_ending(path, endings)) {
        work_error(work, place_in(path), "this is not a C source or header");
        return work_hint(work, "name the game's .c files, and the .h that sprc build writes");
    }
    Bytes text;
    if (!file_read(work, chooser->arena, path, (Place){0}, &text))
        return false;
    /* A wildcard may take in an earlier blitter, which must not keep itself alive. */
    const OutputFile as_runtime = {.path = path, .role = ROLE_RUNTIME};
    Buffer contents = {.arena = chooser->arena};
    buffer_add(&contents, text.data, text.size);
    if (authorship_of(work, &as_runtime, &contents) == AUTHOR_OURS)
        return true;
    const NameList names = names_in(chooser->arena, (const char *)text.data);
    LIST_EACH (const char *, name, names) {
        ask(chooser, *name);
        add_header(chooser, *name);
    }
    return true;
}

static void add_word(Arena *arena, NameList *words, const char *word)
{
    LIST_EACH (const char *, known, *words)
        if (strcmp(*known, word) == 0)
            return;
    *LIST_ADD(arena, words) = word;
}

/* A format that marks its bank is asked for by its CPU, which also picks the others' variants. */
static const char *word_for(const Format *format)
{
    return format->marks_bank ? format->cpu : format->name;
}

static bool read_word(Chooser *chooser, const char *word)
{
    Arena *arena = chooser->arena;
    NameList words = {0};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        add_word(arena, &words, layers[i].word);
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        add_word(arena, &words, switches[i].word);
    for (const Target *const *target = targets; *target; target++) {
        if (!is_pc_screen(*target))
            continue;
        for (const Format *const *format = (*target)->formats; *format; format++)
            add_word(arena, &words, word_for(*format));
        add_word(arena, &words, (*target)->name);
    }
    table_put(&chooser->words, word, 0);
    LIST_EACH (const char *, known, words)
        if (strcmp(*known, word) == 0)
            return true;
    *LIST_ADD(arena, &words) = NULL;
    work_error(chooser->work, (Place){0}, "the blitter has no layer, format or screen \"%s\"",
               word);
    return work_hint_choices(chooser->work, word, words.items);
}

/* ---- What that means on the game's screens ---- */

static const char *open_call(Arena *arena, const Target *screen)
{
    return arena_printf(arena, "spr_%s_open", screen->name);
}

static bool has_a_format(const Chooser *chooser, const Target *screen)
{
    for (const Format *const *format = screen->formats; *format; format++)
        if (has(&chooser->asked, (*format)->symbol) ||
            ((*format)->symbol_386 && has(&chooser->asked, (*format)->symbol_386)))
            return true;
    return false;
}

static bool is_game_screen(const Chooser *chooser, const Target *target)
{
    if (chooser->only)
        return target == chooser->only;
    return is_pc_screen(target) && (has(&chooser->words, target->name) ||
                                    has(&chooser->asked, open_call(chooser->arena, target)) ||
                                    has_a_format(chooser, target));
}

static void find_screens(Chooser *chooser)
{
    Arena *arena = chooser->arena;
    const Target *const *target = targets;
    do {
        if (is_game_screen(chooser, *target))
            *LIST_ADD(arena, &chooser->screens) = *target;
    } while (*++target);
    if (!chooser->screens.count)
        *LIST_ADD(arena, &chooser->screens) = targets[0];
}

static bool is_on_screens(const Chooser *chooser, const char *name)
{
    const EmbeddedFile *definer = any_definer(chooser, name);
    LIST_EACH (const Target *, screen, chooser->screens)
        if (definer && runtime_has_folder(*screen, definer->folder))
            return true;
    return false;
}

/* Asks for those of some calls that the screens have, and says whether there were any. */
static bool ask_calls(Chooser *chooser, const char *calls)
{
    const EmbeddedFile *header = find_blitter_file(calls);
    const NameList names = names_in(chooser->arena, header ? (const char *)header->text : calls);
    bool any = false;
    LIST_EACH (const char *, name, names) {
        if (is_on_screens(chooser, *name)) {
            ask(chooser, *name);
            any = true;
        }
    }
    return any;
}

static void ask_format(Chooser *chooser, const Format *format, bool by_dwords)
{
    for (; format; format = format->fallback) {
        ask(chooser, format->symbol);
        if (by_dwords && format->symbol_386)
            ask(chooser, format->symbol_386);
    }
}

static bool ask_formats(Chooser *chooser, const Target *screen, const char *word)
{
    bool any = false, by_dwords = false;
    for (const Format *const *format = screen->formats; *format; format++)
        by_dwords |= (*format)->marks_bank && has(&chooser->words, word_for(*format));
    for (const Format *const *format = screen->formats; *format; format++) {
        if (strcmp(word_for(*format), word) != 0)
            continue;
        if ((*format)->marks_bank)
            ask(chooser, (*format)->symbol);
        else
            ask_format(chooser, *format, by_dwords);
        any = true;
    }
    return any;
}

static bool ask_word(Chooser *chooser, const char *word)
{
    bool any = false;
    Buffer names = {.arena = chooser->arena};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        any |= strcmp(layers[i].word, word) == 0 && ask_calls(chooser, layers[i].calls);
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (strcmp(switches[i].word, word) == 0) {
            add_word(chooser->arena, &chooser->choice->macros, switches[i].macro);
            return true;
        }
    }
    LIST_EACH (const Target *, screen, chooser->screens) {
        any |= strcmp((*screen)->name, word) == 0 || ask_formats(chooser, *screen, word);
        buffer_printf(&names, "%s%s", names.size ? " or " : "", (*screen)->name);
    }
    if (any)
        return true;
    work_error(chooser->work, (Place){0}, "the blitter has no \"%s\" for %s", word,
               buffer_string(&names));
    return work_hint(chooser->work,
                     "leave it out, or name the screen that it is for with --target");
}

/* Pictures are the only thing that is drawn with no format. */
static bool can_draw(const Chooser *chooser)
{
    LIST_EACH (const Target *, screen, chooser->screens)
        if (has_a_format(chooser, *screen))
            return true;
    if (has(&chooser->asked, "spr_picture_draw"))
        return true;
    work_error(chooser->work, (Place){0}, "this blitter would have no format, and draw nothing");
    return work_hint(chooser->work,
                     "also name the .h that sprc build writes for the art, or a format such as %s",
                     chooser->screens.items[0]->formats[0]->name);
}

/* Where no file opens a screen, the game's own calls have not been seen. */
static void ask_basics(Chooser *chooser)
{
    LIST_EACH (const Target *, screen, chooser->screens) {
        const char *open = open_call(chooser->arena, *screen);
        if (has(&chooser->asked, open))
            continue;
        ask(chooser, open);
        ask_calls(chooser, basic_calls);
    }
}

static bool is_path(const char *part)
{
    return strpbrk(part, "./\\") != NULL;
}

bool choose_blitter(Work *work, const Target *target, PathList parts, BlitterChoice *choice)
{
    Arena *arena = work->arena;
    const Table empty = {.arena = arena};
    *choice = (BlitterChoice){.headers = empty};
    for (ProgramKind kind = 0; kind < PROGRAM_KINDS; kind++)
        choice->kinds[kind] = (KindChoice){kind, index_blitter(arena, kind), empty, empty};
    Chooser chooser = {work, arena, choice, target, empty, empty, {0}};
    bool valid = true;
    LIST_EACH (const char *, part, parts)
        valid &= is_path(*part) || read_word(&chooser, *part);
    LIST_EACH (const char *, part, parts)
        valid &= !is_path(*part) || read_game_file(&chooser, *part);
    if (!valid)
        return false;
    find_screens(&chooser);
    LIST_EACH (const char *, part, parts)
        valid &= is_path(*part) || ask_word(&chooser, *part);
    ask_basics(&chooser);
    add_headers(&chooser);
    return valid && can_draw(&chooser);
}
