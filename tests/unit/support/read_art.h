#ifndef READ_ART_H
#define READ_ART_H

#include "base/work.h"

/* Reads a file of art, and builds nothing from it. */
bool art_file_is_read(Work *work, const char *path);

#endif
