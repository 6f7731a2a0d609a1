/* What the blitter's Mode X files share. */
#ifndef SPRPLANE_H
#define SPRPLANE_H

#include "sprmodex.h"
#include "sprrows.h"
#include "sprvideo.h"

#define SPR_PLANE_BYTES 0x10000L

extern const SprAreas spr_plane_areas;
extern SprSurface spr_video_memory;          /* all of it */
extern int spr_modex_lines, spr_modex_pitch; /* of what a page shows; 0 before Mode X is set */
extern int spr_modex_panel_lines;            /* the rest of the screen, shown from address 0 */

enum { SPR_CRTC = 0x3D4 };

/* Writes a register whose index goes to `port`, and its value to the next. */
void spr_set_register(unsigned port, unsigned index, unsigned value);

/* spr_modex_open, with the memory of a panel left free below the pages. */
int spr_open_pages(int lines, int panel_lines, SprSurface *pages, int count, int width, int height);

/* Whether a payload is combs, each of which is `valid`. */
int spr_combs_valid(SprValid valid, const SprPayload *payload);

int spr_mask_combs_valid(const SprPayload *payload);

/* The portable `draw` of each format. */
void spr_draw_solid_combs(const SprJob *job);
void spr_draw_indexed_combs(const SprJob *job);
void spr_draw_mask_combs(const SprJob *job);
void spr_draw_xor_combs(const SprJob *job);
void spr_draw_spans_combs(const SprJob *job);
void spr_draw_bare_spans_combs(const SprJob *job);

/* ---- What spr16mx.c supplies in 16-bit programs, and sprxport.c elsewhere ---- */

/* Finishes a Mode X surface whose pixels are set. */
int spr_shape_planes(SprSurface *surface, int width, int height, int pitch);

/* Makes a surface that starts `offset` bytes into each plane of video memory, and the reverse. */
int spr_video_surface(SprSurface *surface, unsigned offset, int width, int height, int pitch);
unsigned spr_video_offset(const SprSurface *surface);

/* Shows video memory from byte `start`, less its first `pixels`, and waits until that holds. */
void spr_show_from(unsigned start, unsigned pixels);

void spr_write_port(unsigned port, unsigned value);

/* Outside DOS: makes the model's planes the video memory, shown from their start. */
void spr_reset_model(void);

#endif
