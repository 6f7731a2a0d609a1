/* The numbered files of --split: what they are called, and which ones earlier runs left over. */
#ifndef SPRC_WRITE_PARTS_H
#define SPRC_WRITE_PARTS_H

#include "write/write.h"

/* A line for near the top of each part, which tells later runs whose it is; or null. */
const char *part_mark(Arena *arena, const char *main_path);

/* Adds a part of the C file at `main_path`. Their numbers count from 1. */
void add_part(const Rendering *rendering, const char *main_path, size_t number, Bytes text);

/* Adds the parts that earlier runs made. Any that is no output would define arrays twice. */
void add_stale_parts(Work *work, const char *main_path, OutputFiles *stale);

#endif
