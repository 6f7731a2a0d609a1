/*
 * sprpict: a picture goes from its file to the screen, a little at a time. See sprload(3).
 *
 *     static SprByte memory[SPR_PICTURE_BYTES];
 *     static SprPicture title;
 *     spr_picture_open(&title, "TITLE.SPR", memory, sizeof memory);
 *     spr_set_palette(&title.colours);
 *     spr_picture_draw(&title, &screen, 0, 0, 0);
 *     spr_picture_close(&title);
 */
#ifndef SPRPICT_H
#define SPRPICT_H

#include "sprinput.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Memory enough for a bank of up to a dozen full screens, and nothing else. */
#define SPR_PICTURE_BYTES (SPR_PICTURE_PART + 2560U)

typedef struct SprPicture {
    SprBank
        colours; /* a bank with no frames, for the palette's calls. It lasts as the memory does */
    /* The rest is private. */
    SprInput input;
    SprFile file;
    int result;              /* the first error; once there is one, nothing more is read */
    SprByte SPR_FAR *memory; /* the tables that are kept, and then one part after another */
    unsigned capacity, kept;
    SprData next; /* in the latest part */
    unsigned unread;
    unsigned long sums; /* the checksum so far */
    SprData views;
    unsigned slots, view_count, frame_count;
} SprPicture;

/* Reads a .spr file as far as its colours and its tables. If that fails, it closes the file. */
int spr_picture_open(SprPicture *picture, const char *path, SprByte SPR_FAR *memory,
                     unsigned capacity);

/* The same from any source, which must last until the picture has been drawn. */
int spr_picture_start(SprPicture *picture, SprByte SPR_FAR *memory, unsigned capacity, SprRead read,
                      void *source);

/* Reads the rest, and draws a frame with its origin at x, y. It serves once for each opening. */
int spr_picture_draw(SprPicture *picture, const SprSurface *surface, unsigned frame, int x, int y);

/* Closes the file of spr_picture_open. */
void spr_picture_close(SprPicture *picture);

#ifdef __cplusplus
}
#endif

#endif
