/*
 * sprmodex: the VGA's Mode X, for banks built with --target modex. See sprblit(3).
 *
 *     SprSurface pages[2];
 *     spr_modex_open(240, pages, 2, 320, 240);
 *     for (hidden = 1; playing; hidden = !hidden) {
 *         spr_draw(&pages[hidden], &bank, HERO_WALKER, x, y, 0);
 *         spr_modex_show(&pages[hidden], 0, 0);
 *     }
 *     spr_vga_close();
 */
#ifndef SPRMODEX_H
#define SPRMODEX_H

#include "sprblit.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SPR_MODEX_WIDTH 320 /* of what is shown */

/*
 * Sets Mode X with 200 or 240 `lines`, clears video memory, and makes `count` pages, each at least
 * as large as the screen. The first is shown. All surfaces together have 262,144 pixels.
 */
int spr_modex_open(int lines, SprSurface *pages, int count, int width, int height);

/*
 * The same, but the screen's last `panel_lines` always show `panel`, which neither flips nor
 * scrolls. Pages are shown above it, and need be only as high as that part.
 */
int spr_modex_open_split(int lines, SprSurface *panel, int panel_lines, SprSurface *pages,
                         int count, int width, int height);

/* Takes a surface from the video memory that is left, for tiles or a background. */
int spr_modex_offscreen(SprSurface *surface, int width, int height);

/* Gives back an off-screen surface, and every one that was taken after it. */
void spr_modex_release(const SprSurface *surface);

/*
 * Shows a page from its pixel x, y, or as near as it reaches. It returns in the retrace, when the
 * page that was shown before is free to draw on.
 */
int spr_modex_show(const SprSurface *page, int x, int y);

#ifndef SPR_DOS
/* Reads what the model shows: SPR_MODEX_WIDTH indices for each line. */
void spr_modex_shown(SprByte *pixels);
#endif

#ifdef __cplusplus
}
#endif

#endif
