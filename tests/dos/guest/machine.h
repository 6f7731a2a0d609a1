/* The little that test programs need from DOS, the same under every compiler. */
#ifndef MACHINE_H
#define MACHINE_H

#include "sprblit.h"

/* Calls that camera.asm answers. */
#define CAMERA_SHOOT 0xCA00U
#define CAMERA_BACKDROP 0xCA01U

/* INT 10h. */
void video_call(unsigned ax);

/* Prints a line. */
void say(const char *text);

/* Returns a handle to read from, or -1. */
int file_open(const char *name);

/* An SprRead, whose source points to a handle. */
unsigned file_read(void *source, SprByte SPR_FAR *to, unsigned count);

/* Memory that is never given back, or null. It can pass 64 KB where pointers can. */
SprByte SPR_FAR *memory_take(unsigned long size);

#endif
