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

static bool is_page_file(const char *path)
{
    return renderer_of(path) == render_page && !sprc_is_piped(path);
}

bool render_previews(Work *work, const Bank *bank, const char *title, const Previews *previews,
                     OutputFiles *files)
{
    for (size_t i = 0; i < previews->count; i++) {
        const char *path = previews->paths[i];
        const Bytes bytes = renderer_of(path)(work, bank, title);
        if (!bytes.data)
            return false;
        if (is_page_file(path) && previews->live) {
            add_live_page(work->arena, path, bytes, "", files);
            continue;
        }
        *LIST_ADD(work->arena, files) = (OutputFile){.path = path, .bytes = bytes};
        if (is_page_file(path))
            *LIST_ADD(work->arena, files) =
                (OutputFile){.path = beacon_path(work->arena, path), .stale = true};
    }
    return true;
}

void render_failure(const Work *work, const Previews *previews, OutputFiles *files)
{
    for (size_t i = 0; i < previews->count; i++)
        if (is_page_file(previews->paths[i]))
            add_failed_page(work, previews->paths[i], files);
}
