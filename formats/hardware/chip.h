/*
 * What the sprite chips share. A machine describes its chip with a Chip, and place.c does the rest:
 * it settles the colour registers (palettes.c), has each frame's figure covered with entries in a
 * few ways (cover.c), and keeps the best that the chip can show (limits.c). If it can show none,
 * strays.c looks for the pixel that is to blame.
 */
#ifndef SPRC_HARDWARE_CHIP_H
#define SPRC_HARDWARE_CHIP_H

#include "colours.h"
#include "target.h"

typedef struct Chip Chip;

enum { MAX_PALETTES = 8 };

typedef struct Palettes {
    int32_t count, colours; /* how many palettes, and how many colours each has beside clear */
    ColourSet sets[MAX_PALETTES]; /* what they hold; empty in a description */
} Palettes;

/* ---- Covering a figure ---- */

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
ColourSet pen_colours(const Pen *pen);

typedef struct ChipEntry {
    Rect box;
    EntryStyle style;
    Picture values; /* one for each dot; 0 is clear */
} ChipEntry;

/* Front first. */
typedef LIST(ChipEntry) ChipEntries;

/* What is to be covered. */
typedef struct ChipFigure {
    Arena *arena;
    const Chip *chip;
    const ChipSetup *setup;
    Picture picture;    /* trimmed, and not empty */
    const Rect *window; /* the box of every entry; null leaves that to the cutter */
    Picture values;     /* if it is drawn by index: its pixels as they were drawn; or no pixels */
    int32_t palette;    /* then: the one that it has chosen */
    uint8_t own_colour; /* that palette's, if it has shared ones too; or SPR_UNSET */
    bool is_retry;      /* the first cover was past a limit: trade entries for freer channels */
} ChipFigure;

/* Entries so far, and a flag for each pixel that they show. Later ones go behind. */
typedef struct Cover {
    ChipEntries entries;
    uint8_t *shown;
} Cover;

Cover cover_new(const ChipFigure *figure);

/* Adds entries for what is left of the `needed` colours. They show the pen's others too. */
void cover_with(const ChipFigure *figure, Cover *cover, const Pen *pen, ColourSet needed);

/* Uses the pens in turn, each for the colours that no later one has. */
void cover_in_turn(const ChipFigure *figure, Cover *cover, const Pen *pens, size_t count);

Pen pen_of_palette(const ChipFigure *figure, int32_t palette);

/* The `draw` of a chip on which each entry has one of the palettes. */
ChipEntries cover_by_palettes(const ChipFigure *figure);

/* Shows each pixel in the first of these boxes that holds it. */
ChipEntries cover_windows(const ChipFigure *figure, const Rect *boxes, size_t count);

/* The boxes that the cutter, or a grid with a corner at `corner`, gives the whole silhouette. */
typedef LIST(Rect) EntryBoxes;
EntryBoxes silhouette_boxes(const ChipFigure *figure);
EntryBoxes grid_boxes(const ChipFigure *figure, Point corner);

/* Of all the ways that are tried, one with the lowest demand. */
ChipEntries best_cover(const ChipFigure *figure, const Sprite *sprite, const Frame *frame);

/* Appends `bits` bits of each value of a row, from bit `plane` up, leftmost first. */
void pack_row(const Picture *values, int32_t y, unsigned plane, unsigned bits, Buffer *out);

/* ---- Choosing the colours ---- */

/* The bank's figures, from which its palettes are chosen. */
typedef struct ChipSurvey {
    Work *work;
    const Model *model;
    const Chip *chip;
    ChipSetup *setup;
    const Picture *figures; /* one for each frame; empty if it has no entries */
    ColourSet colours;      /* of them all */
    ColourSet others;       /* those of sprites in other formats */
} ChipSurvey;

extern const TargetKey sprite_palettes_key, sprite_palette_key;

typedef struct ColourUse {
    uint64_t pixels; /* of all the figures */
    Pixel colour;
    uint32_t frame; /* the bank's first that has it */
    Point first;
} ColourUse;

/* Lists the figures' colours, those with the fewest pixels first, and returns how many they are. */
size_t rarest_colours(const ChipSurvey *survey, ColourUse uses[MAX_INDICES]);
Place place_of_use(const ChipSurvey *survey, const ColourUse *use);

/* Fills in the setup from the spec and the art. False if some colour can't be shown. */
bool settle_setup(const ChipSurvey *survey);

/* The `choose_colours` of a chip on which each entry has one of the palettes. */
void fill_palettes(const ChipSurvey *survey);

/*
 * Palettes that hold all of `colours`, which must fit, and suit the figures. An entry's box costs
 * one entry for each palette that it needs, but never more than `most_cost`.
 */
Palettes choose_palettes(const ChipSurvey *survey, int32_t most_cost, ColourSet colours);

/* Writes a palette's colours to its registers, in the order in which the art first shows them. */
void store_palette(const ChipSurvey *survey, int32_t palette, ColourSet colours);

/* The fewest of the palettes that hold a set of colours, as bits; 0 if they can't. */
unsigned palettes_for(const Palettes *palettes, ColourSet colours);

/* Puts each set whole into some palette, with room left for the rest of `all`. False if it can't.
 */
bool pack_palettes(Palettes *palettes, const ColourSet *sets, size_t count, ColourSet all);

/* ---- The chip ---- */

struct Chip {
    const char *name;      /* as in "the NES" */
    Point size;            /* of an entry; a height of 0 is free */
    int32_t tall;          /* the greatest "entry-height", if the target has that key */
    int32_t stretch;       /* how many times as wide or high an entry can be */
    int32_t line_channels; /* how many entries it shows on one scanline */
    int32_t entries;       /* in all; 0 if a channel can be used again further down */
    int32_t rest;          /* the lines that a channel needs between two entries */
    int32_t patterns;      /* how many it can number at once; 0 if there is no such limit */
    bool flips;            /* it mirrors patterns */
    bool by_windows;       /* `draw` needs a window */

    Palettes palettes;       /* that its entries share, and that "sprite-palettes" can give */
    int32_t clear_registers; /* 1 if each palette starts with a register for clear */
    bool one_long_list;      /* "sprite-palettes" can also fill every register with one list */
    int32_t colours;         /* the most in a bank */
    ColourSet unshared;      /* the colours that an entry can show without those registers */

    /* Fills in the setup's registers, where the spec has not. */
    void (*choose_colours)(const ChipSurvey *survey);
    /* If set: refuses a frame whose pixels may be meant to be wider than they are. */
    bool (*check_pixels)(Work *work, const ChipFigure *figure, const Sprite *sprite,
                         uint32_t frame);
    /* If set, and the spec has filled them in: false, after an error, if they won't do. */
    bool (*accepts_given)(const ChipSurvey *survey);
    ChipEntries (*draw)(const ChipFigure *figure);
    /* If set: whether the entries on one line can each have a channel with their colours. */
    bool (*line_fits)(const EntryStyle *styles, size_t count);
    /* Appends an entry's payload. */
    void (*pack)(const ChipEntry *entry, Buffer *out);
    const struct ChipDecoder *decoder; /* reads that back, for the check */
};

static inline Point entry_size(const ChipFigure *figure)
{
    return (Point){figure->chip->size.x, figure->setup->entry_height};
}

/* Where a palette's first colour is in ChipSetup.colours. */
static inline int32_t palette_register(const Chip *chip, int32_t palette)
{
    return palette * (chip->clear_registers + chip->palettes.colours) + chip->clear_registers;
}

/* The `blitter` and the `place` of a Format that has a chip. */
extern const SprFormat entry_decoder;
bool place_entries(const Placement *placement);

/* ---- Its limits ---- */

/* What the entries of a view ask of the chip. */
typedef struct ChipDemand {
    int32_t channels;  /* in all */
    int32_t peak;      /* the most on a line */
    int32_t peak_line; /* the first line that is past the limit, or else that has the most */
    bool lines_fit, fits;
} ChipDemand;

ChipDemand chip_demand(Arena *arena, const Chip *chip, const ChipEntries *entries);

/* As in "9 hardware sprites, and the NES shows 8 on a line". */
const char *demand_text(Arena *arena, const Chip *chip, ChipDemand demand);

/* Each returns false after an error that names the frame and the limit. */
bool check_size(Work *work, const ChipFigure *figure, const Sprite *sprite, uint32_t frame);
bool refuse_demand(Work *work, const Chip *chip, const ChipSetup *setup, ChipDemand demand,
                   const Sprite *sprite, uint32_t frame);

/* A frame as the place of an error, with a pixel of it, which is measured from the origin. */
Place frame_place(Work *work, const Sprite *sprite, uint32_t frame, const Point *pixel);

#endif
