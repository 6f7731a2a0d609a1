/* All that differs between the two modes. Link vga.c or modex.c. */
#ifndef SCREEN_H
#define SCREEN_H

#include "sprpal.h"
#include "sprscene.h"

enum { SCREEN_HEIGHT = 200, PANEL_HEIGHT = 16 };
enum { VIEW_WIDTH = 320, VIEW_HEIGHT = SCREEN_HEIGHT - PANEL_HEIGHT };
enum { SHEET_WIDTH = 256, SHEET_HEIGHT = 48 }; /* of the surface where the scene keeps tiles */

/* Sets the mode for a picture that fills the screen. spr_vga_close undoes this, or the next. */
int screen_open_still(SprSurface *still);

/*
 * Sets the mode for a level, and makes the setup's pages and the sheet. The clip rectangle of
 * `panel` is what shows below the view.
 */
int screen_open(SprSceneSetup *setup, SprSurface *sheet, SprSurface *panel);

/* Shows what the scene has drawn, in these colours, at the next retrace. */
int screen_show(SprScene *scene, SprPalette *palette);

#endif
