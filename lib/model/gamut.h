/* Machines with few or fixed colours. Each has a Gamut in its folder of formats/machines. */
#ifndef SPRC_MODEL_GAMUT_H
#define SPRC_MODEL_GAMUT_H

#include "model/model.h"

enum { MOST_FIXED_COLOURS = 64 };

/* Somebody's RGB for each of a machine's colours, by the machine's own number for it. */
typedef struct ColourTable {
    const char *name;
    Colour colours[MOST_FIXED_COLOURS];
} ColourTable;

/* One choice of colours, on a machine that can't show all of them at once. */
typedef struct GamutSetting {
    const char *variety;                 /* what its gamut's key calls it; or null */
    uint8_t numbers[MOST_FIXED_COLOURS]; /* the machine's number for each index */
    /* For "nearest", this many times the art's distance is added, to favour the usual settings. */
    int32_t handicap;
} GamutSetting;

typedef struct Gamut {
    const char *machine; /* as in "the NES" */
    int32_t index_count;
    const char *roomier_mode; /* a "mode" that shows more colours at once; or null */

    /* A machine with no tables shows any colour of 4 bits a channel. */
    bool has_24_bits;        /* or of 8; its number for a colour is then the high 4 of each */
    int32_t half_brite_from; /* unless 0, the indices from here are the halves of those from 0 */
    int32_t first_sprite_register; /* unless 0, hardware sprites' colours may be moved there */

    int32_t colour_count;
    const ColourTable *tables; /* that artists draw with; of equally good ones, the first wins */
    size_t table_count;
    bool hex_numbers; /* its programmers write $16, not 22 */

    /* Its settings in turn, likeliest first; then false. Null if it shows all colours at once. */
    bool (*setting)(int32_t nth, GamutSetting *setting);
    const char *variety_key; /* the TargetKey that chooses among them; or null */
    bool draws_by_number; /* a game sets a colour by the machine's number, not by a bank's index */
    bool has_paper;       /* each cell of its screen has an ink and a paper */
    bool has_palette_registers; /* any index can show any colour */
    int32_t colours_per_format; /* if its sprites, or its tiles, have fewer than it has indices */
    bool draws_by_index;        /* its target has "sprite-palette" */
    bool has_own_colours;       /* its sprites share two colours, and each has a third of its own */
    bool has_background; /* a chip shows its maps, each in a backdrop and that many colours */

    /* Of several numbers that show one colour, the one to use. Null if there are no such. */
    uint8_t (*usual_number)(const Colour *table, uint8_t number);

    uint16_t white;                                /* in 1-bit art: the bits that make it */
    uint32_t (*attribute)(const Palette *palette); /* the byte that shows its colours; or null */
} Gamut;

/* Ends a hint about a colour, on a machine that `draws_by_index`. */
#define BY_INDEX_HINT "; art that is drawn by index needs \"sprite-palette\""

/* To end the hint of an error about too many colours. It may be empty. */
static inline const char *roomier_mode_hint(Arena *arena, const Model *model)
{
    const Gamut *gamut = model->gamut;
    return gamut && gamut->roomier_mode && model->index_count == gamut->index_count
               ? arena_printf(arena, "; --mode %s has more", gamut->roomier_mode)
               : "";
}

/* What the machine shows for each of a bank's indices. A null gamut is the VGA's. */
void gamut_screen_colours(const Gamut *gamut, const Palette *palette, Colour shown[PALETTE_SIZE]);

#endif
