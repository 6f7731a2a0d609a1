/* Apart from test.h, whose Art is not the library's. */
#include "read/art/art.h"

#include "read_art.h"

bool art_file_is_read(Work *work, const char *path)
{
    Art art = {.path = path};
    return art_read(work, &art);
}
