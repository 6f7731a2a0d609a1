#ifndef SPRC_READ_PNG_FILE_H
#define SPRC_READ_PNG_FILE_H

#include "base/buffer.h"
#include "model/sheet.h"

/* The samples as they are stored, with no gamma applied. Null after an error. */
Sheet *png_file_read(Work *work, const char *path, Bytes file);

#endif
