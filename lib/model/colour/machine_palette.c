/*
 * Finds the table of RGB that the art was drawn with.
 *
 * A machine with fixed colours has no one true RGB: each emulator and paint program has a table of
 * its own. Some machines also have settings, each of which shows a few of their colours. So every
 * table is tried in every setting, and scored against the art's colours; ScorePart has the order.
 * The winner holds all of the art within a few steps a channel, and an exact match beats a near
 * one.
 *
 * Say that the art has #000000, #880000 and #123456. Table A has the first two exactly, and table
 * B has #000000 and #68372b. Neither has the third. A has one stray colour and B has two, so A
 * wins: the error is about #123456 alone, and "nearest" moves only that. In art of very many
 * colours some match by accident, so there the winner is the one that changes the picture least.
 *
 * If two tables hold the art equally well but give a colour different numbers, that is an error.
 */
#include "model/colour/machine_palette.h"

/* A colour of the art, with the first place that has it. */
typedef struct ArtColour {
    Colour rgb;
    ColourSource *source;
    size_t number;
    uint64_t pixels;
    uint32_t next; /* in its bucket of the colour cube, counting from 1 */
} ArtColour;

typedef LIST(ArtColour) ArtColours;

/* Each part counts only between palettes that are equal in those before it. Less is better. */
typedef enum ScorePart {
    STRAYS,          /* colours that it has nothing close to */
    LACKING,         /* colours that may not move, and that it doesn't hold */
    CHANGE,          /* the distance that all pixels would move, with its handicap */
    PALETTE_LACKING, /* of "palette", so that banks that share one come to the same answer */
    INEXACT,
    SCORE_PARTS
} ScorePart;

typedef struct TableScore {
    uint64_t parts[SCORE_PARTS];
} TableScore;

typedef struct TableSearch {
    Work *work;
    const Model *model;
    const MachineNeeds *needs;
    ArtColours art;
    bool by_palette; /* "palette" is what moves to the machine's colours, whatever the art uses */
    bool counts_strays; /* the art has so few colours that a match is no accident */
    bool is_named;
    bool weighs_lacking; /* by their pixels */
} TableSearch;

const char *number_text(Arena *arena, const Gamut *gamut, unsigned number)
{
    return arena_printf(arena, gamut->hex_numbers ? "$%02X" : "%u", number);
}

static int32_t closest_position(const MachinePalette *palette, Colour rgb, bool open,
                                int32_t shunned)
{
    int32_t closest = -1, least = INT32_MAX;
    for (int32_t i = 0; i < palette->count; i++) {
        const int32_t distance = colour_distance(palette->colours[i], rgb);
        const int32_t position = palette->usual[i];
        if (distance < least && position != shunned && !(open && palette->barred[position])) {
            least = distance;
            closest = i;
        }
    }
    return closest;
}

int32_t machine_palette_closest(const MachinePalette *palette, Colour rgb)
{
    return closest_position(palette, rgb, false, -1);
}

int32_t machine_palette_closest_open(const MachinePalette *palette, Colour rgb, bool hides_zero)
{
    return closest_position(palette, rgb, true, hides_zero ? palette->zero : -1);
}

/* Where a colour of the art would go; or -1. Only "nearest" may move one away from index 0. */
static int32_t position_for(const MachinePalette *palette, const ArtColour *colour)
{
    const ColourRules *rules = &colour->source->rules;
    return machine_palette_closest_open(palette, colour->rgb, rules->nearest && rules->hides_zero);
}

static bool is_same_kind(const ArtColour *colour, const ColourSource *source)
{
    const ColourRules *a = &colour->source->rules, *b = &source->rules;
    return a->nearest == b->nearest && a->hides_zero == b->hides_zero;
}

/* The art's distinct colours. No table holds over 256, so past those, neighbours count as one.
 * Only "nearest" needs their pixels counted, unless `counts_all`. */
static ArtColours gather_colours(Work *work, const Model *model, bool counts_all)
{
    /* A named colour counts as a whole screen of pixels, so that it is the last to give way. */
    enum { BUCKETS = 16 * 16 * 16, NAMED_PIXELS = 1 << 16 };
    uint32_t *buckets = ARENA_NEW(work->scratch, uint32_t, BUCKETS);
    ArtColours art = {0};
    EACH_SOURCE (model, source) {
        const uint32_t *pixels =
            source->rules.nearest || counts_all ? source_counts(work, source) : NULL;
        EACH_OPAQUE (source, i) {
            const Colour rgb = source_rgb(source, i);
            uint32_t *bucket = &buckets[colour_high_nibbles(rgb)], at = art.items ? *bucket : 0;
            while (at && !(is_same_kind(&art.items[at - 1], source) &&
                           (art.items[at - 1].rgb == rgb || art.count > PALETTE_SIZE)))
                at = art.items[at - 1].next;
            if (!at) {
                *LIST_ADD(work->scratch, &art) = (ArtColour){rgb, source, i, .next = *bucket};
                at = *bucket = (uint32_t)art.count;
            }
            art.items[at - 1].pixels += !pixels                   ? 1
                                        : source->sheet->named_at ? NAMED_PIXELS
                                                                  : pixels[i];
        }
    }
    return art;
}

uint8_t closest_number(const Gamut *gamut, const ColourTable *table, Colour rgb)
{
    uint8_t closest = 0;
    for (uint8_t number = 1; number < gamut->colour_count; number++)
        if (colour_distance(table->colours[number], rgb) <
            colour_distance(table->colours[closest], rgb))
            closest = number;
    return gamut->usual_number ? gamut->usual_number(table->colours, closest) : closest;
}

static int32_t steps_from_table(const Gamut *gamut, const ColourTable *table, Colour rgb)
{
    return colour_steps(table->colours[closest_number(gamut, table, rgb)], rgb);
}

const ColourTable *holding_table(const Gamut *gamut, const ColourTable *preferred, Colour rgb)
{
    if (steps_from_table(gamut, preferred, rgb) <= TABLE_TOLERANCE)
        return preferred;
    const ColourTable *best = gamut->tables;
    for (const ColourTable *table = best; table < gamut->tables + gamut->table_count; table++)
        if (steps_from_table(gamut, table, rgb) < steps_from_table(gamut, best, rgb))
            best = table;
    return steps_from_table(gamut, best, rgb) <= TABLE_TOLERANCE ? best : NULL;
}

/* Palette sites sort a machine's colours by hue, so that an index is not the machine's number. */
static bool is_known_table_reordered(const Gamut *gamut, const Palette *palette)
{
    const int32_t count = gamut->colour_count;
    bool reordered = false;
    for (const ColourTable *table = gamut->tables; table < gamut->tables + gamut->table_count;
         table++) {
        int32_t in_place = 0, moved = 0;
        for (int32_t i = 0; i < count; i++) {
            const Colour rgb = palette->colours[i];
            const bool stays = is_close(table->colours[i], rgb);
            in_place += stays;
            moved += !stays && is_close(table->colours[closest_number(gamut, table, rgb)], rgb);
        }
        if (in_place == count)
            return false;
        reordered |= in_place + moved == count ||
                     (moved * 4 >= count && (in_place + moved) * 4 >= count * 3);
    }
    return reordered;
}

/*
 * Whether "palette" is a table of the user's own, with a colour for each of the machine's. Editors
 * pad a palette with black, so black past the end is ignored, and much black before it is padding.
 */
static bool palette_is_table(const Model *model, const MachineNeeds *needs)
{
    const Palette *palette = &model->palette;
    const int32_t count = model->gamut->colour_count;
    if (!palette->name || palette->count < count || needs->palette_is_cut)
        return false;
    int32_t blacks = 0;
    for (int32_t i = 0; i < palette->count; i++) {
        if (i >= count && palette->colours[i])
            return false;
        blacks += i < count && !palette->colours[i];
    }
    return blacks * 4 <= count && !is_known_table_reordered(model->gamut, palette);
}

/* In 1-bit art the lighter colour is the ink, unless "ink" names the other. */
static int32_t paper_position(const MachinePalette *palette, Colour ink)
{
    if (ink != NO_INK)
        return !machine_palette_closest(palette, ink);
    return colour_lightness(palette->colours[0]) > colour_lightness(palette->colours[1]);
}

/* The machine's nth setting in this table; false after the last. */
static bool make_palette(const TableSearch *search, const ColourTable *table, int32_t nth,
                         MachinePalette *palette)
{
    const Gamut *gamut = search->model->gamut;
    const Palette *bank = &search->model->palette;
    const bool renumbers = search->needs->renumbers;
    *palette = (MachinePalette){table, search->is_named, .count = gamut->index_count};
    if (gamut->setting ? !gamut->setting(nth, &palette->setting) : nth > 0)
        return false;
    for (uint8_t i = 0; i < (uint8_t)palette->count; i++) {
        if (!gamut->setting)
            palette->setting.numbers[i] = i;
        palette->colours[i] = table->colours[palette->setting.numbers[i]];
        palette->usual[i] = gamut->usual_number ? gamut->usual_number(table->colours, i) : i;
    }
    const int32_t zero = palette->count == 2 ? paper_position(palette, search->needs->ink) : 0;
    palette->zero = renumbers ? zero : -1;
    for (int32_t i = 0; renumbers && i < palette->count; i++)
        palette->barred[i ^ zero] = palette_reserves(bank, i);
    return true;
}

static TableScore score_of(const TableSearch *search, const MachinePalette *palette)
{
    const Palette *named = &search->model->palette;
    TableScore score = {0};
    LIST_EACH (const ArtColour, colour, search->art) {
        const int32_t position = position_for(palette, colour);
        const Colour shown = position < 0 ? ~colour->rgb : palette->colours[position];
        score.parts[INEXACT] |= shown != colour->rgb;
        if (is_close(shown, colour->rgb))
            continue;
        const Colour closest = palette->colours[machine_palette_closest(palette, colour->rgb)];
        score.parts[STRAYS] += !is_close(closest, colour->rgb) &&
                               (search->counts_strays || !colour->source->rules.nearest);
        if (!colour->source->rules.nearest)
            score.parts[LACKING] += search->weighs_lacking ? colour->pixels : 1;
        if (!search->by_palette)
            score.parts[CHANGE] += colour->pixels * (uint64_t)colour_distance(shown, colour->rgb);
    }
    for (int32_t i = 0; named->name && i < named->count; i++) {
        const Colour rgb = named->colours[i];
        const Colour shown = palette->colours[machine_palette_closest(palette, rgb)];
        score.parts[PALETTE_LACKING] += !is_close(shown, rgb);
        if (search->by_palette && !is_close(shown, rgb))
            score.parts[CHANGE] += (uint64_t)colour_distance(shown, rgb);
    }
    /* Among so many tables one is always a little closer by chance, so the first is favoured. */
    const bool is_first = palette->table == search->model->gamut->tables;
    score.parts[CHANGE] *= (1 + (uint64_t)palette->setting.handicap) * (is_first ? 1 : 2);
    return score;
}

static int compare_scores(const TableScore *a, const TableScore *b)
{
    for (size_t part = 0; part < SCORE_PARTS; part++)
        if (a->parts[part] != b->parts[part])
            return a->parts[part] < b->parts[part] ? -1 : 1;
    return 0;
}

static uint8_t number_for(const MachinePalette *palette, const ArtColour *colour)
{
    return palette->setting.numbers[palette->usual[position_for(palette, colour)]];
}

/* A colour that may not move, for which two palettes that hold the art differ; or null. */
static const ArtColour *disputed_colour(const TableSearch *search, const MachinePalette *a,
                                        const MachinePalette *b)
{
    LIST_EACH (const ArtColour, colour, search->art)
        if (!colour->source->rules.nearest && !is_close(colour->rgb, 0) &&
            number_for(a, colour) != number_for(b, colour))
            return colour;
    return NULL;
}

static bool report_dispute(const TableSearch *search, const MachinePalette *a,
                           const MachinePalette *b)
{
    Work *work = search->work;
    const Gamut *gamut = search->model->gamut;
    const ArtColour *colour = disputed_colour(search, a, b);
    work_error(work, source_refusal(work, colour->source, colour->number),
               "#%06x is colour %s of %s in %s, but %s in %s, and the art fits both", colour->rgb,
               number_text(work->arena, gamut, number_for(a, colour)), gamut->machine,
               a->table->name, number_text(work->arena, gamut, number_for(b, colour)),
               b->table->name);
    return work_hint(work,
                     "give the table that you drew with as --palette, or accept the first with %s",
                     nearest_option(colour->source));
}

/* Bars the positions that "sprite-palettes" leaves out, but for those of colours that can't move.
 */
static void keep_to_given_palettes(const TableSearch *search, MachinePalette *palette)
{
    const Model *model = search->model;
    bool kept[PALETTE_SIZE] = {0};
    LIST_EACH (const GivenPalette, given_palette, model->sprite_palettes) {
        LIST_EACH (const ColourRef, given, given_palette->colours) {
            if (!given->is_index)
                kept[palette->usual[machine_palette_closest(palette, given->value)]] = true;
            else if (given->value < (uint32_t)palette->count)
                kept[palette->usual[given->value]] = true;
        }
    }
    LIST_EACH (const ArtColour, colour, search->art)
        if (!colour->source->rules.nearest)
            kept[palette->usual[machine_palette_closest(palette, colour->rgb)]] = true;
    for (int32_t i = 0; i < palette->count; i++)
        palette->barred[i] |= !kept[i];
}

/* Bars the positions that "nearest" would miss least, until the bank has room for the rest. */
static void keep_within_room(const TableSearch *search, MachinePalette *palette)
{
    for (;;) {
        uint64_t loss[MOST_FIXED_COLOURS] = {0};
        bool used[MOST_FIXED_COLOURS] = {0};
        int32_t count = 0, cheapest = -1;
        LIST_EACH (const ArtColour, colour, search->art) {
            const int32_t closest = position_for(palette, colour);
            if (closest >= 0 && !used[palette->usual[closest]]) {
                used[palette->usual[closest]] = true;
                count++;
            }
        }
        if (count <= max32(search->needs->room, 1))
            return;
        for (int32_t i = 0; i < palette->count; i++)
            palette->barred[i] |= !used[i];
        LIST_EACH (const ArtColour, colour, search->art) {
            const int32_t first = position_for(palette, colour), position = palette->usual[first];
            const int32_t second = closest_position(palette, colour->rgb, true, position);
            used[position] &= colour->source->rules.nearest;
            loss[position] +=
                colour->pixels * (uint64_t)(colour_distance(palette->colours[second], colour->rgb) -
                                            colour_distance(palette->colours[first], colour->rgb));
        }
        for (int32_t i = 0; i < palette->count; i++)
            if (used[i] && (cheapest < 0 || loss[i] < loss[cheapest]))
                cheapest = i;
        if (cheapest < 0)
            return;
        palette->barred[cheapest] = true;
    }
}

static const ColourTable *table_of_palette(Arena *arena, const Model *model)
{
    ColourTable *table = ARENA_NEW(arena, ColourTable, 1);
    table->name = model->palette.name;
    memcpy(table->colours, model->palette.colours, sizeof table->colours);
    return table;
}

/* Sets `rival` if another is as good, and disagrees. */
static TableScore find_best(const TableSearch *search, MachinePalette *found, MachinePalette *rival)
{
    const Model *model = search->model;
    const Gamut *gamut = model->gamut;
    const ColourTable *tables =
        search->is_named ? table_of_palette(search->work->arena, model) : gamut->tables;
    TableScore best = {{UINT64_MAX}};
    MachinePalette tried;
    for (size_t t = 0; t < (search->is_named ? 1 : gamut->table_count); t++) {
        for (int32_t nth = 0; make_palette(search, &tables[t], nth, &tried); nth++) {
            if (model->variety && tried.setting.variety &&
                strcmp(tried.setting.variety, model->variety) != 0)
                continue;
            const TableScore score = score_of(search, &tried);
            const int order = compare_scores(&score, &best);
            if (order < 0) {
                best = score;
                *found = tried;
                rival->table = NULL;
            } else if (!order && !rival->table && !score.parts[LACKING] &&
                       tried.table != found->table && disputed_colour(search, found, &tried)) {
                *rival = tried;
            }
        }
    }
    return best;
}

bool machine_palette_find(Work *work, const Model *model, const MachineNeeds *needs,
                          MachinePalette *found)
{
    const Gamut *gamut = model->gamut;
    TableSearch search = {work, model, needs, gather_colours(work, model, false),
                          .is_named = palette_is_table(model, needs)};
    bool moves = false;
    LIST_EACH (const ArtColour, colour, search.art)
        moves |= colour->source->rules.nearest;
    search.by_palette = moves && model->palette.name && model->palette.count <= gamut->index_count;
    search.counts_strays =
        !search.by_palette &&
        search.art.count <= (gamut->setting ? 2 * (size_t)gamut->index_count : PALETTE_SIZE);
    MachinePalette rival = {0};
    /* Where no setting holds all of the art, its rarest colours are to get the blame. */
    if (find_best(&search, found, &rival).parts[LACKING] && gamut->setting) {
        search.art = gather_colours(work, model, true);
        search.weighs_lacking = true;
        find_best(&search, found, &rival);
    }
    if (rival.table)
        return report_dispute(&search, found, &rival);
    if (moves && model->sprite_palettes.count && needs->room == gamut->colours_per_format)
        keep_to_given_palettes(&search, found);
    if (moves)
        keep_within_room(&search, found);
    return true;
}

void gamut_screen_colours(const Gamut *gamut, const Palette *palette, Colour shown[PALETTE_SIZE])
{
    /* A bank doesn't name its table, but has its RGB, or the art's, which is nearly the same. */
    const ColourTable *likeliest = NULL;
    int64_t least = INT64_MAX;
    for (size_t t = 0; gamut && t < gamut->table_count; t++) {
        int64_t distance = 0;
        for (int32_t i = 0; i < palette->count; i++)
            distance += colour_distance(
                gamut->tables[t].colours[palette->hardware[i] % gamut->colour_count],
                palette->colours[i]);
        if (distance < least) {
            least = distance;
            likeliest = &gamut->tables[t];
        }
    }
    for (int32_t i = 0; i < PALETTE_SIZE; i++)
        shown[i] = !gamut      ? colour_from_dac(colour_to_dac(palette->colours[i]))
                   : likeliest ? likeliest->colours[palette->hardware[i] % gamut->colour_count]
                   : gamut->has_24_bits ? palette->colours[i]
                                        : colour_from_nibbles(palette->hardware[i]);
}
