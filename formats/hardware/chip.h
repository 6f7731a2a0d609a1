/*
 * What the sprite chips share. place.c settles the bank's palettes, has each figure covered in a
 * few ways, and keeps the best. A chip's own file says which pens draw a figure, and packs them.
 */
#ifndef SPRC_HARDWARE_CHIP_H
#define SPRC_HARDWARE_CHIP_H

#include "format.h"
#include "model/model.h"

/* A bit for each index. None of these machines has more than 64. */
typedef uint64_t Colours;

enum { MAX_INDICES = 64, PALETTES = 4, PALETTE_COLOURS = 3, PALETTE_STRIDE = 4 };

static inline Colours colour_bit(unsigned index)
{
    return index < MAX_INDICES ? (Colours)1 << index : 0;
}

int32_t count_bits(uint64_t bits);
Colours colours_in(const Picture *picture);

/* One way for the chip to show an entry. */
typedef struct Pen {
    uint8_t indices[SPR_CHIP_COLOURS]; /* for each pixel value from 1, or SPR_UNSET */
    EntryStyle style;
    Point dot;   /* the screen pixels that one of its pixels takes */
    Point phase; /* dots start this far before the figure's top left */
    Point size;  /* of an entry, on the screen */
} Pen;

/* A pen for entries of this size, with single dots and these `count` values from 1. */
Pen pen_new(Point size, const uint8_t *indices, size_t count);
Colours pen_colours(const Pen *pen);

typedef struct Entry {
    Rect box;
    EntryStyle style;
    Picture values; /* one for each dot; 0 is clear */
} Entry;

/* Front first. */
typedef LIST(Entry) Entries;

typedef struct Chip Chip;

/* What is to be covered. */
typedef struct Figure {
    Arena *arena;
    const Chip *chip;
    const ChipSetup *setup;
    Picture picture;    /* trimmed, and not empty */
    const Rect *window; /* the box of every entry; null leaves that to the cutter */
    bool spendthrift;   /* the thrifty way has proved to be past a limit */
} Figure;

/* Entries so far, and a flag for each pixel that they show. Later ones go behind. */
typedef struct Cover {
    Entries entries;
    uint8_t *shown;
} Cover;

Cover cover_new(const Figure *figure);

/* Adds entries for what is left of the `needed` colours. They show the pen's others too. */
void cover_with(const Figure *figure, Cover *cover, const Pen *pen, Colours needed);

/* Uses the pens in turn, each for the colours that no later one has. */
void cover_in_turn(const Figure *figure, Cover *cover, const Pen *pens, size_t count);

/* Shows each pixel in the first of these boxes that holds it. */
Entries cover_windows(const Figure *figure, const Rect *boxes, size_t count);

/* The boxes that the cutter, or a grid with a corner at `corner`, gives the whole silhouette. */
typedef LIST(Rect) Boxes;
Boxes silhouette_boxes(const Figure *figure);
Boxes grid_boxes(const Figure *figure, Point corner);

/* Appends `bits` bits of each value of a row, from bit `plane` up, leftmost first. */
void pack_row(const Picture *values, int32_t y, unsigned plane, unsigned bits, Buffer *out);

/* The bank's figures, from which its palettes are chosen. */
typedef struct Survey {
    Work *work;
    const Model *model;
    const Picture *figures; /* one for each frame; empty if it has no entries */
    Colours colours;        /* of them all */
    Colours others;         /* those of sprites in other formats */
} Survey;

struct Chip {
    const char *name;
    Point size;         /* of an entry; a height of 0 is free */
    int32_t tall;       /* another height that all entries can have; or 0 */
    int32_t stretch;    /* how many times as wide or high an entry can be */
    int32_t line_slots; /* entries on one scanline */
    int32_t slots;      /* entries in all; 0 if they can be used again further down */
    int32_t rest;       /* the lines that a slot needs between two entries */
    int32_t colours;    /* the most in a bank */
    int32_t patterns;   /* how many it can number at once; 0 if there is no such limit */
    bool flips;         /* it mirrors patterns */
    bool by_windows;    /* `draw` needs a window */

    /* Where each of the lists of "sprite-palettes" goes in ChipSetup.colours. */
    int32_t lists, list_colours, first_register;
    bool one_long_list; /* or a single list can fill every register */

    /* Fills in the registers. `given` says that the spec has done so. */
    void (*choose_colours)(const Survey *survey, bool given, ChipSetup *setup);
    Colours always; /* the colours that need no register */
    Entries (*draw)(const Figure *figure);
    /* If set: whether the entries on one line can each have a slot with their colours. */
    bool (*line_fits)(const EntryStyle *styles, size_t count);
    void (*pack)(const Entry *entry, Buffer *out);
};

static inline Point entry_size(const Figure *figure)
{
    return (Point){figure->chip->size.x, figure->setup->entry_height};
}

extern const TargetKey sprite_palettes_key;

/* The `place` of a Format that has a chip. */
bool place_entries(const Placement *placement);

/* One flip of a frame of entries, or the parts of a composite. */
typedef struct Demand {
    int32_t slots;     /* in all */
    int32_t peak;      /* the most on a line */
    int32_t peak_line; /* the first line that is past the limit, or else that has the most */
    bool lines_fit, fits;
} Demand;

Demand demand_of(Arena *arena, const Chip *chip, const Entries *entries);

/* Each returns false after an error that names the frame and the limit. */
bool check_size(Work *work, const Figure *figure, const Sprite *sprite, uint32_t frame);
bool check_demand(Work *work, const Chip *chip, const ChipSetup *setup, Demand demand,
                  const Sprite *sprite, uint32_t frame);

/* A frame as the place of an error, with a pixel of it, which is measured from the origin. */
Place frame_place(Work *work, const Sprite *sprite, uint32_t frame, const Point *pixel);

/* Fills in the setup from the spec and the art. False if some colour can't be shown. */
bool settle_setup(const Chip *chip, const Survey *survey, ChipSetup *setup);

/*
 * Four palettes of three that hold all of up to 12 colours, and suit these figures. A cell costs
 * a slot for each palette that it needs, but never more than `dearest`.
 */
void choose_palettes(const Survey *survey, Point cell, int32_t dearest, Colours colours,
                     Colours palettes[PALETTES]);

/* Writes a palette's colours in the order in which the art first shows them. */
void order_palette(const Survey *survey, Colours palette, uint8_t *indices);

/* The fewest of the palettes that hold a set of colours, as bits; 0 if they can't. */
unsigned palettes_for(const Colours palettes[PALETTES], Colours colours);

#endif
