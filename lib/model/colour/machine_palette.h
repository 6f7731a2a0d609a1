/* Which of a machine's tables the art is drawn in, and which of its settings shows the art. */
#ifndef SPRC_MODEL_MACHINE_PALETTE_H
#define SPRC_MODEL_MACHINE_PALETTE_H

#include "model/colour/closest.h"
#include "model/gamut.h"
#include "model/source.h"

/* How far a channel may be from a table's: 6-bit palettes and editors' rounding come this near. */
enum { TABLE_TOLERANCE = 4 };

/*
 * The colours that the machine shows in one setting, with the RGB that one table gives them. Where
 * the machine dictates the indices, they are in that order.
 */
typedef struct MachinePalette {
    const ColourTable *table;
    bool is_named; /* the table is the model's own "palette" */
    GamutSetting setting;
    int32_t count;
    Colour colours[MOST_FIXED_COLOURS];
    uint8_t usual[MOST_FIXED_COLOURS]; /* each one's own position, or that of its usual equal */
    bool barred[MOST_FIXED_COLOURS];   /* reserved, or given up for want of room */
    int32_t zero; /* the position that will be index 0; or -1 if any could be */
} MachinePalette;

/* What bears on the choice, beside the model's art and palette. */
typedef struct MachineNeeds {
    bool renumbers;      /* the machine dictates each colour's index */
    bool palette_is_cut; /* "palette" had more colours than the machine has indices */
    int32_t room;        /* how many different colours the bank can have */
    Colour ink;          /* of 1-bit art; or NO_INK */
} MachineNeeds;

#define NO_INK OPAQUE_ALPHA

/* The one that suits the art best, even if it lacks some colours. False if two would disagree. */
bool machine_palette_find(Work *work, const Model *model, const MachineNeeds *needs,
                          MachinePalette *found);

/* The closest position, barred or not. */
int32_t machine_palette_closest(const MachinePalette *palette, Colour rgb);

/* The closest that a pixel can have, which with `hides_zero` is not index 0; or -1. */
int32_t machine_palette_closest_open(const MachinePalette *palette, Colour rgb, bool hides_zero);

static inline bool is_close(Colour a, Colour b)
{
    return colour_steps(a, b) <= TABLE_TOLERANCE;
}

static inline bool colour_is_grey(Colour rgb)
{
    return is_close(rgb, (rgb & 0xFF) * 0x010101);
}

/* Among all of the table's colours, whatever the setting. */
uint8_t closest_number(const Gamut *gamut, const ColourTable *table, Colour rgb);

/* `preferred` if it has the colour, or else the known table that has it most exactly; or null. */
const ColourTable *holding_table(const Gamut *gamut, const ColourTable *preferred, Colour rgb);

/* A colour's number as the machine's programmers write it. */
const char *number_text(Arena *arena, const Gamut *gamut, unsigned number);

#endif
