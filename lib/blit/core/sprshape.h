/* What erasing and saving share. */
#ifndef SPRSHAPE_H
#define SPRSHAPE_H

#include "sprerase.h"
#include "sprinner.h"

/* Of a view whose origin is `alignment` pixels past a byte boundary. 0 if the bank has none. */
unsigned spr_shape_slot(const SprBank *bank, unsigned frame, unsigned flip, unsigned alignment);

/* Finds that shape, or says why there is none. */
int spr_shape(const SprBank *bank, unsigned frame, unsigned flip, unsigned alignment,
              SprData *shape);

/* Outside DOS. Both `to` and `from` start at the first byte that shows of the shape's box. */
struct SprRows;
void spr_copy_shape(const SprSaved *place, int screen, const struct SprRows *to,
                    const struct SprRows *from);

/* The bytes of a plane from a surface's first pixel to its last. */
unsigned long spr_surface_bytes(const SprSurface *surface);

/* Returns how many records a stack has, and gives its bytes of room. */
unsigned spr_measure_saves(const SprSaves *saves, unsigned long *room);

#endif
