/* How the host asks the 16-bit driver to make a call. C89, and laid out alike by every compiler. */
#ifndef MAILBOX_H
#define MAILBOX_H

#include "sprreal.h"

#define MAILBOX_MAGIC "MAILBOX"
#define MAX_BLOCKS 256
#define MAX_ITEMS 12 /* of a list. They follow the four arguments */

enum {
    OPEN_BLOB, /* size, as two halves */
    OPEN_BLOCKS,
    SURFACE_AT, /* segment, width, height, pitch */
    CLIP,       /* x, y, width, height */
    PALETTE_ID, /* two halves */
    DRAW,       /* frame, x, y, flip */
    DRAW_LIST,  /* count */
    FILL,       /* colour */
    COPY_FROM,  /* as SURFACE_AT */
    VGA_OPEN,
    VGA_WAIT,
    VGA_CLOSE,
    SET_PALETTE,
    SWAP,      /* the surface with the other one */
    RECT,      /* x, y, width, height */
    COPY_RECT, /* x, y: that rectangle of the other surface */

    /* Only in a driver that is built with MODEX. */
    MODEX_OPEN, /* lines, pages, width, height */
    PAGE,       /* number */
    OFFSCREEN,  /* width, height */
    RELEASE,
    SHOW, /* x, y */

    /* Only with -DCGA or -DEGA. */
    CARD_OPEN /* that card's screen, as if it showed the open bank's palette */
};

/* Only with -DFADER. */
enum {
    PALETTE_OPEN = 48,
    FADE,  /* level, red, green, blue */
    CYCLE, /* first, count, steps */
    PALETTE_SHOW
};

/* Only with -DLOADER. */
enum {
    EXPAND = 56,    /* a part's segment and offset, and where in it a block starts and ends */
    EXPAND_PLAINLY, /* the last two, in the driver's memory */
    LOAD_FILE,      /* the capacity, as two halves */
    SHOW_PICTURE    /* x, y */
};

/* Only with -DERASER. */
enum {
    ERASE = 64, /* as DRAW */
    SAVE,
    ERASE_LIST, /* count */
    RESTORE,    /* count */
    ERASER_SET  /* target, pitch, height, paragraphs of room. Mode X is for good. */
};

/* Where it keeps its surface, background and room. On Mode X, each stands for one plane. */
#define ERASER_SCREEN 0xB000U
#define ERASER_BACKGROUND 0xC000U
#define ERASER_ROOM 0xD000U
#define ERASER_RECORDS 8
#define CARD_ROOM 2000 /* with -DCGA or -DEGA too, ERASER_SET only makes a stack of this size */

/* Only with -DSTAGE. */
enum {
    STAGE_SET = 96, /* way, objects: empties the stage */
    STAGE_LIMITS,   /* the greatest x and y, and the frames of the cast */
    STAGE_SHAPE,    /* frame, width, height, the offset of its run lists */
    STAGE_ADD,      /* x, y, and the speed along each */
    STAGE_FRAME,
    STAGE_SHOW,  /* presents or flips; or with an argument of 1, copies the whole back buffer */
    STAGE_VIEW,  /* pages, and the view's width and height: an empty scene that can scroll */
    STAGE_SCROLL /* x, y: moves the camera so far, and draws and shows a frame */
};

/* Ways to play a scene. */
enum { USUAL, BY_TILES, BY_BACKGROUND, BY_SAVING, BUFFERED /* by tiles, in mode 13h */ };

#define STAGE_OBJECTS 128
#define STAGE_CAST 8
#define STAGE_TILE 16
#define STAGE_TILE_KINDS 2
#define STAGE_FRAME_MS 14
/* Object i plays animation i % cast, whose step s shows frame (i + s) % cast for this long. */
#define STAGE_STEP_MS(animation) (60 + 10 * (animation))

/* Segments. On Mode X, the background and the room follow the page in video memory. */
#define STAGE_RUN_LISTS 0x9000U
#define STAGE_BACKGROUND 0xB000U
#define STAGE_ROOM 0xC000U
#define STAGE_ROOM_END 0xF000U

/* Only with -DLEVEL, whose bank has one map, and the objects' picture as frame 0. */
enum {
    LEVEL_SET = 112, /* pages, layers to show, tiles on the sheet. With no layers, an SprMap */
    LEVEL_FRAME      /* x, y, ms: moves the camera and the time on, and draws and shows a frame */
};

#define LEVEL_OBJECTS 20
/* Where an object is in the view. */
#define LEVEL_X(object, frame) (10 + (object) % 5 * 55 + (frame) % 40)
#define LEVEL_Y(object, frame) (10 + (object) / 5 * 45 + (frame) % 8)

/* Only with -DRACE. */
enum {
    RACE_OPEN = 128,
    RACE_PLACE, /* width, x, y, height: the lists' items start there, a pixel apart */
    RACE_DRAW,  /* from here on, as DRAW */
    RACE_ERASE,
    RACE_SAVE,
    RACE_RESTORE,
    RACE_DRAW_LIST, /* of frames 0 and 1 in turn, as in the other lists and the text */
    RACE_DRAW_RUN,  /* a list of frame 0 alone */
    RACE_ERASE_LIST,
    RACE_TEXT
};
#define RACE_OWN 16 /* added to one of those calls, asks for the game's own */

#define RACE_ITEMS 16  /* in a list, and in a line of text */
#define RACE_GLYPH 'A' /* frame 0's, and the next is frame 1's */

/* Segments. On Mode X, the background is the second page. */
#define RACE_ROUTINE 0x9000U
#define RACE_BACKGROUND 0xB000U

/* The driver pauses whenever it writes `result`: before each call, and after it. */
typedef struct Mailbox {
    char magic[8];
    SprWord result, request;
    SprWord int_bytes, pointer_bytes;
    SprWord near_memory; /* `memory` as a near pointer, or 0 if data is far */
    SprWord paragraphs;  /* of `memory` */
    SprAddress memory, blocks, arguments, bank, surface;
    SprAddress draw; /* with no segment if it is a near call */
} Mailbox;

#endif
