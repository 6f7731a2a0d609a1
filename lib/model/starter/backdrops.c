/*
 * A wrong key punches holes in the art, and a missing one is plain to see, so a colour is made
 * clear only on strong evidence. Grass with a few flowers surrounds them just as a backdrop does.
 * But a game has one way to show what is clear, so each colour gathers points from all the files:
 * for lying behind figures, and against it where a file draws with it or is clear in another way.
 */
#include "model/starter/backdrops.h"

#include "base/table.h"

enum {
    ENOUGH = 4,          /* points that make a colour a key */
    SURE = 6,            /* and that leave no doubt */
    MANY_FIGURES = 4,    /* in one sheet */
    LEAST_PAINT_IN = 10, /* less of a sheet than one part in this is specks on a ground */
    AMPLE_IN = 4,        /* a true backdrop is seldom less of a sheet than one part in this */
    LARGEST_FIGURE = 128 /* a lone picture with both sides longer is a screen */
};

typedef struct KeyEvidence {
    int32_t sheets;  /* points from sheets of figures */
    int32_t singles; /* lone figures, which could as well be tiles */
    int32_t against;
    int32_t magenta; /* for that colour: the files that it lies behind */
    bool has_index_0;
} KeyEvidence;

typedef struct KeyTally {
    Table numbers; /* from an RGB to its evidence */
    KeyEvidence *evidence;
    int32_t magenta_files; /* those that have magenta behind them */
    int32_t alpha_files;   /* those that have clear pixels */
} KeyTally;

/* Whether each channel is within `steps` of another colour's. */
static bool is_near(Colour colour, Colour rgb, int32_t steps)
{
    return colour_steps(colour, rgb) <= steps;
}

/* Art is seldom painted in pure cyan or green, which are the usual keys after magenta. */
static bool is_garish(Colour rgb)
{
    return is_near(rgb, 0x00FFFF, 15) || is_near(rgb, 0x00FF00, 15);
}

static bool is_black(Colour rgb)
{
    return is_near(rgb, 0, 15);
}

static Colour colour_in(const BackdropCase *one, int32_t number)
{
    return colour_rgb(one->sheet->colours.items[number]);
}

static bool has_clear_pixels(const BackdropCase *one)
{
    for (size_t i = 0; i < one->sheet->colours.count; i++)
        if (one->counts[i] && !colour_alpha(one->sheet->colours.items[i]))
            return true;
    return false;
}

static bool is_screen(const BackdropCase *one)
{
    return one->figures == 1 && min32(one->sheet->width, one->sheet->height) > LARGEST_FIGURE;
}

static bool is_index_0(const BackdropCase *one, int32_t number)
{
    return one->sheet->indexed && !number;
}

/* Machines with few bits a channel have only its neighbours, which their art has at index 0. */
static bool is_magenta(const BackdropCase *one, int32_t number)
{
    return is_near(colour_in(one, number), 0xFF00FF, is_index_0(one, number) ? 79 : 7);
}

static KeyEvidence *add_evidence(KeyTally *tally, const BackdropCase *one, int32_t number)
{
    const Colour rgb = colour_in(one, number);
    return &tally->evidence[key_number(&tally->numbers, &rgb, 1)];
}

/* Null unless a sheet shows this colour, and some sheet has it as a backdrop. */
static KeyEvidence *evidence_for(const KeyTally *tally, const BackdropCase *one, int32_t number)
{
    const Colour rgb = colour_in(one, number);
    size_t at;
    return one->counts[number] && colour_alpha(one->sheet->colours.items[number]) &&
                   key_find(&tally->numbers, &rgb, 1, &at)
               ? &tally->evidence[at]
               : NULL;
}

static void add_backdrop(KeyTally *tally, const BackdropCase *one)
{
    /* At index 0, magenta need hold no corner. */
    const int32_t number = max32(one->suspect, 0);
    if (one->suspect < 0 && (!is_index_0(one, 0) || !one->counts[0] || has_clear_pixels(one)))
        return;
    if (one->suspect < 0 && !is_magenta(one, number))
        return;
    KeyEvidence *evidence = add_evidence(tally, one, number);
    const size_t area = sheet_area(one->sheet);
    evidence->has_index_0 |= is_index_0(one, number);
    if (is_magenta(one, number)) {
        evidence->magenta++;
        tally->magenta_files++;
        return;
    }
    if ((area - one->counts[number]) * LEAST_PAINT_IN < area)
        return;
    /* Black is as likely to be the figures' outline too. */
    if (one->figures >= MANY_FIGURES)
        evidence->sheets += ENOUGH - is_black(colour_in(one, number));
    else
        evidence->singles += !is_screen(one);
}

/* Index 0 is the key in many games, whose pictures draw with it all the same. */
static void add_other_uses(KeyTally *tally, const BackdropCase *one)
{
    tally->alpha_files += one->suspect < 0 && has_clear_pixels(one);
    for (int32_t i = 0; i < (int32_t)one->sheet->colours.count; i++) {
        KeyEvidence *evidence = evidence_for(tally, one, i);
        if (evidence && i != one->suspect && !is_index_0(one, i))
            evidence->against++;
    }
}

static int32_t points_of(const KeyTally *tally, const KeyEvidence *evidence, Colour rgb)
{
    if (evidence->magenta)
        return SURE;
    return evidence->sheets + min32(evidence->singles, ENOUGH - 1) + evidence->has_index_0 +
           is_garish(rgb) - evidence->against - tally->magenta_files - tally->alpha_files;
}

/*
 * Magenta can be paint too: a thin outline in a game that mostly has alpha, or a patch in a title
 * picture. A patch in tiles is a hole, unless more files have patches than lie on magenta.
 */
static bool magenta_is_meant_as_key(const KeyTally *tally, const BackdropCase *one, int32_t number)
{
    const KeyEvidence *evidence = evidence_for(tally, one, number);
    if (number == one->suspect)
        return is_index_0(one, number) || tally->alpha_files <= evidence->magenta ||
               (size_t)one->counts[number] * AMPLE_IN >= sheet_area(one->sheet);
    const bool is_picture = is_screen(one) && !one->is_cut;
    return !has_clear_pixels(one) &&
           (is_index_0(one, number) || (!is_picture && evidence->against <= evidence->magenta));
}

/* Whether the game's key, if it is this colour, is meant as one in this sheet. */
static bool is_meant_as_key(const KeyTally *tally, const BackdropCase *one, int32_t number)
{
    if (evidence_for(tally, one, number)->magenta)
        return magenta_is_meant_as_key(tally, one, number);
    if (is_screen(one))
        return false;
    /* Only a palette can tell a black backdrop from the black paper that tiles are drawn on. */
    if (is_black(colour_in(one, number)))
        return number == one->suspect && is_index_0(one, number);
    return number == one->suspect || is_index_0(one, number);
}

static void choose_key(const KeyTally *tally, BackdropCase *one)
{
    int32_t best = ENOUGH - 1;
    for (int32_t i = 0; i < (int32_t)one->sheet->colours.count; i++) {
        const KeyEvidence *evidence = evidence_for(tally, one, i);
        const int32_t points = evidence ? points_of(tally, evidence, colour_in(one, i)) : 0;
        if (points > best && is_meant_as_key(tally, one, i)) {
            best = points;
            one->key = i;
        }
    }
    one->is_unsure = one->key >= 0 ? best < SURE : one->suspect >= 0;
}

void choose_keys(Arena *arena, BackdropCase *const *cases, size_t count)
{
    KeyTally tally = {.numbers.arena = arena, .evidence = ARENA_NEW(arena, KeyEvidence, count)};
    for (size_t i = 0; i < count; i++)
        add_backdrop(&tally, cases[i]);
    for (size_t i = 0; i < count; i++)
        add_other_uses(&tally, cases[i]);
    for (size_t i = 0; i < count; i++) {
        cases[i]->key = -1;
        choose_key(&tally, cases[i]);
    }
}
