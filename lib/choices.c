/* The words that a key can have, gathered from the tables that give them their meaning. */
#include "bank/build.h"
#include "model/gamut.h"
#include "read/spec/keys.h"

#include <string.h>

enum { MOST_CHOICES = 64 };

typedef struct Offer {
    const char *words[MOST_CHOICES];
    size_t count;
} Offer;

static void offer_word(Offer *offer, const char *word)
{
    for (size_t i = 0; word && i < offer->count; i++)
        if (strcmp(offer->words[i], word) == 0)
            return;
    if (word && offer->count < MOST_CHOICES)
        offer->words[offer->count++] = word;
}

static void offer_words(Offer *offer, const char *const *words)
{
    for (; words && *words; words++)
        offer_word(offer, *words);
}

const char *sprc_choice(const char *key, size_t index)
{
    KeyId id = 0;
    while (id < SPEC_KEY_COUNT && strcmp(key_name(id), key) != 0)
        id++;
    if (id == SPEC_KEY_COUNT)
        return NULL;
    Offer offer = {0};
    offer_words(&offer, key_facts(id).words);
    for (const Target *const *row = targets; *row; row++) {
        const Target *target = *row;
        if (id == SPEC_TARGET)
            offer_word(&offer, target->name);
        if (id == SPEC_CGA_PALETTE && target->colours && target == target_named("cga"))
            offer_words(&offer, target->colours->varieties);
        for (const Format *const *format = target->formats; *format; format++)
            if (id == SPEC_FORMAT || id == SPEC_CPU)
                offer_word(&offer, id == SPEC_CPU ? (*format)->cpu : (*format)->name);
    }
    if (id == SPEC_FORMAT)
        offer_word(&offer, "auto");
    return index < offer.count ? offer.words[index] : NULL;
}
