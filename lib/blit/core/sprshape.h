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

#ifndef SPR_REAL_MODE
/* Finds what shows of a frame. If nothing does, it has no rows. */
int spr_locate(SprSaved *place, const SprSurface *surface, const SprBank *bank, unsigned frame,
               int x, int y, unsigned flip);

/* Both `to` and `from` start at the first byte that shows of the shape's box. */
void spr_copy_shape(const SprSaved *place, int target, const SprRows *to, const SprRows *from);
#endif

#endif
