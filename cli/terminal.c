/* What standard error gets only when it is a terminal: colour, and a progress line. */
#include "cli.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { QUIET_MS = 500, REDRAW_MS = 100, BAR_WIDTH = 20 };

static long long next_draw_ms;
static bool line_is_shown;

static bool wants_escapes(void)
{
    const char *kind = getenv("TERM");
    return !(kind && strcmp(kind, "dumb") == 0) && takes_escapes();
}

void set_style(Style style)
{
    static const char *const escapes[] = {[STYLE_PLAIN] = "\033[0m",
                                          [STYLE_PLACE] = "\033[1m",
                                          [STYLE_ERROR] = "\033[1;31m",
                                          [STYLE_NOTE] = "\033[1;36m",
                                          [STYLE_HINT] = "\033[36m"};
    const char *refused = getenv("NO_COLOR");
    if (!(refused && *refused) && wants_escapes())
        fputs(escapes[style], stderr);
}

static long long now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

bool start_progress(void)
{
    next_draw_ms = now_ms() + QUIET_MS;
    return wants_escapes();
}

void clear_progress(void)
{
    if (!line_is_shown)
        return;
    fputs("\r\033[K", stderr);
    fflush(stderr);
    line_is_shown = false;
}

void show_progress(void *context, const char *stage, size_t done, size_t total)
{
    static const char bar[BAR_WIDTH + 1] = "####################";
    (void)context;
    if (!stage) {
        clear_progress();
    } else if (now_ms() >= next_draw_ms) {
        next_draw_ms = now_ms() + REDRAW_MS;
        line_is_shown = true;
        fprintf(stderr, "\r%-9s [%-*.*s] %3d%%\033[K", stage, BAR_WIDTH,
                (int)(done * BAR_WIDTH / total), bar, (int)(done * 100 / total));
        fflush(stderr);
    }
}
