/* Makes bcc look to the blitter like gcc-ia16's tiny model, which has the same int and calls. */
#include <dos.h>
#include <string.h>

#undef __BCC__
#define __ia16__ 1
#define const
#define __attribute__(list)
#define __asm__(read_ds) segment = __get_ds()
#define offsetof(type, field) ((unsigned)&((type *)0)->field)
