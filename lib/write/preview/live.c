/*
 * A page that follows later builds. A page that is opened as a file can't read files, but it can
 * load scripts. So beside it lies a script of one line, its beacon, which gives the checksum of the
 * newest page. The page loads that over and over, and reloads when the checksum is not its own.
 *
 * All of this is in live.html, which goes at the end of an ordinary page, with the build's errors.
 * After a failed build, that ordinary page is the one that is on the disk already.
 */
#include "write/files/stamp.h"
#include "write/preview/preview.h"
#include "write/preview/template.h"

#include <string.h>
#include <sys/stat.h>

/* As the command line prints it. */
static void add_error(Buffer *out, const SprcDiagnostic *error)
{
    buffer_text(out, error->file ? error->file : "sprc");
    if (error->line)
        buffer_printf(out, ":%d", error->line);
    if (error->column)
        buffer_printf(out, ":%d", error->column);
    if (error->place)
        buffer_printf(out, ": %s", error->place);
    buffer_printf(out, ": error: %s", error->message);
    if (error->pixel && error->pixel->count > 1)
        buffer_printf(out, " (%zu such pixels)", error->pixel->count);
    if (error->hint)
        buffer_printf(out, "\n  %s", error->hint);
    buffer_text(out, "\n");
}

static const char *errors_text(const Work *work)
{
    Buffer out = {.arena = work->arena};
    for (size_t i = 0; i < work->problem_count && i < SPRC_MAX_DIAGNOSTICS; i++)
        add_error(&out, &work->problems[i].diagnostic);
    if (work->problem_count > SPRC_MAX_DIAGNOSTICS)
        buffer_printf(&out, "There are more errors than these %d.\n", SPRC_MAX_DIAGNOSTICS);
    return buffer_string(&out);
}

const char *beacon_path(Arena *arena, const char *page_path)
{
    return arena_printf(arena, "%s.js", page_path);
}

/* `page` ends with a NUL. What comes from the art has no "<" in it, so it can't mislead this. */
static Bytes before_live_part(Bytes page)
{
    const char *start = (const char *)page.data, *end = strstr(start, "<details id=\"errors\"");
    end = end ? end : strstr(start, "</body>");
    return (Bytes){page.data, end ? (size_t)(end - start) : page.size};
}

void add_live_page(Arena *arena, const char *path, Bytes page, const char *errors,
                   OutputFiles *files)
{
    const Bytes kept = before_live_part(page);
    const char *checksum = arena_printf(arena, "%08x", text_checksum(errors, kept));
    Buffer out = {.arena = arena}, line = {.arena = arena};
    buffer_add(&out, kept.data, kept.size);
    add_template(
        &out, "live.html",
        (TemplateWord[]){{"errors", html_escaped(arena, errors)}, {"checksum", checksum}, {0}});
    buffer_printf(&line, "newestPageIs(\"%s\"); // " GENERATED_BY ".\n", checksum);
    /* The page is moved in first, so that it is there when the beacon tells of it. */
    *LIST_ADD(arena, files) = (OutputFile){.path = path, .bytes = buffer_bytes(&out)};
    *LIST_ADD(arena, files) =
        (OutputFile){.path = beacon_path(arena, path), .bytes = buffer_bytes(&line)};
}

/* The page that is there, if it is as sprc wrote it; or else a blank one. */
static Bytes last_page(Arena *arena, const char *path)
{
    /* This has no observer, since a watcher that was told of the page would never rest. */
    Work unobserved = {.arena = arena};
    struct stat status;
    Bytes page;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        file_read(&unobserved, arena, path, (Place){0}, &page) &&
        text_stamp(arena, "", page, "<!-- ", " -->\n") == STAMP_INTACT)
        return page;
    Buffer blank = {.arena = arena};
    add_template(&blank, "blank.html", (TemplateWord[]){{0}});
    buffer_string(&blank);
    return buffer_bytes(&blank);
}

void add_failed_page(const Work *work, const char *path, OutputFiles *files)
{
    add_live_page(work->arena, path, last_page(work->arena, path), errors_text(work), files);
}
