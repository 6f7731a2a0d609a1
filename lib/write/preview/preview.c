/* The kinds of preview. */
#include "write/preview/preview.h"

typedef Bytes (*Renderer)(Work *work, const Bank *bank, const char *title);

static const struct {
    SprcKind name;
    Renderer render;
} kinds[] = {{{".png", false}, render_contact_sheet}, {{".html", true}, render_page}};

const SprcKind *sprc_preview_kind(size_t index)
{
    return index < COUNT_OF(kinds) ? &kinds[index].name : NULL;
}

static Renderer renderer_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (path_has_ending(path, kinds[i].name.ending))
            return kinds[i].render;
    return NULL;
}

bool previews_accepted(Work *work, const char *const *paths, size_t count)
{
    const size_t errors_before = work->errors;
    for (size_t i = 0; i < count; i++) {
        if (renderer_of(paths[i]))
            continue;
        work_error(work, place_in(paths[i]), "its name doesn't say what to write");
        work_hint(work, "end it with .png for a contact sheet, or .html for a page that plays");
    }
    return pipes_accepted(work, paths, count, NULL) && work->errors == errors_before;
}

bool render_previews(Work *work, const Bank *bank, const char *title, const char *const *paths,
                     size_t count, OutputFiles *files)
{
    for (size_t i = 0; i < count; i++) {
        const Bytes bytes = renderer_of(paths[i])(work, bank, title);
        if (!bytes.data)
            return false;
        *LIST_ADD(work->arena, files) = (OutputFile){.path = paths[i], .bytes = bytes};
    }
    return true;
}
