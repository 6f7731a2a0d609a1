/*
 * In the Amiga's half-brite mode 32 registers show 64 indices: index 32 + r is register r with each
 * channel shifted right. So the art fits only if enough of its colours are halves of others.
 *
 * Colours are placed from the brightest down. Each takes the half of a register that is already
 * filled if it can, and otherwise a register of its own:
 *
 *     art        $EEE  $F00  $E00  $777  $700  $333
 *     register    1     2     3                 4
 *     half                          1     2
 *
 * That needs the fewest registers. A colour has only one half, so when its turn comes and nothing
 * brighter has taken it, no other pair is open to it.
 *
 * Two kinds of colour go before those. Hardware sprites show only some registers, and never a half.
 * And an artist's indices are kept, unless the rest then finds no room.
 */
#include "model/colour/registers.h"

#include "model/colour/lossy.h"

#include <string.h>

enum { BRIGHT, HALF, LEVELS };
enum { SPRITE_REGISTERS = 15, SPRITE_BANK = SPRITE_REGISTERS + 1 };

/* Paint programs widen 4 bits as 0xF0 or as 0xFF. Any other value is rounded. */
uint16_t twelve_bits(const Gamut *gamut, Colour rgb)
{
    if (gamut->has_24_bits || !(rgb & 0x0F0F0F))
        return colour_high_nibbles(rgb);
    unsigned bits = 0;
    for (int channel = 0; channel < 3; channel++)
        bits |= ((rgb >> 8 * channel & 0xFF) + 8) / 17 << 4 * channel;
    return (uint16_t)bits;
}

/* ---- Halves ---- */

static uint16_t halved_bits(unsigned bits)
{
    return bits >> 1 & 0x777;
}

static Colour half_of(const Gamut *gamut, Colour bright)
{
    return colour_from_nibbles(halved_bits(twelve_bits(gamut, bright)));
}

static bool is_machines_half(const Gamut *gamut, Colour bright, Colour dark)
{
    return twelve_bits(gamut, dark) == halved_bits(twelve_bits(gamut, bright));
}

/* A paint program halves all 8 bits, which can round to another colour than the machine shows. */
static bool is_painted_half(Colour bright, Colour dark)
{
    return colour_steps(bright >> 1 & 0x7F7F7F, dark) <= 1;
}

static bool is_half(const Gamut *gamut, Colour bright, Colour dark)
{
    return is_machines_half(gamut, bright, dark) || is_painted_half(bright, dark);
}

bool registers_complete_palette(Work *work, Model *model)
{
    const Gamut *gamut = model->gamut;
    Palette *palette = &model->palette;
    const int32_t registers = gamut->half_brite_from;
    if (!registers || !palette->name)
        return true;
    for (int32_t r = 0, half = registers; r < registers; r++, half++) {
        const Colour bright = palette->colours[r], given = palette->colours[half];
        const Colour shown = half_of(gamut, bright);
        /* Black is what fills out a file of fewer colours. */
        if (!given || palette_reserves(palette, r) || palette_reserves(palette, half)) {
            palette->colours[half] =
                palette->six_bits ? colour_from_dac(colour_to_dac(shown)) : shown;
        } else if (!is_half(gamut, bright, given)) {
            work_error(work, place_in(palette->name),
                       "its index %d is #%06x, but %s shows the half of index %d there, #%06x",
                       half, given, gamut->machine, r, shown);
            return work_hint(work, "correct it, or give only the first %d colours", registers);
        }
    }
    palette->count = LEVELS * registers;
    return true;
}

void registers_number_halves(Model *model)
{
    uint16_t *numbers = model->palette.hardware;
    const int32_t registers = model->gamut->half_brite_from;
    for (int32_t r = 0; r < registers; r++)
        numbers[registers + r] = halved_bits(numbers[r]);
}

/* ---- What is to be placed ---- */

typedef struct RegisterPlace {
    int32_t number, level;
} RegisterPlace;

/* The colour of one of the indices that were given out. */
typedef struct ArtColour {
    ColourSource *source; /* the first that has it, for errors; null if none has */
    size_t number;        /* in that source */
    Colour rgb;
    uint64_t pixels;
    bool is_artists, is_exact, on_sprites, on_screen;
    bool is_placed;
    RegisterPlace place;
} ArtColour;

typedef struct ColourRegister {
    Colour rgb[LEVELS];
    bool is_used[LEVELS];
} ColourRegister;

typedef struct Arrangement {
    Work *work;
    Model *model;
    const Gamut *gamut;
    int32_t kept_clear;
    int32_t room;  /* the machine's registers */
    int32_t count; /* those, and then any more that the art would need */
    bool moves_sprites;
    ArtColour colours[PALETTE_SIZE];
    ColourRegister registers[PALETTE_SIZE];
} Arrangement;

#define EACH_COLOUR(state, colour)                                                            \
    for (ArtColour * (colour) = (state)->colours; (colour) < (state)->colours + PALETTE_SIZE; \
         (colour)++)                                                                          \
        if ((colour)->source)

static void survey_colours(Arrangement *state)
{
    EACH_SOURCE (state->model, source) {
        EACH_OPAQUE (source, i) {
            ArtColour *colour = &state->colours[source->map[i]];
            if (!colour->source || (source->rules.on_sprite_chip && !colour->on_sprites)) {
                colour->source = source;
                colour->number = i;
            }
            colour->rgb = state->model->palette.colours[source->map[i]];
            colour->pixels += source->rules.nearest ? source_counts(state->work, source)[i] : 0;
            colour->is_artists |= source->sheet->indexed && source->map[i] == i;
            colour->is_exact |= !source->rules.nearest;
            colour->on_sprites |= source->rules.on_sprite_chip;
            colour->on_screen |= !source->rules.on_sprite_chip;
        }
    }
}

/* ---- Placing ---- */

static bool is_closed(const Arrangement *state, int32_t index)
{
    return index == state->kept_clear || palette_reserves(&state->model->palette, index);
}

static bool is_open(const Arrangement *state, RegisterPlace place)
{
    const bool exists = place.number < state->room;
    if (exists && is_closed(state, place.number))
        return false;
    /* One past the machine's may yet take the place of any of those. */
    for (int32_t r = 0; place.level == HALF && r < state->room; r++)
        if ((!exists || r == place.number) && !is_closed(state, r) &&
            is_closed(state, state->room + r))
            return false;
    return place.level == BRIGHT || state->gamut->half_brite_from;
}

static bool can_hold(const Arrangement *state, RegisterPlace place, Colour rgb)
{
    const ColourRegister *held = &state->registers[place.number];
    if (!is_open(state, place))
        return false;
    if (held->is_used[place.level])
        return held->rgb[place.level] == rgb;
    return place.level == HALF
               ? is_half(state->gamut, held->rgb[BRIGHT], rgb)
               : !held->is_used[HALF] || is_half(state->gamut, rgb, held->rgb[HALF]);
}

static void try_place(Arrangement *state, ArtColour *colour, RegisterPlace place)
{
    if (colour->is_placed || !can_hold(state, place, colour->rgb))
        return;
    state->registers[place.number].rgb[place.level] = colour->rgb;
    state->registers[place.number].is_used[place.level] = true;
    state->count = max32(state->count, place.number + 1);
    colour->is_placed = true;
    colour->place = place;
}

static bool is_vacant(const ColourRegister *held)
{
    return !held->is_used[BRIGHT] && !held->is_used[HALF];
}

/* The chip copies its colours to registers that the screen leaves free, if there are enough. */
static bool sprites_must_move(const Arrangement *state)
{
    const int32_t first = state->gamut->first_sprite_register, end = first + SPRITE_REGISTERS;
    int32_t spare = SPRITE_REGISTERS;
    for (int32_t i = 0; i < PALETTE_SIZE; i++) {
        const ArtColour *colour = &state->colours[i];
        /* Sorting into pairs may put the screen's colours anywhere. */
        if ((colour->on_sprites && i >= end) ||
            (colour->on_screen && state->gamut->half_brite_from))
            return true;
        spare -= colour->on_sprites || (colour->on_screen && i >= first && i < end);
    }
    /* With fewer planes the screen has none of those registers. */
    return spare < 0 && state->room >= end;
}

static bool place_sprite_colours(Arrangement *state)
{
    /* Three serve each pair of channels. Only attached sprites show those between. */
    static const uint8_t values[] = {1, 2, 3, 5, 6, 7, 9, 10, 11, 13, 14, 15, 4, 8, 12};
    const int32_t first = state->gamut->first_sprite_register;
    EACH_COLOUR(state, colour)
    {
        const int32_t value = (int32_t)(colour - state->colours) % SPRITE_BANK;
        if (colour->on_sprites && colour->is_artists && value)
            try_place(state, colour, (RegisterPlace){first - 1 + value, BRIGHT});
    }
    EACH_COLOUR(state, colour)
    {
        if (!colour->on_sprites)
            continue;
        for (size_t i = 0; i < COUNT_OF(values); i++)
            try_place(state, colour, (RegisterPlace){first - 1 + values[i], BRIGHT});
        /* The chip copies what "sprite-palettes" lists, so the game may have reserved those. */
        for (int32_t r = first - 1; state->model->sprite_palettes.count && r >= 0; r--)
            try_place(state, colour, (RegisterPlace){r, BRIGHT});
        if (colour->is_placed)
            continue;
        work_error(state->work, source_refusal(state->work, colour->source, colour->number),
                   "#%06x is one too many: hardware sprites have only the registers %d to %d",
                   colour->rgb, first, first + SPRITE_REGISTERS - 1);
        return work_hint(state->work, "merge some of their colours, reserve none of those "
                                      "indices, or build two banks");
    }
    return true;
}

static void keep_indices(Arrangement *state)
{
    EACH_COLOUR(state, colour)
    {
        const int32_t index = (int32_t)(colour - state->colours);
        if (colour->is_artists || !state->gamut->half_brite_from)
            try_place(state, colour, (RegisterPlace){index % state->room, index / state->room});
    }
}

/* Whether the art has what the machine makes of this colour, other than as another's half. */
static bool has_machines_half(Arrangement *state, Colour bright)
{
    bool has = false;
    EACH_COLOUR(state, dark)
    {
        bool is_free = is_machines_half(state->gamut, bright, dark->rgb);
        EACH_COLOUR(state, other)
        is_free = is_free && !is_painted_half(other->rgb, dark->rgb);
        has |= is_free;
    }
    return has;
}

static void share_a_register(Arrangement *state, ArtColour *colour)
{
    for (int32_t r = 0; r < state->count; r++)
        for (int32_t level = BRIGHT; level < LEVELS; level++)
            if (state->registers[r].is_used[level])
                try_place(state, colour, (RegisterPlace){r, level});
    for (int32_t r = 0; state->gamut->half_brite_from && r < state->count; r++) {
        const ColourRegister *held = &state->registers[r];
        if (held->is_used[HALF])
            try_place(state, colour, (RegisterPlace){r, BRIGHT});
        else if (held->is_used[BRIGHT] && is_half(state->gamut, held->rgb[BRIGHT], colour->rgb) &&
                 (is_machines_half(state->gamut, held->rgb[BRIGHT], colour->rgb) ||
                  !has_machines_half(state, held->rgb[BRIGHT])))
            try_place(state, colour, (RegisterPlace){r, HALF});
    }
}

/* Unused colours of a sheet give way late, and index 0, which is also the border's, last. */
static void take_a_register(Arrangement *state, ArtColour *colour)
{
    enum { EMPTY, LISTED, CLEAR };
    for (int rank = EMPTY; rank <= CLEAR; rank++)
        for (int32_t r = 0; r < state->room; r++) {
            const ColourRegister *held = &state->registers[r];
            const bool is_clear = r == 0 || r == state->model->transparent.value;
            if (is_vacant(held) && rank == (is_clear ? CLEAR : held->rgb[BRIGHT] ? LISTED : EMPTY))
                try_place(state, colour, (RegisterPlace){r, BRIGHT});
        }
    if (!colour->is_placed)
        try_place(state, colour, (RegisterPlace){state->count, BRIGHT});
}

static ArtColour *brightest_waiting(Arrangement *state)
{
    ArtColour *brightest = NULL;
    EACH_COLOUR(state, colour)
    if (!colour->is_placed &&
        (!brightest || colour_lightness(colour->rgb) > colour_lightness(brightest->rgb)))
        brightest = colour;
    return brightest;
}

static bool place_all(Arrangement *state, bool keeps_indices)
{
    memset(state->registers, 0, sizeof state->registers);
    for (int32_t i = 0; i < PALETTE_SIZE; i++) {
        state->colours[i].is_placed = false;
        if (i < state->room && !state->colours[i].source)
            state->registers[i].rgb[BRIGHT] = state->model->palette.colours[i];
    }
    state->count = state->room;
    if (state->moves_sprites && !place_sprite_colours(state))
        return false;
    if (keeps_indices)
        keep_indices(state);
    for (ArtColour *colour; (colour = brightest_waiting(state));) {
        share_a_register(state, colour);
        take_a_register(state, colour);
    }
    return true;
}

/* ---- With "nearest" ---- */

static Colour shown_at(const Arrangement *state, RegisterPlace place)
{
    const ColourRegister *held = &state->registers[place.number];
    return place.level == BRIGHT || held->is_used[HALF] ? held->rgb[place.level]
                                                        : half_of(state->gamut, held->rgb[BRIGHT]);
}

/* What the registers in use show. A choice's index is twice its register, and 1 more for a half. */
static ColourChoices choices_of(const Arrangement *state)
{
    ColourChoices choices = {0};
    for (int32_t i = 0; i < LEVELS * state->count; i++) {
        const RegisterPlace place = {i / LEVELS, i % LEVELS};
        if (!is_vacant(&state->registers[place.number]) && is_open(state, place)) {
            choices.colours[choices.count] = shown_at(state, place);
            choices.indices[choices.count++] = (uint8_t)i;
        }
    }
    return choices;
}

/* The closest choice, but for those of one register; or the count, if there is none. */
static size_t closest_without(const ColourChoices *choices, int32_t dropped, Colour rgb)
{
    size_t closest = choices->count;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < choices->count; i++) {
        const int32_t distance = colour_distance(choices->colours[i], rgb);
        if (choices->indices[i] / LEVELS != dropped && distance < least) {
            least = distance;
            closest = i;
        }
    }
    return closest;
}

/* How far a register's pixels would be from their colours without it. UINT64_MAX if it must stay.
 */
static uint64_t loss_without(Arrangement *state, const ColourChoices *choices, int32_t dropped)
{
    uint64_t loss = 0;
    EACH_COLOUR(state, colour)
    {
        if (colour->place.number != dropped)
            continue;
        const size_t closest = closest_without(choices, dropped, colour->rgb);
        if (colour->is_exact || colour->on_sprites || closest == choices->count)
            return UINT64_MAX;
        loss += colour->pixels * (uint64_t)colour_distance(choices->colours[closest], colour->rgb);
    }
    return is_vacant(&state->registers[dropped]) ? UINT64_MAX : loss;
}

/* Gives up the register that is missed least, for the last one. False if none may go. */
static bool drop_register(Arrangement *state)
{
    const ColourChoices choices = choices_of(state);
    int32_t dropped = -1;
    uint64_t least = UINT64_MAX;
    for (int32_t r = 0; r < state->count; r++) {
        const uint64_t loss = loss_without(state, &choices, r);
        if (loss < least) {
            least = loss;
            dropped = r;
        }
    }
    if (dropped < 0)
        return false;
    const int32_t last = --state->count;
    EACH_COLOUR(state, colour)
    {
        if (colour->place.number == dropped) {
            const int32_t choice = choices.indices[closest_without(&choices, dropped, colour->rgb)];
            colour->place = (RegisterPlace){choice / LEVELS, choice % LEVELS};
        }
        if (colour->place.number == last)
            colour->place.number = dropped;
    }
    state->registers[dropped] = state->registers[last];
    return true;
}

/* The error stands at the colour that was the last to need a register. */
static bool report_unpaired(Arrangement *state, int32_t needed)
{
    ArtColour *blamed = NULL;
    int32_t colours = 0, closed = 0;
    EACH_COLOUR(state, colour)
    {
        colours++;
        if (!blamed || colour->place.number > blamed->place.number)
            blamed = colour;
    }
    for (int32_t r = 0; r < state->room; r++)
        closed += is_closed(state, r);
    if (!blamed)
        return false;
    Work *work = state->work;
    work_error(work, source_refusal(work, blamed->source, blamed->number),
               "no register is left for #%06x: of the art's %d colours, only %d can be the half of "
               "another, so they need %d registers, and %s has %d%s",
               blamed->rgb, colours, colours - (needed - closed), needed - closed,
               state->gamut->machine, state->room - closed, closed ? " that are not reserved" : "");
    return work_hint(work,
                     "draw with %d colours and their halves, as #774400 is of #ff8800, or accept "
                     "the closest with %s",
                     state->room - closed, nearest_option(blamed->source));
}

/* ---- The result ---- */

static void renumber_art(Arrangement *state)
{
    Model *model = state->model;
    Palette *palette = &model->palette;
    const int32_t indices = state->room + state->gamut->half_brite_from;
    for (int32_t i = 0; i < indices; i++) {
        palette->colours[i] = shown_at(state, (RegisterPlace){i % state->room, i / state->room});
        if (i >= state->room || !is_vacant(&state->registers[i]))
            palette->count = max32(palette->count, i + 1);
    }
    EACH_SOURCE (model, source) {
        EACH_OPAQUE (source, i) {
            const RegisterPlace place = state->colours[source->map[i]].place;
            source->map[i] = (Pixel)(place.number + place.level * state->room);
            const Colour rgb = palette->colours[source->map[i]];
            if (rgb == source_rgb(source, i))
                continue;
            lossy_note_change(state->work, model, LOSS_NEAREST, source, i);
            source_shown(state->work, source)[i] = rgb;
        }
    }
}

/* In a "palette", which can't change, a sprite's colour may yet have a twin in their registers. */
static void find_sprite_twins(Work *work, const Model *model, ColourSource *source)
{
    const Palette *palette = &model->palette;
    const int32_t first = model->gamut->first_sprite_register, end = first + SPRITE_REGISTERS;
    EACH_OPAQUE (source, i) {
        for (int32_t r = first; r < end && source->map[i] >= end; r++)
            if (palette->colours[r] == palette->colours[source->map[i]] &&
                !palette_reserves(palette, r))
                source->map[i] = (Pixel)r;
        if (source->map[i] < end)
            continue;
        work_error(work, source_refusal(work, source, i),
                   "#%06x is index %u of %s, and hardware sprites show only %d to %d",
                   source_rgb(source, i), source->map[i], palette->name, first, end - 1);
        work_hint(work, "put it there too, or build the hardware sprites without that palette");
    }
}

bool registers_arrange(Work *work, Model *model, int32_t kept_clear)
{
    const Gamut *gamut = model->gamut;
    const size_t errors_before = work->errors;
    if (!gamut->first_sprite_register)
        return true;
    if (model->palette.name) {
        EACH_SOURCE (model, source)
            if (source->rules.on_sprite_chip)
                find_sprite_twins(work, model, source);
        return work->errors == errors_before;
    }
    Arrangement *state = ARENA_NEW(work->scratch, Arrangement, 1);
    *state =
        (Arrangement){work, model, gamut, kept_clear,
                      .room = gamut->half_brite_from ? gamut->half_brite_from : model->index_count};
    survey_colours(state);
    state->moves_sprites = sprites_must_move(state);
    if (!state->moves_sprites && !gamut->half_brite_from)
        return true;
    if (!place_all(state, true) || (state->count > state->room && !place_all(state, false)))
        return false;
    const int32_t needed = state->count;
    while (state->count > state->room)
        if (!drop_register(state))
            return report_unpaired(state, needed);
    renumber_art(state);
    return true;
}
