/* A picture by its file's name. */
#include "sprpict.h"

#include "sprinner.h"

#ifdef SPR_HAS_FILES
int spr_picture_open(SprPicture *picture, const char *path, SprByte SPR_FAR *memory,
                     unsigned capacity)
{
    int result = spr_open_file(&picture->file, path);
    spr_close(&picture->colours);
    if (result == SPR_OK)
        result = spr_picture_start(picture, memory, capacity, spr_read_file, &picture->file);
    if (result != SPR_OK)
        spr_picture_close(picture);
    return result;
}

void spr_picture_close(SprPicture *picture)
{
    spr_close_file(&picture->file);
    picture->result = SPR_NOT_OPEN;
}
#endif
