/* Says why a frame takes more entries than the chip has, and names the pixel if a slip is why. */
#ifndef SPRC_HARDWARE_STRAYS_H
#define SPRC_HARDWARE_STRAYS_H

#include "hardware/chip.h"

/* A frame of pixels, where it lies in the frame that is refused. */
typedef struct ChipPart {
    Leaf leaf;
    ChipFigure figure;
} ChipPart;

typedef struct Overload {
    const Sprite *sprite;
    uint32_t frame;
    ChipDemand demand;
    const ChipPart *parts;
    size_t part_count;
} Overload;

/* One serves all of a bank's frames, on one thread. */
typedef struct StraySearch StraySearch;
StraySearch *stray_search_new(const ChipSurvey *survey);

void refuse_overload(StraySearch *search, const Overload *overload);

#endif
