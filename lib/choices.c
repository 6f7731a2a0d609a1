/* The words that a key can have, gathered from the tables that give them their meaning. */
#include "read/spec/keys.h"
#include "target.h"
#include "write/dialect.h"

#include <string.h>

const char *sprc_choice(const char *key, size_t index)
{
    KeyId id = 0;
    while (id < SPEC_KEY_COUNT && key_name(id) && strcmp(key_name(id), key) != 0)
        id++;
    if (id == SPEC_KEY_COUNT || index >= MOST_CHOICES)
        return NULL;
    const char *words[MOST_CHOICES + 1] = {0};
    for (const char *const *word = key_at(id)->words; word && *word; word++)
        add_word_once(words, MOST_CHOICES, *word);
    for (const Target *const *target = targets; *target; target++) {
        if (id == SPEC_TARGET)
            add_word_once(words, MOST_CHOICES, (*target)->name);
        for (const Format *const *format = (*target)->formats; *format; format++)
            if (id == SPEC_FORMAT || id == SPEC_CPU)
                add_word_once(words, MOST_CHOICES,
                              id == SPEC_CPU ? (*format)->cpu : (*format)->name);
    }
    for (const Dialect *dialect = dialects; id == SPEC_ASSEMBLER && dialect->name; dialect++) {
        add_word_once(words, MOST_CHOICES, dialect->name);
        for (const char *const *alias = dialect->aliases; *alias; alias++)
            add_word_once(words, MOST_CHOICES, *alias);
    }
    if (id == SPEC_FORMAT)
        add_word_once(words, MOST_CHOICES, "auto");
    return words[index];
}
