/* All that differs between the two modes. Link vga.c or modex.c. */
#ifndef SCREEN_H
#define SCREEN_H

#include "sprscene.h"

enum { VIEW_WIDTH = 320, VIEW_HEIGHT = 200 };
enum { SHEET_WIDTH = 256, SHEET_HEIGHT = 16 }; /* of the surface that holds the tiles */

/* Sets the mode, and makes the setup's pages and the sheet. spr_vga_close undoes it. */
int screen_open(SprSceneSetup *setup, SprSurface *sheet);

/* Shows what the scene has drawn, at the next retrace. */
int screen_show(SprScene *scene);

#endif
