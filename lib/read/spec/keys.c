#include "read/spec/keys.h"

#include "base/limits.h"
#include "model/model.h"
#include "model/target_key.h"

#include <ctype.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_number(Work *work, const Key *key, KeyValue *value)
{
    return json_integer(work, value->json, key->least, key->most, &value->x);
}

static bool read_pair(Work *work, const Key *key, KeyValue *value)
{
    int32_t pair[2] = {0};
    const char *shape = key->least > 0 ? "[width, height]" : "[x, y]";
    const bool valid = json_integers(work, value->json, shape, 2, key->least, key->most, pair);
    value->x = pair[0];
    value->y = pair[1];
    return valid;
}

static bool read_points(Work *work, const Key *key, KeyValue *value)
{
    const cJSON *node = value->json.node;
    return cJSON_IsObject(node) || cJSON_IsArray(node->child) || cJSON_IsNull(node->child) ||
           read_pair(work, key, value);
}

/* One number serves for both directions. */
static bool read_number_or_pair(Work *work, const Key *key, KeyValue *value)
{
    if (!cJSON_IsNumber(value->json.node))
        return read_pair(work, key, value);
    const bool valid = read_number(work, key, value);
    value->y = value->x;
    return valid;
}

static bool read_half(const Key *key, const cJSON *node, int32_t *halves)
{
    if (!cJSON_IsNumber(node) || node->valuedouble < key->least || node->valuedouble > key->most)
        return false;
    *halves = (int32_t)(node->valuedouble * 2);
    return *halves == node->valuedouble * 2;
}

/* Keeps twice each number. */
static bool read_half_pair(Work *work, const Key *key, KeyValue *value)
{
    const cJSON *list = value->json.node;
    return (cJSON_IsArray(list) && cJSON_GetArraySize(list) == 2 &&
            read_half(key, list->child, &value->x) &&
            read_half(key, list->child->next, &value->y)) ||
           json_expected(work, value->json, "[x, y] in whole or half pixels");
}

static bool read_switch(Work *work, const Key *key, KeyValue *value)
{
    (void)key;
    value->x = cJSON_IsTrue(value->json.node);
    return cJSON_IsBool(value->json.node) || json_expected(work, value->json, "true or false");
}

/* A name can look like a number, as a CPU's does. */
static bool read_name(Work *work, const Key *key, KeyValue *value)
{
    (void)key;
    if (!cJSON_IsNumber(value->json.node))
        return json_text(work, value->json, &value->text);
    value->text = arena_printf(work->arena, "%.15g", value->json.node->valuedouble);
    return true;
}

static bool read_names(Work *work, const Key *key, KeyValue *value)
{
    (void)key;
    bool valid = true;
    if (!json_is_filled_list(value->json))
        return json_text(work, value->json, &value->text);
    JSON_EACH (work, item, index, value->json)
        valid &= json_text(work, item, &value->text);
    return valid;
}

static bool read_mask(Work *work, const Key *key, KeyValue *value)
{
    return (cJSON_IsArray(value->json.node) ? read_pair : read_name)(work, key, value);
}

bool mask_is_in_sheet(const KeyValue *mask, Point *direction)
{
    static const struct {
        const char *word;
        Point direction;
    } sides[] = {{"left", {-1, 0}}, {"right", {1, 0}}, {"above", {0, -1}}, {"below", {0, 1}}};
    *direction = (Point){0, 0};
    for (size_t i = 0; mask && mask->text && i < COUNT_OF(sides); i++)
        if (strcmp(mask->text, sides[i].word) == 0)
            *direction = sides[i].direction;
    return mask && (!mask->text || direction->x || direction->y);
}

/* A word can look like a number too. */
static bool read_word(Work *work, const Key *key, KeyValue *value)
{
    cJSON word = *value->json.node;
    if (cJSON_IsNumber(&word))
        word = (cJSON){.type = cJSON_String,
                       .valuestring = arena_printf(work->arena, "%.15g", word.valuedouble)};
    value->text = word.valuestring;
    return json_choice(work, (Json){&word, value->json.place}, key->words, &value->x);
}

static bool read_colour(Work *work, const Key *key, KeyValue *value)
{
    const char *text = cJSON_GetStringValue(value->json.node);
    if (cJSON_IsNumber(value->json.node)) {
        value->x = KEY_INDEX;
        return json_integer(work, value->json, key->least, key->most, &value->y);
    }
    if (text && strcmp(text, *key->words) == 0) {
        value->x = KEY_NONE;
        return true;
    }
    Colour colour;
    if (!colour_from_text(text, &colour)) {
        json_expected(work, value->json,
                      arena_printf(work->arena, "an index, \"#rrggbb\" or \"%s\"", *key->words));
        return text && sprc_suggest(text, key->words) && work_hint_choices(work, text, key->words);
    }
    value->x = KEY_COLOUR;
    value->y = (int32_t)colour;
    return true;
}

static bool read_bits(Work *work, const Key *key, KeyValue *value)
{
    const double bits = cJSON_GetNumberValue(value->json.node);
    value->x = bits == key->least ? key->least : key->most;
    return bits == value->x || json_expected(work, value->json, "6 or 8");
}

/* "first-last", or one number. */
static bool read_range(Work *work, const Key *key, KeyValue *value)
{
    char *text = cJSON_GetStringValue(value->json.node);
    if (cJSON_IsNumber(value->json.node)) {
        const bool valid = read_number(work, key, value);
        value->y = value->x;
        return valid;
    }
    const long first = text && isdigit((unsigned char)*text) ? strtol(text, &text, 10) : -1;
    const bool more = first >= 0 && *text == '-' && isdigit((unsigned char)text[1]);
    const long last = more ? strtol(text + 1, &text, 10) : first;
    if (first < 0 || *text || last < first || last > key->most)
        return json_expected(work, value->json,
                             "a rising range of indices to 255, such as \"0-15\"");
    value->x = (int32_t)first;
    value->y = (int32_t)last;
    return true;
}

static bool (*const readers[FORM_COUNT])(Work *work, const Key *key, KeyValue *value) = {
    [FORM_NUMBER] = read_number,
    [FORM_POINTS] = read_points,
    [FORM_NUMBER_OR_PAIR] = read_number_or_pair,
    [FORM_HALF_PAIR] = read_half_pair,
    [FORM_SWITCH] = read_switch,
    [FORM_WORD] = read_word,
    [FORM_NAME] = read_name,
    [FORM_NAMES] = read_names,
    [FORM_MASK] = read_mask,
    [FORM_BITS] = read_bits,
    [FORM_RANGE] = read_range,
    [FORM_COLOUR] = read_colour};

const char *const flip_words[] = {"none", "x", "y", "xy", NULL};
static const char *const side_words[] = {"light", "dark", "opaque", NULL};
static const char *const order_words[] = {"rows", "columns", NULL};
static const char *const slice_words[] = {"boxes", "frames", NULL};
static const char *const no_key_word[] = {"none", NULL}, *const corner_word[] = {"corner", NULL};

/* clang-format off */
static Key table[SPEC_KEY_COUNT] = {
    [SPEC_TARGET] = {{"target", "NAME", "the machine and screen mode"},
        .form = FORM_NAME, .bank_wide = true},
    [SPEC_PALETTE] = {{"palette", "FILE|vga", "the palette that the art must keep to"},
        .form = FORM_NAME, .bank_wide = true, .sets_colours = true},
    [SPEC_PALETTE_BITS] = {{"palette-bits", "6|8", "of a raw or decimal palette (default: by its values)"},
        .form = FORM_BITS, 6, 8, .bank_wide = true, .sets_colours = true},
    [SPEC_RESERVE] = {{"reserve", "FIRST-LAST", "indices that the art may not have"},
        .form = FORM_RANGE, 0, 255, .bank_wide = true, .sets_colours = true},
    [SPEC_COLOURS] = {{"colours", "N", "reduce all the art to one palette of N colours"},
        .form = FORM_NUMBER, 2, 256, .bank_wide = true, .sets_colours = true},
    [SPEC_NAMED_COLOURS] = {{"named-colours", NULL, "colours that the game gets as constants"},
        .bank_wide = true},
    [SPEC_TRANSPARENT_INDEX] = {{"transparent-index", "N", "what stands for clear in the output"},
        .form = FORM_NUMBER, 0, 255, .bank_wide = true, .sets_colours = true},
    [SPEC_INK] = {{"ink", "#RRGGBB", "the colour of set bits in 1-bit art (default: the lighter)"},
        .form = FORM_NAME, .bank_wide = true, .sets_colours = true},
    [SPEC_PREFIX] = {{"prefix", "NAME", "how every symbol starts (default: the output's name)"},
        .form = FORM_NAME, .bank_wide = true},
    [SPEC_ASSEMBLER] = {{"assembler", "NAME", "the dialect of an include (default: the target's)"},
        .form = FORM_NAME, .bank_wide = true},
    [SPEC_COMPRESS] = {{"compress", NULL, "store the .spr file with LZ4; it expands as it loads"},
        .form = FORM_SWITCH, .bank_wide = true},
    [SPEC_IMAGE] = {.option = {"image", NULL, "a file, or a list of files"}},
    [SPEC_LAYERS] = {{"layers", "NAME,...", "the Aseprite layers to take (default: the visible ones)"},
        .form = FORM_NAMES},
    [SPEC_SLICES] = {{"slices", "boxes|frames", "what Aseprite's slices become (default: boxes)"},
        .form = FORM_WORD, .words = slice_words},
    [SPEC_CELL] = {{"cell", "WxH", "the size of a frame in the grid (default: the whole image)"},
        .form = FORM_NUMBER_OR_PAIR, 1, MAX_SHEET_SIDE},
    [SPEC_MARGIN] = {{"margin", "N|X,Y", "pixels around the grid"},
        .form = FORM_NUMBER_OR_PAIR, 0, MAX_SHEET_SIDE},
    [SPEC_SPACING] = {{"spacing", "N|X,Y", "pixels between cells"},
        .form = FORM_NUMBER_OR_PAIR, 0, MAX_SHEET_SIDE},
    [SPEC_ORDER] = {{"order", "rows|columns", "how the cells are numbered"},
        .form = FORM_WORD, .words = order_words},
    [SPEC_COUNT] = {{"count", "N", "take only the first N frames"},
        .form = FORM_NUMBER, 1, MAX_FRAMES},
    [SPEC_RECTS] = {.option = {"rects", NULL, "[x, y, width, height] of each frame"}},
    [SPEC_SEPARATOR] = {{"separator", "N|#RRGGBB|corner", "the colour that boxes each frame, in place of a grid"},
        .form = FORM_COLOUR, 0, 255, .words = corner_word},
    [SPEC_PIXEL_SIZE] = {{"pixel-size", "WxH", "the screen's pixels for each of the sheet's, as in 2x1"},
        .form = FORM_NUMBER_OR_PAIR, 1, 8},
    [SPEC_ORIGIN] = {{"origin", "X,Y", "the point of a frame that is placed at x, y"},
        .form = FORM_POINTS, -MAX_REACH, MAX_REACH},
    [SPEC_AXIS] = {{"axis", "X,Y", "the lines that flips mirror about, in whole or half pixels"},
        .form = FORM_HALF_PAIR, -MAX_REACH, MAX_REACH},
    [SPEC_TRANSPARENT] = {{"transparent", "N|#RRGGBB|none", "what is clear in the sheet"},
        .form = FORM_COLOUR, 0, 255, .words = no_key_word},
    [SPEC_ALPHA_THRESHOLD] = {{"alpha-threshold", "N", "alpha below N is clear, the rest opaque"},
        .form = FORM_NUMBER, 1, 255},
    [SPEC_NEAREST] = {{"nearest", NULL, "a colour that the palette lacks becomes the closest"},
        .form = FORM_SWITCH},
    [SPEC_MASK] = {{"mask", "FILE|SIDE|X,Y", "what is solid: an image, or left, right, above or below"},
        .form = FORM_MASK, -MAX_SHEET_SIDE, MAX_SHEET_SIDE},
    [SPEC_MASK_SOLID] = {{"mask-solid", "WHICH", "which pixels of the mask are solid"},
        .form = FORM_WORD, .words = side_words},
    [SPEC_OUTLINE] = {{"outline", "N", "grow the silhouette by N pixels"},
        .form = FORM_NUMBER, 0, 16},
    [SPEC_OUTLINE_COLOUR] = {{"outline-colour", "#RRGGBB", "of what a mask or an outline adds (default: black)"},
        .form = FORM_NAME},
    [SPEC_FORMAT] = {{"format", "NAME", "how frames are stored; each target has some"},
        .form = FORM_NAME},
    [SPEC_BUDGET] = {{"budget", "BYTES", "the most that the bank may take; auto spends it on speed"},
        .form = FORM_NUMBER, 1, INT32_MAX},
    [SPEC_PHASES] = {{"phases", "N", "how many alignments are stored"},
        .form = FORM_NUMBER, 1, 16},
    [SPEC_SPRITE_PALETTES] = {{"sprite-palettes", "FILE", "the sprite chip's colours, or a .pal file of them"},
        .form = FORM_OTHER, .bank_wide = true},
    [SPEC_SPRITE_PALETTE] = {{"sprite-palette", "N", "the palette for art that is drawn by index"},
        .form = FORM_OTHER},
    [SPEC_CUT] = {{"cut", "free|grid", "where hardware sprites are placed (default: free)"},
        .form = FORM_OTHER},
    [SPEC_CPU] = {{"cpu", "NAME", "what the bank is tuned for, and runs its code"},
        .form = FORM_NAME},
    [SPEC_PITCH] = {{"pitch", "N", "bytes from row to row where compiled code draws"},
        .form = FORM_NUMBER, 1, MAX_SHEET_SIDE},
    [SPEC_CLIP] = {{"clip", NULL, "keep what drawing part of a frame needs (default)"},
        .form = FORM_SWITCH},
    [SPEC_ERASE] = {{"erase", NULL, "keep what erasing a frame needs (default)"},
        .form = FORM_SWITCH},
    [SPEC_TRIM] = {{"trim", NULL, "store only each frame's opaque box (default)"},
        .form = FORM_SWITCH},
    [SPEC_MIRROR] = {{"mirror", "x|y|xy", "the flips that can be drawn"},
        .form = FORM_WORD, .words = flip_words},
    [SPEC_PRIORITY] = {{"priority", "N", "the drawing order: higher is in front"},
        .form = FORM_NUMBER, INT16_MIN, INT16_MAX},
    [SPEC_VARIANTS] = {.option = {"variants", NULL, "named recolourings, each a map of colours"}},
    [SPEC_CHARS] = {{"chars", "TEXT", "the characters that the frames show, which makes a font"},
        .form = FORM_OTHER},
    [SPEC_ADVANCE] = {{"advance", "N|auto", "how far a character moves the pen (default: its cell)"},
        .form = FORM_OTHER},
    [SPEC_LINE_HEIGHT] = {{"line-height", "N", "from one line of text to the next"},
        .form = FORM_NUMBER, 1, MAX_REACH},
    [SPEC_BOXES] = {.option = {"boxes", NULL, "named collision boxes"}},
    [SPEC_POINTS] = {.option = {"points", NULL, "named attachment points"}},
    [SPEC_ANIMATIONS] = {.option = {"animations", NULL, "named sequences of frames"}},
    [SPEC_COMPOSE] = {.option = {"compose", NULL, "frames made of other sprites' frames"}},
    [SPEC_MAPS] = {{"maps", NULL, "Tiled's maps, and pictures to cut into tiles"}, .of_maps = true},
    [SPEC_TILE] = {{"tile", "WxH", "cut each picture into a map, with tiles of this size"},
        .form = FORM_NUMBER_OR_PAIR, 1, MAX_CELL_SIDE, .of_maps = true},
};
/* clang-format on */

/*
 * Adds the keys that only some targets take. Reading accepts a value that any of them takes, and
 * the target judges it later. Each key's help ends with the names of its targets.
 */
static void add_target_keys(void)
{
    enum { HELP_BYTES = 256, MOST_WORDS = 32 };
    static char helps[SPEC_KEY_COUNT][HELP_BYTES];
    static const char *words[SPEC_KEY_COUNT][MOST_WORDS + 1];
    const TargetKey *row;
    const char *target, *last_targets[SPEC_KEY_COUNT] = {0};
    for (size_t i = 0; (row = listed_target_key(i, &target)); i++) {
        size_t id = 0;
        while (id < SPEC_KEY_COUNT - 1 && table[id].option.name &&
               strcmp(table[id].option.name, row->option.name) != 0)
            id++;
        Key *key = &table[id];
        if (!key->option.name)
            *key = (Key){row->option,
                         row->words ? words[id] : NULL,
                         row->words          ? FORM_WORD
                         : row->option.value ? FORM_NUMBER
                                             : FORM_SWITCH,
                         row->least,
                         row->most,
                         .bank_wide = true,
                         .sets_colours = row->sets_colours};
        if (id >= SPEC_FIRST_ADDED) {
            key->least = min32(key->least, row->least);
            key->most = max32(key->most, row->most);
        }
        for (const char *const *word = row->words; word && *word; word++)
            add_word_once(words[id], MOST_WORDS, *word);
        const size_t used = strlen(helps[id]);
        /* A machine's modes repeat its keys. */
        if (!last_targets[id] || strcmp(last_targets[id], target) != 0)
            snprintf(helps[id] + used, HELP_BYTES - used, used ? "%s, %s" : "%s; on %s",
                     used ? "" : key->option.help, target);
        last_targets[id] = target;
        key->option.help = helps[id];
        key->by_target = true;
    }
}

const Key *key_at(size_t id)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, add_target_keys);
    return &table[id];
}

const SprcOption *sprc_option(size_t index)
{
    for (size_t id = 0; id < SPEC_KEY_COUNT; id++)
        if (key_at(id)->form != FORM_NESTED && index-- == 0)
            return &key_at(id)->option;
    return NULL;
}

static const KeyValue *read_value(Work *work, const Key *key, Json json)
{
    KeyValue *value = ARENA_NEW(work->arena, KeyValue, 1);
    value->json = json;
    value->failed = readers[key->form] && !readers[key->form](work, key, value);
    return value;
}

void settings_read(Work *work, Json object, bool top_level, Settings *settings)
{
    const char *names[SPEC_KEY_COUNT + 3] = {0};
    size_t count = 0;
    for (; count < SPEC_KEY_COUNT && key_at(count)->option.name; count++)
        names[count] = key_at(count)->option.name;
    if (top_level) {
        names[count] = "sprites";
        names[count + 1] = "$schema";
    }
    json_keys(work, object, names);
    for (size_t id = 0; id < count; id++) {
        const cJSON *member = json_find(object.node, names[id]);
        const Json json = json_child(work, object, member, 0);
        if (member && key_at(id)->bank_wide && !top_level) {
            work_error(work, json.place, "\"%s\" is the whole bank's", names[id]);
            work_hint(work, "move it to the top level of the spec");
        } else if (member && key_at(id)->of_maps && !top_level) {
            work_error(work, json.place, "a sprite has no \"%s\"", names[id]);
            work_hint(work,
                      "maps go in \"maps\", at the top level; a sprite's grid is its \"cell\"");
        } else if (member) {
            settings->of[id] = read_value(work, key_at(id), json);
        }
    }
}

/* Reads a plain decimal: strtod alone would take the start of "0x16" as hexadecimal. */
static bool read_decimal(Arena *arena, const char **text, cJSON *node)
{
    const size_t length = strspn(*text, "+-.0123456789");
    const char *digits = arena_text(arena, *text, length);
    char *end;
    *node = (cJSON){.type = cJSON_Number, .valuedouble = strtod(digits, &end)};
    *text += length;
    return length && !*end;
}

static const cJSON *names_json(Arena *arena, const char *text)
{
    cJSON *list = ARENA_NEW(arena, cJSON, 1);
    list->type = cJSON_Array;
    for (cJSON **next = &list->child;; next = &(*next)->next, text++) {
        text += strspn(text, " ");
        const size_t length = strcspn(text, ",");
        *next = ARENA_NEW(arena, cJSON, 1);
        **next = (cJSON){.type = cJSON_String, .valuestring = arena_text(arena, text, length)};
        text += length;
        if (!*text)
            return list;
    }
}

/* The JSON that an option's text stands for: 128, [24, 32] for "24x32", true, or a string. */
static const cJSON *option_json(Arena *arena, const Key *key, const char *text)
{
    if (key->form == FORM_NAMES)
        return names_json(arena, text);
    cJSON *nodes = ARENA_NEW(arena, cJSON, 3), *first = &nodes[1], *second = &nodes[2];
    const char *rest = text;
    if (key->form != FORM_NAME && key != key_at(SPEC_CHARS) && read_decimal(arena, &rest, first)) {
        const size_t separator = strspn(rest, "xX, ");
        if (!*rest && key->form != FORM_MASK)
            return first;
        rest += separator;
        if (separator && read_decimal(arena, &rest, second) && !*rest) {
            first->next = second;
            *nodes = (cJSON){.type = cJSON_Array, .child = first};
            return nodes;
        }
    }
    const bool yes = strcmp(text, "true") == 0, no = strcmp(text, "false") == 0;
    if (key->form == FORM_SWITCH && (yes || no))
        nodes->type = yes ? cJSON_True : cJSON_False;
    else
        *nodes = (cJSON){.type = cJSON_String, .valuestring = arena_string(arena, text)};
    return nodes;
}

bool settings_set(Work *work, Settings *settings, const char *name, const char *text)
{
    const Place place = {.within = arena_printf(work->arena, "--%s", name)};
    for (size_t id = 0; id < SPEC_KEY_COUNT; id++) {
        const Key *key = key_at(id);
        if (key->form == FORM_NESTED || strcmp(key->option.name, name) != 0)
            continue;
        settings->of[id] =
            read_value(work, key, (Json){option_json(work->arena, key, text), place});
        return !settings->of[id]->failed ||
               (key->option.value && key->form != FORM_WORD &&
                work_hint(work, "write --%s %s", name, key->option.value));
    }
    return work_error(work, place, "there is no such option");
}

/* ---- The keys of nested objects ---- */

const char *const play_words[] = {"loop", "once", "pingpong", NULL};

const Member animation_members[] = {
    {"frames", "steps", "the frames in turn, as in \"0-5\", or a list of steps", true},
    {"ms", "ms", "how long each step lasts, in milliseconds (default: 100)", false},
    {"play", "play", "what happens after the last step (default: loop, or once with next)", false},
    {"next", "text", "the animation that follows this one", false},
    {"events", "events", "named events, each with the frames that raise it", false},
    {0}};

const Member step_members[] = {
    {"frame", "frames", "the frame, or frames", true},
    {"ms", "ms", "how long each lasts, in milliseconds", false},
    {"event", "text", "what the game is told when the first of them begins", false},
    {0}};

const Member part_members[] = {
    {"sprite", "text", "the sprite that the part is taken from", true},
    {"frame", "frames", "which of its frames (default: 0)", false},
    {"at", "at", "where its origin lands: [x, y], or a named point of an earlier part", false},
    {"flip", "flip", "how it is mirrored", false},
    {"name", "text", "what later parts call it, as in \"body.hand\"", false},
    {0}};

const Member picture_members[] = {
    {"image", "text", "the picture that is cut into a tileset and a map", true},
    {"tile", "tile", "the size of its tiles (default: the top level's)", false},
    {"transparent", "transparent", "what is clear in it, besides what its alpha says", false},
    {"pixel-size", "pixel-size", "the screen's pixels for each of its own, as in [2, 1]", false},
    {0}};

bool json_members(Work *work, Json object, const Member *members)
{
    enum { MOST_MEMBERS = 16 };
    const char *names[MOST_MEMBERS + 1] = {0};
    for (size_t i = 0; i < MOST_MEMBERS && members[i].name; i++)
        names[i] = members[i].name;
    return json_keys(work, object, names);
}
