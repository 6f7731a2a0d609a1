/* Prints yard.tmx from its header, as sprc-formats(5) reads it. */
#include "game.h"

#include <stdio.h>

#define NONE 65535U

#ifdef WORDS
typedef unsigned short Small;
#else
typedef unsigned char Small;
#endif

typedef struct Layer {
    unsigned short columns, rows;
    const unsigned char *cells, *row_starts;
    Small cell_bytes, flags;
    unsigned short properties;
} Layer;

static void print_properties(unsigned first)
{
    const unsigned short *each;
    for (each = game_properties + first; each[0] != NONE; each += 4) {
        printf(" %s=", each[0] == GAME_PROPERTY_COST    ? "cost"
                       : each[0] == GAME_PROPERTY_SOLID ? "solid"
                       : each[0] == GAME_PROPERTY_MUSIC ? "music"
                                                        : "?");
        if (each[3] == 5)
            printf("%s", (const char *)game_texts + each[1]);
        else
            printf("%ld", (short)each[2] * 65536L + each[1]);
    }
    printf("\n");
}

static void print_object(unsigned object)
{
    const unsigned points = game_object_points[GAME_YARD_MAP][object];
    printf(" %d,%d %ux%u shape %u turned %u hidden %u%s%s", (short)game_yard_object_lefts[object],
           (short)game_yard_object_tops[object], game_yard_object_widths[object],
           game_yard_object_heights[object], game_yard_object_shapes[object],
           game_yard_object_rotations[object], game_yard_object_hidden[object],
           game_yard_object_groups[object] == GAME_GROUP_CAST ? " cast" : "",
           game_yard_object_types[object] == GAME_TYPE_SLIME &&
                   game_yard_object_frames[object] == GAME_SLIME &&
                   game_yard_object_sprites[object] == GAME_SLIME_INDEX
               ? " slime"
               : "");
    if (points != NONE)
        printf(" %u points from %u,%u", game_points[points], game_points[points + 1],
               game_points[points + 2]);
    print_properties(game_yard_object_properties[object]);
}

static void print_cell(unsigned cell)
{
    printf(" %u flips %x solid %u%s%s%s", game_tile_numbers[GAME_YARD_MAP][cell],
           game_yard_tile_flips[cell], game_yard_solid_by_tile[cell],
           game_yard_tile_types[cell] == GAME_TYPE_WALL ? " wall" : "",
           game_yard_tile_frames[cell] >= GAME_ROCK_TILES && game_yard_tile_frames[cell] != NONE
               ? " drawn"
               : "",
           game_yard_tile_animations[cell] == GAME_ROCK_TILES_ANIM_LOOP_0 ? " moves" : "");
    print_properties(game_yard_tile_properties[cell]);
    if (game_yard_tile_shape_counts[cell]) {
        printf("  its shape:");
        print_object(game_yard_tile_shapes[cell]);
    }
}

int main(void)
{
    const unsigned short *level = game_levels + 10 * GAME_YARD_MAP;
    const Layer *spots = (const void *)game_layers[level[4] + GAME_YARD_LAYER_HOT_SPOTS];
    unsigned i;
    printf("%ux%u of %ux%u, %u layers, %u objects:", level[0], level[1], level[2], level[3],
           level[5], level[7]);
    print_properties(level[9]);
    for (i = 0; i < GAME_YARD_COLUMNS * GAME_YARD_ROWS; i++)
        print_cell(game_yard_ground_cells[i]);
    printf("%ux%u of %u bytes, flags %u:", spots->columns, spots->rows, spots->cell_bytes,
           spots->flags);
    for (i = 0; i < GAME_YARD_COLUMNS * GAME_YARD_ROWS; i++)
        printf(" %u", game_yard_tile_numbers[spots->cells[i]]);
    print_properties(spots->properties);
    print_object(GAME_YARD_OBJECT_FOE);
    print_object(GAME_YARD_OBJECT_PATH);
    return 0;
}
