/*
 * The colour cube is cut into 4,096 buckets. The first time that a colour in a bucket is asked
 * about, the bucket lists the few choices that can be closest to any colour in it. Searching only
 * those gives the same answer as searching all.
 */
#include "model/colour/closest.h"

#include <stdlib.h>

enum { BUCKET_SIDE = 16, BUCKET_COUNT = 16 * 16 * 16 };

typedef struct Bucket {
    const uint8_t *candidates;
    size_t count;
} Bucket;

struct ColourFinder {
    Arena *arena;
    const ColourChoices *choices;
    Bucket buckets[BUCKET_COUNT];
};

static const int32_t weights[] = {2, 4, 3}; /* blue, green, red */

int32_t colour_distance(Colour a, Colour b)
{
    int32_t sum = 0;
    for (int channel = 0; channel < 3; channel++, a >>= 8, b >>= 8) {
        const int32_t gap = (int32_t)(a & 0xFF) - (int32_t)(b & 0xFF);
        sum += weights[channel] * gap * gap;
    }
    return sum;
}

/* To the nearest or the farthest colour of the bucket whose darkest is `corner`. */
static int32_t distance_to_bucket(Colour rgb, Colour corner, bool farthest)
{
    int32_t sum = 0;
    for (int channel = 0; channel < 3; channel++, rgb >>= 8, corner >>= 8) {
        const int32_t below = (int32_t)(corner & 0xFF) - (int32_t)(rgb & 0xFF);
        const int32_t above = -below - (BUCKET_SIDE - 1);
        const int32_t gap =
            farthest ? max32(abs(below), abs(above)) : max32(0, max32(below, above));
        sum += weights[channel] * gap * gap;
    }
    return sum;
}

static Bucket fill_bucket(const ColourFinder *finder, Colour corner)
{
    const ColourChoices *choices = finder->choices;
    int32_t bound = INT32_MAX;
    for (size_t i = 0; i < choices->count; i++)
        bound = min32(bound, distance_to_bucket(choices->colours[i], corner, true));
    uint8_t candidates[PALETTE_SIZE] = {0};
    size_t count = 0;
    for (size_t i = 0; i < choices->count; i++)
        if (distance_to_bucket(choices->colours[i], corner, false) <= bound)
            candidates[count++] = (uint8_t)i;
    return (Bucket){arena_copy(finder->arena, candidates, count), count};
}

ColourFinder *finder_new(Arena *arena, const ColourChoices *choices)
{
    ColourFinder *finder = ARENA_NEW(arena, ColourFinder, 1);
    finder->arena = arena;
    finder->choices = choices;
    return finder;
}

size_t finder_closest(ColourFinder *finder, Colour rgb)
{
    Bucket *bucket = &finder->buckets[colour_high_nibbles(rgb)];
    if (!bucket->count)
        *bucket = fill_bucket(finder, rgb & 0xF0F0F0);
    size_t closest = 0;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < bucket->count; i++) {
        const int32_t away = colour_distance(rgb, finder->choices->colours[bucket->candidates[i]]);
        if (away < least) {
            least = away;
            closest = bucket->candidates[i];
        }
    }
    return closest;
}
