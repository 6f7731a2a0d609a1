/* The formats of a byte a pixel. Mode 13h has them as they are, and Mode X for each plane. */
#ifndef SPRROWS_H
#define SPRROWS_H

#include "sprinner.h"

/* The `valid` of spans, and of bare spans. */
int spr_spans_valid(const SprPayload *payload);
int spr_bare_spans_valid(const SprPayload *payload);

/* The portable `draw` of each. */
void spr_draw_solid(const SprJob *job);
void spr_draw_indexed(const SprJob *job);
void spr_draw_mask(const SprJob *job);
void spr_draw_xor(const SprJob *job);
void spr_draw_spans(const SprJob *job);
void spr_draw_bare_spans(const SprJob *job);

#endif
