/* The keys of a spec, in one table that also makes the command line's options. */
#ifndef SPRC_READ_KEYS_H
#define SPRC_READ_KEYS_H

#include "read/json/json.h"

enum { MOST_CHOICES = 64 }; /* that sprc_choice offers for a key */

typedef enum KeyId {
    SPEC_TARGET,
    SPEC_PALETTE,
    SPEC_PALETTE_BITS,
    SPEC_RESERVE,
    SPEC_COLOURS,
    SPEC_NAMED_COLOURS,
    SPEC_TRANSPARENT_INDEX,
    SPEC_INK,
    SPEC_PREFIX,
    SPEC_ASSEMBLER,
    SPEC_COMPRESS,
    SPEC_IMAGE,
    SPEC_LAYERS,
    SPEC_SLICES,
    SPEC_CELL,
    SPEC_MARGIN,
    SPEC_SPACING,
    SPEC_ORDER,
    SPEC_COUNT,
    SPEC_RECTS,
    SPEC_SEPARATOR,
    SPEC_PIXEL_SIZE,
    SPEC_ORIGIN,
    SPEC_AXIS,
    SPEC_TRANSPARENT,
    SPEC_ALPHA_THRESHOLD,
    SPEC_NEAREST,
    SPEC_MASK,
    SPEC_MASK_SOLID,
    SPEC_OUTLINE,
    SPEC_OUTLINE_COLOUR,
    SPEC_FORMAT,
    SPEC_BUDGET,
    SPEC_PHASES,
    SPEC_SPRITE_PALETTES,
    SPEC_SPRITE_PALETTE,
    SPEC_CUT,
    SPEC_CPU,
    SPEC_PITCH,
    SPEC_CLIP,
    SPEC_ERASE,
    SPEC_TRIM,
    SPEC_MIRROR,
    SPEC_PRIORITY,
    SPEC_VARIANTS,
    SPEC_CHARS,
    SPEC_ADVANCE,
    SPEC_LINE_HEIGHT,
    SPEC_BOXES,
    SPEC_POINTS,
    SPEC_ANIMATIONS,
    SPEC_COMPOSE,
    SPEC_MAPS,
    SPEC_TILE,
    SPEC_FIRST_ADDED, /* the keys that targets add follow; past the last, key_name is null */
    SPEC_KEY_COUNT = SPEC_FIRST_ADDED + 32
} KeyId;

/*
 * A key's value. A number, a switch or the index of a word is in `x`; a pair is in `x` and `y`;
 * "transparent" and "separator" have a KeyKind in `x`, which is KEY_NONE for their word, and an
 * index or colour in `y`. A nested value stays JSON.
 */
typedef struct KeyValue {
    Json json;
    int32_t x, y;
    const char *text;
    bool failed; /* an error has been reported for it */
} KeyValue;

/* Null where a key is not given. */
typedef struct Settings {
    const KeyValue *of[SPEC_KEY_COUNT];
} Settings;

/* What a key's value looks like, which says how to read it and how the schema describes it. */
typedef enum KeyForm {
    FORM_NESTED, /* no option: it stays JSON, for its own reader */
    FORM_OTHER,  /* likewise, but a simple value can be given as an option */
    FORM_NUMBER,
    FORM_POINTS, /* one [x, y]; or several for the frames, which stay JSON */
    FORM_NUMBER_OR_PAIR,
    FORM_HALF_PAIR,
    FORM_SWITCH,
    FORM_WORD,
    FORM_NAME,
    FORM_NAMES, /* one or a list, which stays JSON; an option has commas between them */
    FORM_MASK,  /* a file or a side, in `text`; or else an offset */
    FORM_BITS,
    FORM_RANGE,
    FORM_COLOUR, /* an index, "#rrggbb" or the key's one word */
    FORM_COUNT
} KeyForm;

typedef struct Key {
    SprcOption option;
    const char *const *words;
    KeyForm form;
    int32_t least, most;
    bool bank_wide;
    bool of_maps;      /* so no sprite takes it */
    bool sets_colours; /* banks that share a palette must agree on it */
    bool by_target;    /* only some targets take it */
} Key;

const Key *key_at(size_t id);

static inline const char *key_name(KeyId key)
{
    return key_at(key)->option.name;
}

/* Reads the keys of a spec's top level, or of a sprite. Reports all that are wrong. */
void settings_read(Work *work, Json object, bool top_level, Settings *settings);

/* Sets a key from the text of an option. */
bool settings_set(Work *work, Settings *settings, const char *name, const char *text);

/* `x` of a key's value, or `otherwise` if it has none. */
static inline int32_t setting(const Settings *settings, KeyId key, int32_t otherwise)
{
    return settings->of[key] ? settings->of[key]->x : otherwise;
}

static inline Point setting_pair(const Settings *settings, KeyId key, Point otherwise)
{
    return settings->of[key] ? (Point){settings->of[key]->x, settings->of[key]->y} : otherwise;
}

/* Whether "mask" lies in the sprite's own sheet. A side gives a `direction`; an offset gives 0,0.
 */
bool mask_is_in_sheet(const KeyValue *mask, Point *direction);

/* "none", "x", "y" and "xy", in the order of the flips' bits. */
extern const char *const flip_words[];

/* A key of an object that nests within a spec, for its reader and for the schema. */
typedef struct Member {
    const char *name;
    const char *form; /* one of the definitions in schema.c */
    const char *help;
    bool required;
} Member;

/* Each list ends with a member that has no name. */
extern const Member animation_members[], step_members[], part_members[], picture_members[];
extern const char *const play_words[];

/* As json_keys. */
bool json_members(Work *work, Json object, const Member *members);

/* A JSON Schema of the spec. */
const char *spec_schema(Work *work);

#endif
