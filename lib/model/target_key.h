/* The keys of a spec that only some targets take. Each target's row lists its own. */
#ifndef SPRC_MODEL_TARGET_KEY_H
#define SPRC_MODEL_TARGET_KEY_H

#include "sprc.h"

#include <stdint.h>
#include <string.h>

/*
 * A key, with the values that one target takes for it. It belongs to the whole bank, and
 * model_key gives its value. Of a key that the spec's reader has already, only the name counts.
 */
typedef struct TargetKey {
    SprcOption option;
    int32_t least, most;      /* of a number; 0 and 1 for a switch */
    const char *const *words; /* in place of those; null-terminated */
    bool sets_colours;        /* banks that share a palette must agree on it */
} TargetKey;

/* Each key of each target in turn, with that target's name; then null. See formats/target.c. */
const TargetKey *listed_target_key(size_t index, const char **target);

/* Whether a pixel of the screen that the model names is twice as wide as it is tall. Likewise. */
struct Model;
bool model_has_wide_pixels(const struct Model *model);

static inline bool is_number(const char *word)
{
    return !word[strspn(word, "0123456789")];
}

/* Adds a word to a null-terminated list that has room for `most`. A null word adds nothing. */
static inline void add_word_once(const char **words, size_t most, const char *word)
{
    size_t at = 0;
    while (word && words[at] && strcmp(words[at], word) != 0)
        at++;
    if (word && at < most)
        words[at] = word;
}

#endif
