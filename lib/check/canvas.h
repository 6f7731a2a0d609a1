/* Draws a bank's frames with the blitter that ships, into memory that can be read back. */
#ifndef SPRC_CHECK_CANVAS_H
#define SPRC_CHECK_CANVAS_H

#include "bank/bank.h"

typedef struct Canvas {
    const Bank *bank;
    SprBank opened; /* the bank's, but for its head */
    uint8_t *head;  /* a copy, whose pitch decides whether code runs */
    HostSurface host;
    Rect area;       /* what it shows, measured from the origin of the frame that is drawn */
    uint8_t *pixels; /* an index for each, `stride` to a row */
    size_t stride, size;
    uint8_t *background; /* what each drawing starts from, laid out as the screen is */
    size_t screen_bytes;
    int32_t past_snap; /* added to x: the blitter must round it off again */
} Canvas;

/* Whether some piece is code, and whether every piece can be drawn clipped. */
typedef struct ViewTraits {
    bool has_code, clips;
    bool is_hardware; /* a chip shows it, alike at every x */
    int32_t phases;   /* the most that a piece stores */
    int32_t snap;     /* pixels from one position that it can be drawn at to the next */
} ViewTraits;

ViewTraits view_traits(const Bank *bank, const View *view);

/* How many bits a pixel of the bank's screen has. */
static inline unsigned pixel_depth(const Bank *bank)
{
    return bank->packing.planes ? (unsigned)bank->packing.planes * bank->packing.pixel_bits : 8;
}

static inline uint8_t pixel_ones(const Bank *bank)
{
    return (uint8_t)((1U << pixel_depth(bank)) - 1);
}

/* The widest surface that has the bank's pitch, in pixels. */
static inline int32_t pitch_pixels(const Bank *bank)
{
    return bank->pitch * bank->target->alignments;
}

/*
 * A canvas that shows `box`, with a border where there is room. With `runs_code`, code is run if a
 * surface of the bank's pitch could show the box; otherwise its fallback is drawn.
 * The box's left edge lies `alignment` pixels past a byte boundary, before it snaps to a multiple
 * of `snap`.
 */
Canvas canvas_new(Arena *arena, const Bank *bank, Rect box, bool runs_code, int32_t alignment,
                  int32_t snap);

/* All of a view's pieces, or a few in a row, for which a smaller canvas serves. */
typedef struct ViewPieces {
    uint32_t frame;
    unsigned flip;
    View view;
    uint32_t first_piece, piece_count;
} ViewPieces;

ViewPieces all_pieces(const Bank *bank, uint32_t frame, unsigned flip);

Rect pieces_box(const Bank *bank, const ViewPieces *pieces);

/* Above this many pixels, a frame of several pieces is not drawn on one canvas. */
enum { LARGE_CANVAS = 1 << 20 };

/* Where a point lies in `pixels`. */
static inline size_t canvas_at(const Canvas *canvas, int32_t x, int32_t y)
{
    return (size_t)(y - canvas->area.y) * canvas->stride + (size_t)(x - canvas->area.x);
}

/* The background starts as zeros. These pixels are laid out as the canvas's own. */
void canvas_set_background(Canvas *canvas, const uint8_t *pixels);
void canvas_invert_background(Canvas *canvas);

/*
 * Draws within `clip`, on a fresh copy of the background. Returns the blitter's result;
 * `host.fault` is set if code misbehaved.
 */
int canvas_draw(Canvas *canvas, const ViewPieces *pieces, Rect clip);

/* The pixels that a flip of a frame puts on the screen, untrimmed. Null pixels after an error. */
Picture drawn_picture(Work *work, const Bank *bank, uint32_t frame, unsigned flip);

/*
 * The same, but only what lies in `box`, which is measured from the origin. The trimmed box's left
 * edge is `alignment` pixels past a byte boundary.
 */
Picture drawn_picture_in(Work *work, const Bank *bank, uint32_t frame, unsigned flip,
                         int32_t alignment, Rect box);

/* Each frame of a bank's tilesets, by its number in the bank. Null after an error. */
const Picture *drawn_tiles(Work *work, const Bank *bank);

/* A layer's `cells`, from those pictures. Its box is in pixels from the map's top left. */
Picture drawn_layer(Arena *arena, const Bank *bank, const Picture *tiles, const Map *map,
                    const MapLayer *layer, Rect cells);

#endif
