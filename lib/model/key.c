/*
 * A sheet without the key colour is solid, as a tile of grass is. But a mistyped key, or a sheet
 * with another shade of it, would leave a box around each figure. So the less the bank's sheets
 * bear a key out, the more backdrops are asked about, and a key that none has is an error.
 */
#include "model/key.h"

#include "base/table.h"

#include <string.h>

/* A colour that has been through 4 bits a channel is within this of what it was. */
enum { SHADE_STEPS = 16 };

typedef enum KeyEvidence { KEY_ABSENT, KEY_IN_A_PALETTE, KEY_IN_A_PIXEL } KeyEvidence;

/* An index or an RGB, with all the sheets that it is given for. */
typedef struct ColourKey {
    const ColourRules *rules;
    LIST(const Sheet *) sheets;
    KeyEvidence evidence;
    Colour rgb; /* of an index, in the sheet that gave the evidence */
} ColourKey;

typedef struct ColourKeys {
    Table numbers;
    LIST(ColourKey) list;
} ColourKeys;

/* Null if the rules have none. */
static ColourKey *key_of(Arena *arena, ColourKeys *keys, const ColourRules *rules)
{
    if (rules->key_kind != KEY_INDEX && rules->key_kind != KEY_COLOUR)
        return NULL;
    const uint32_t number =
        key_number(&keys->numbers, (uint32_t[]){rules->key_kind, rules->key}, 2);
    if (number == keys->list.count)
        *LIST_ADD(arena, &keys->list) = (ColourKey){.rules = rules, .rgb = rules->key};
    return &keys->list.items[number];
}

static bool is_shown(const Sheet *sheet, size_t number)
{
    return !sheet->indexed || memchr(sheet->narrow, (int)number, sheet_area(sheet));
}

static bool has_index(const Sheet *sheet, uint32_t index)
{
    return sheet->indexed && index < sheet->colours.count;
}

/* A true-colour sheet's clear pixels are black only because their colour was dropped. */
static bool is_key(const Sheet *sheet, const ColourRules *rules, size_t number)
{
    const Colour colour = sheet->colours.items[number];
    if (rules->key_kind == KEY_INDEX)
        return sheet->indexed && number == rules->key;
    return colour_rgb(colour) == rules->key &&
           (colour || sheet->indexed || sheet->says_what_is_clear);
}

static void add_sheet(Arena *arena, ColourKey *key, const Sheet *sheet)
{
    if (!key)
        return;
    *LIST_ADD(arena, &key->sheets) = sheet;
    for (size_t i = 0; key->evidence < KEY_IN_A_PIXEL && i < sheet->colours.count; i++) {
        if (!is_key(sheet, key->rules, i))
            continue;
        key->evidence = is_shown(sheet, i) ? KEY_IN_A_PIXEL : KEY_IN_A_PALETTE;
        key->rgb = colour_rgb(sheet->colours.items[i]);
    }
}

/* A level's bank may have only solid sheets. Its game's palette, or its maps, still have the key.
 */
static bool is_known_elsewhere(const Model *model, const ColourRules *rules)
{
    for (int32_t i = 0; i < model->palette.count; i++)
        if (model->palette.colours[i] == rules->key)
            return true;
    EACH_SOURCE (model, source)
        for (size_t i = 0; source->sheet->is_in_layers && i < source->sheet->colours.count; i++)
            if (rules->key && source->sheet->colours.items[i] == rules->key)
                return true;
    return false;
}

/* ---- Errors ---- */

/* Why a colour may be the one that was meant, from the weakest reason to the strongest. */
typedef enum Likelihood { UNLIKELY, IS_BACKDROP, IS_SHADE, IS_CUSTOMARY_BACKDROP } Likelihood;

typedef struct LikelyKey {
    Likelihood likelihood;
    const Sheet *sheet;
    Colour colour;
} LikelyKey;

static LikelyKey likely_key(const Sheet *sheet, const ColourRules *rules)
{
    const Colour *colours = sheet->colours.items;
    const int32_t backdrop = sheet_backdrop(sheet, rules);
    if (backdrop >= 0 && colour_is_customary_key(colours[backdrop]))
        return (LikelyKey){IS_CUSTOMARY_BACKDROP, sheet, colours[backdrop]};
    for (size_t i = 0; i < sheet->colours.count; i++)
        if (colour_alpha(colours[i]) && colour_steps(colours[i], rules->key) < SHADE_STEPS &&
            is_shown(sheet, i))
            return (LikelyKey){IS_SHADE, sheet, colours[i]};
    return backdrop < 0 ? (LikelyKey){0} : (LikelyKey){IS_BACKDROP, sheet, colours[backdrop]};
}

static bool refuse_absent_colour(Work *work, const ColourKey *key)
{
    LikelyKey best = {0};
    for (size_t s = 0; s < key->sheets.count; s++) {
        const LikelyKey found = likely_key(key->sheets.items[s], key->rules);
        best = found.likelihood > best.likelihood ? found : best;
    }
    work_error(work, *key->rules->key_named_at, "#%06x is to be clear, but is not in %s%s",
               key->rules->key, key->sheets.items[0]->path,
               key->sheets.count > 1 ? " or any other sheet" : "");
    if (!best.sheet)
        return work_hint(work, "correct the colour; or if this bank needs no key, make it "
                               "\"none\", which leaves alpha as it is");
    return work_hint(work,
                     "in %s, #%06x %s: name that; or if this bank needs no key, make it \"none\"",
                     best.sheet->path, colour_rgb(best.colour),
                     best.likelihood == IS_SHADE ? "is close to it" : "looks like a backdrop");
}

bool key_fits_sheet(Work *work, const Sheet *sheet, const ColourRules *rules)
{
    if (rules->key_kind != KEY_INDEX || has_index(sheet, rules->key))
        return true;
    work_error(work, place_in(sheet->path), "\"transparent\" is index %u, but the sheet has %s",
               rules->key, sheet->indexed ? "no such index" : "no palette");
    return work_hint(work, "name the colour as \"#rrggbb\"");
}

/* A sheet that lacks an index may have its colour. Only clear pixels say that this is to show. */
static bool needs_key(const Sheet *sheet, Colour rgb)
{
    bool has_colour = false;
    for (size_t i = 0; i < sheet->colours.count; i++) {
        if (!colour_alpha(sheet->colours.items[i]) && is_shown(sheet, i))
            return false;
        has_colour |= sheet->colours.items[i] == (rgb | OPAQUE_ALPHA) && is_shown(sheet, i);
    }
    return has_colour;
}

static void check_key(Work *work, const Model *model, ColourKey *key)
{
    if (key->rules->key_kind == KEY_INDEX) {
        for (size_t s = 0; s < key->sheets.count; s++)
            if (!has_index(key->sheets.items[s], key->rules->key) &&
                (key->evidence == KEY_ABSENT || needs_key(key->sheets.items[s], key->rgb)))
                key_fits_sheet(work, key->sheets.items[s], key->rules);
    } else if (key->evidence == KEY_ABSENT && is_known_elsewhere(model, key->rules)) {
        key->evidence = KEY_IN_A_PALETTE;
    } else if (key->evidence == KEY_ABSENT) {
        refuse_absent_colour(work, key);
    }
}

/* ---- Backdrops ---- */

/* Nearly any palette has an index, and each may have another colour there, so it proves less. */
static BackdropSuspects suspects_under(const ColourKey *key)
{
    if (key->rules->key_kind == KEY_INDEX)
        return key->evidence == KEY_IN_A_PIXEL ? SUSPECT_CUSTOMARY_KEYS : SUSPECT_ANY_COLOUR;
    return key->evidence == KEY_IN_A_PIXEL ? SUSPECT_SHADES_OF_KEY : SUSPECT_CUSTOMARY_KEYS;
}

bool keys_survey(Work *work, const Model *model)
{
    Arena *arena = work->scratch;
    const size_t errors_before = work->errors;
    ColourKeys keys = {.numbers.arena = arena};
    EACH_SOURCE (model, source)
        if (!source->rules.recolouring)
            add_sheet(arena, key_of(arena, &keys, &source->rules), source->sheet);
    LIST_EACH (const KeyedPicture, picture, model->keyed_pictures)
        add_sheet(arena, key_of(arena, &keys, &picture->rules), picture->sheet);
    LIST_EACH (ColourKey, key, keys.list)
        check_key(work, model, key);
    EACH_SOURCE (model, source) {
        const ColourKey *key = key_of(arena, &keys, &source->rules);
        source->suspects = key ? suspects_under(key) : SUSPECT_ANY_COLOUR;
        source->key_rgb = key ? key->rgb : 0;
    }
    return work->errors == errors_before;
}

int32_t source_backdrop(Arena *scratch, const ColourSource *source)
{
    /* Trimming or a mask says what is clear. For a variant, its base has raised the question. */
    if (source->padded || source->rules.recolouring)
        return -1;
    const int32_t backdrop = source->rules.is_boxed ? boxes_backdrop(scratch, source)
                                                    : sheet_backdrop(source->sheet, &source->rules);
    if (backdrop < 0 || source->suspects == SUSPECT_ANY_COLOUR)
        return backdrop;
    const Colour colour = source->sheet->colours.items[backdrop];
    /* Art is full of shades of black and white, but has none of a garish key. */
    const bool is_shade = colour_is_customary_key(source->key_rgb)
                              ? colour_steps(colour, source->key_rgb) < SHADE_STEPS
                              : colour_to_dac(colour) == colour_to_dac(source->key_rgb);
    return is_shade ||
                   (source->suspects == SUSPECT_CUSTOMARY_KEYS && colour_is_customary_key(colour))
               ? backdrop
               : -1;
}
