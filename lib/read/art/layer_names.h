/* Finds the layers that a spec names, in an Aseprite file or in its export. */
#ifndef SPRC_READ_LAYER_NAMES_H
#define SPRC_READ_LAYER_NAMES_H

#include "read/art/art.h"

#define NO_GROUP UINT32_MAX

/* A layer or a group. */
typedef struct LayerName {
    const char *name;
    uint32_t group;             /* the one that holds it, by its place in the list; or NO_GROUP */
    const Reference *chosen_by; /* or null */
} LayerName;

typedef LIST(LayerName) LayerNames;

/* Sets `chosen_by` for each of art->layers, and reports those that fit no layer or several. */
bool layers_choose(Work *work, Art *art, LayerNames *layers);

/* Whether it is chosen, or a group that holds it is. */
bool layer_is_within_choice(const LayerNames *layers, uint32_t layer);

#endif
