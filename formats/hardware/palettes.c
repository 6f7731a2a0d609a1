/*
 * Fills a chip's colour registers, from "sprite-palettes" or from the art.
 *
 * An entry has one palette, so where a figure's colours lie in two, it takes two entries. Each
 * figure, and each entry-sized box of a grid on it, therefore wishes for its colours to share a
 * palette. Take two palettes of three, and these wishes, weighted by how many boxes have each:
 *
 *     {red, skin, black} x 40    {blue, black} x 25    {red, blue} x 3    {green, blue} x 2
 *
 * Wishes are granted, the heaviest first, as long as some packing holds all that have been and
 * leaves room for the other colours. The first two give {red, skin, black} {blue, black}. The third
 * would leave no room for green, so it is refused, and the fourth is granted. Lastly colours are
 * exchanged between palettes for as long as that saves entries.
 */
#include "base/table.h"
#include "hardware/chip.h"
#include "model/source.h"

#include <stdlib.h>

typedef struct Wish {
    ColourSet colours;
    int64_t weight;
} Wish;

typedef struct Wishes {
    Arena *arena;
    ColourSet colours;
    int32_t most_cost;
    LIST(Wish) list;
    Table by_colours;
} Wishes;

/* The next greater number with as many bits set. */
static unsigned next_combination(unsigned bits)
{
    const unsigned lowest = bits & -bits, carried = bits + lowest;
    return carried | ((bits ^ carried) >> 2) / lowest;
}

unsigned palettes_for(const Palettes *palettes, ColourSet colours)
{
    for (int32_t count = 1; count <= palettes->count; count++)
        for (unsigned chosen = (1U << count) - 1; !(chosen >> palettes->count);
             chosen = next_combination(chosen)) {
            ColourSet missing = colours;
            for (int32_t p = 0; p < palettes->count; p++)
                missing &= chosen >> p & 1 ? ~palettes->sets[p] : ~(ColourSet)0;
            if (!missing)
                return chosen;
        }
    return 0;
}

static void add_wish(Wishes *wishes, const Picture *picture)
{
    const ColourSet colours = colours_in(picture) & wishes->colours;
    if (count_bits(colours) < 2)
        return;
    const Bytes key = {arena_copy(wishes->arena, &colours, sizeof colours), sizeof colours};
    const size_t at =
        table_put_hashed(&wishes->by_colours, key, hash_bytes(key), wishes->list.count);
    if (at == wishes->list.count)
        LIST_ADD(wishes->arena, &wishes->list)->colours = colours;
    wishes->list.items[at].weight++;
}

static void add_wishes(Wishes *wishes, const Picture *figure, Point size)
{
    const Rect box = figure->box;
    const int32_t height = size.y ? size.y : box.h;
    add_wish(wishes, figure);
    for (int32_t y = box.y; y < box.y + box.h; y += height)
        for (int32_t x = box.x; x < box.x + box.w; x += size.x) {
            const Picture part =
                picture_part(figure, rect_intersection((Rect){x, y, size.x, height}, box));
            add_wish(wishes, &part);
        }
}

static int heavier_first(const void *first, const void *second)
{
    const Wish *a = first, *b = second;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return (a->colours > b->colours) - (a->colours < b->colours);
}

// NOLINTNEXTLINE(misc-no-recursion): each level fills at least one of the chip's registers
bool pack_palettes(Palettes *palettes, const ColourSet *sets, size_t count, ColourSet all)
{
    int32_t room = palettes->count * palettes->colours;
    ColourSet unplaced = all, *held = palettes->sets;
    for (int32_t p = 0; p < palettes->count; p++) {
        room -= count_bits(held[p]);
        unplaced &= ~held[p];
    }
    if (count_bits(unplaced) > room)
        return false;
    for (; count && count_bits(palettes_for(palettes, *sets)) == 1; count--)
        sets++;
    if (!count)
        return true;
    for (int32_t p = 0; p < palettes->count && (!p || held[p - 1]); p++) {
        const ColourSet before = held[p];
        held[p] |= *sets;
        if (count_bits(held[p]) <= palettes->colours &&
            pack_palettes(palettes, sets + 1, count - 1, all))
            return true;
        held[p] = before;
    }
    return false;
}

static void grant(const Wishes *wishes, Palettes *palettes)
{
    ColourSet *sets = ARENA_NEW(wishes->arena, ColourSet, wishes->list.count + MAX_INDICES);
    size_t count = 0;
    for (size_t i = 0; i < wishes->list.count; i++) {
        sets[count] = wishes->list.items[i].colours;
        Palettes trial = *palettes;
        count += count_bits(sets[count]) <= trial.colours &&
                 pack_palettes(&trial, sets, count + 1, wishes->colours);
    }
    for (unsigned index = 0; index < MAX_INDICES; index++)
        if (wishes->colours & colour_bit(index))
            sets[count++] = colour_bit(index);
    pack_palettes(palettes, sets, count, wishes->colours);
}

static int64_t cost_of(const Wishes *wishes, const Palettes *palettes)
{
    int64_t cost = 0;
    for (int32_t p = 0; p < palettes->count; p++)
        if (count_bits(palettes->sets[p]) > palettes->colours)
            return INT64_MAX;
    if (!palettes_for(palettes, wishes->colours))
        return INT64_MAX;
    for (size_t i = 0; i < wishes->list.count; i++) {
        const int32_t needed = count_bits(palettes_for(palettes, wishes->list.items[i].colours));
        cost += wishes->list.items[i].weight *
                (needed < wishes->most_cost ? needed : wishes->most_cost);
    }
    return cost;
}

/* Tries `in` in place of `out` in one palette, alone or in exchange with another palette. */
static void try_exchange(const Wishes *wishes, Palettes *palettes, ColourSet in, ColourSet out,
                         int64_t *cost)
{
    const ColourSet *held = palettes->sets;
    for (int32_t to = 0; to < palettes->count; to++)
        for (int32_t from = 0; from < palettes->count; from++) {
            if (held[to] & in || out & ~held[to] || (from != to && !(held[from] & in)))
                continue;
            Palettes tried = *palettes;
            tried.sets[from] = (held[from] & ~in) | out;
            tried.sets[to] = (held[to] & ~out) | in;
            const int64_t tried_cost = cost_of(wishes, &tried);
            if (tried_cost < *cost) {
                *cost = tried_cost;
                *palettes = tried;
            }
        }
}

Palettes choose_palettes(const ChipSurvey *survey, int32_t most_cost, ColourSet colours)
{
    const Point size = {survey->chip->size.x, survey->setup->entry_height};
    Palettes palettes = survey->chip->palettes;
    Arena *arena = survey->work->scratch;
    Wishes wishes = {arena, colours, most_cost, .by_colours.arena = arena};
    for (uint32_t f = 0; f < survey->model->frame_count; f++)
        add_wishes(&wishes, &survey->figures[f], size);
    if (wishes.list.count)
        qsort(wishes.list.items, wishes.list.count, sizeof(Wish), heavier_first);
    grant(&wishes, &palettes);
    for (int64_t cost = cost_of(&wishes, &palettes), before = INT64_MAX; cost < before;) {
        before = cost;
        for (unsigned in = 0; in < MAX_INDICES; in++)
            for (unsigned out = 0; colours & colour_bit(in) && out <= MAX_INDICES; out++)
                try_exchange(&wishes, &palettes, colour_bit(in), colour_bit(out), &cost);
    }
    return palettes;
}

/* A recoloured figure then has the same pixel values as its original, and shares its patterns. */
void store_palette(const ChipSurvey *survey, int32_t palette, ColourSet colours)
{
    uint8_t *indices = survey->setup->colours + palette_register(survey->chip, palette);
    const Picture *end = survey->figures + survey->model->frame_count, *first = survey->figures;
    while (first < end && colours & ~colours_in(first))
        first++;
    for (const Picture *figure = first < end ? first : survey->figures; colours && figure < end;
         figure++)
        for (int32_t y = 0; y < figure->box.h; y++)
            for (int32_t x = 0; x < figure->box.w; x++) {
                const Pixel pixel = picture_row(figure, y)[x];
                if (colours & colour_bit(pixel))
                    *indices++ = (uint8_t)pixel;
                colours &= ~colour_bit(pixel);
            }
}

void fill_palettes(const ChipSurvey *survey)
{
    const Palettes palettes = choose_palettes(survey, MAX_PALETTES, survey->colours);
    for (int32_t p = 0; p < palettes.count; p++)
        store_palette(survey, p, palettes.sets[p]);
}

/* ---- The setup ---- */

const TargetKey sprite_palettes_key = {.option.name = "sprite-palettes"};
const TargetKey sprite_palette_key = {.option.name = "sprite-palette"};

/* Of several indices with one RGB, it is the one that the figures use. -1 if there is none. */
static int32_t index_of(const ChipSurvey *survey, ColourRef shade)
{
    const Palette *palette = &survey->model->palette;
    if (shade.is_index)
        return shade.value < (uint32_t)palette->count ? (int32_t)shade.value : -1;
    int32_t found = -1;
    for (int32_t i = 0; i < palette->count; i++)
        if (palette->colours[i] == shade.value &&
            (found < 0 || survey->colours & colour_bit((unsigned)i)))
            found = i;
    return found;
}

static bool read_registers(const ChipSurvey *survey)
{
    const Chip *chip = survey->chip;
    Work *work = survey->work;
    const Model *model = survey->model;
    const bool is_long = chip->one_long_list && model->chip_registers.count == 1;
    const int32_t most = is_long ? SPR_CHIP_COLOURS - 1 : chip->palettes.colours;
    bool sound = true;
    for (size_t p = 0; p < model->chip_registers.count; p++) {
        const GivenPalette *given = &model->chip_registers.items[p];
        if (p >= (size_t)chip->palettes.count || given->colours.count > (size_t)most) {
            work_error(work, given->place, "%s has room for %d %s of %d colours", chip->name,
                       chip->palettes.count, chip->palettes.count == 1 ? "list" : "lists", most);
            return work_hint(work,
                             "give fewer, or leave out \"sprite-palettes\" to have them chosen");
        }
        for (size_t i = 0; i < given->colours.count; i++) {
            const int32_t index = index_of(survey, given->colours.items[i]);
            survey->setup->colours[(size_t)palette_register(chip, (int32_t)p) + i] = (uint8_t)index;
            if (index >= 0)
                continue;
            work_error(work, place_item(work->arena, given->place, i),
                       "the bank has no such colour");
            sound =
                work_hint(work, "give a colour of the art or of \"palette\", or an index below %d",
                          survey->model->palette.count);
        }
    }
    return sound;
}

static int rarer_first(const void *first, const void *second)
{
    const ColourUse *a = first, *b = second;
    if (a->pixels != b->pixels)
        return a->pixels < b->pixels ? -1 : 1;
    /* Of equals, the one that comes last in the art. */
    if (a->frame != b->frame)
        return a->frame > b->frame ? -1 : 1;
    return a->first.y != b->first.y ? b->first.y - a->first.y : b->first.x - a->first.x;
}

size_t rarest_colours(const ChipSurvey *survey, ColourUse uses[MAX_INDICES])
{
    ColourUse all[PIXEL_CLEAR + 1] = {{0}};
    for (uint32_t f = 0; f < survey->model->frame_count; f++)
        EACH_PIXEL (survey->figures[f].box, x, y) {
            const Pixel colour = picture_at(&survey->figures[f], (Point){x, y});
            if (!all[colour].pixels++)
                all[colour] = (ColourUse){1, colour, f, {x, y}};
        }
    size_t count = 0;
    for (size_t colour = 0; colour < MAX_INDICES; colour++)
        if (all[colour].pixels)
            uses[count++] = all[colour];
    qsort(uses, count, sizeof *uses, rarer_first);
    return count;
}

Place place_of_use(const ChipSurvey *survey, const ColourUse *use)
{
    const Sprite *sprite = &survey->model->sprites.items[survey->model->frame_sprites[use->frame]];
    return frame_place(survey->work, sprite, use->frame - sprite->first_frame, &use->first);
}

/* If the art has more colours than the chip, the rarest are the ones too many. */
static bool check_count(const ChipSurvey *survey)
{
    const Chip *chip = survey->chip;
    Work *work = survey->work;
    const int32_t count = count_bits(survey->colours);
    if (count <= chip->colours)
        return true;
    ColourUse uses[MAX_INDICES];
    rarest_colours(survey, uses);
    for (const ColourUse *use = uses; use < uses + min32(count - chip->colours, MOST_SLIPS);
         use++) {
        work_error(
            work, place_of_use(survey, use),
            "%s is one too many: the sprites have %d colours, and %s has %d",
            stray_text(work->arena, survey->model->palette.colours[use->colour], use->pixels),
            count, chip->name, chip->colours);
        work_hint(work, "repaint that, merge colours as --colours can, or build two banks");
    }
    return false;
}

static bool check_allowed(const ChipSurvey *survey, ColourSet allowed)
{
    Work *work = survey->work;
    ColourUse uses[MAX_INDICES];
    const size_t count = survey->colours & ~allowed ? rarest_colours(survey, uses) : 0;
    for (const ColourUse *use = uses; use < uses + count; use++) {
        if (allowed & colour_bit(use->colour))
            continue;
        work_error(work, place_of_use(survey, use),
                   "#%06x is in none of the sprites' colour registers",
                   survey->model->palette.colours[use->colour]);
        work_hint(work, "use a colour that is, or put it in \"sprite-palettes\"%s",
                  survey->model->gamut->draws_by_index ? BY_INDEX_HINT : "");
    }
    return !count;
}

bool settle_setup(const ChipSurvey *survey)
{
    const Chip *chip = survey->chip;
    ChipSetup *setup = survey->setup;
    const int32_t height = model_key(survey->model, "entry-height").value;
    setup->entry_height = (uint8_t)(height < 0 ? chip->size.y : height);
    setup->first_tile = (uint8_t)max32(model_key(survey->model, "first-tile").value, 0);
    if (!read_registers(survey) || !check_count(survey))
        return false;
    if (!survey->model->chip_registers.count)
        chip->choose_colours(survey);
    else if (chip->accepts_given && !chip->accepts_given(survey))
        return false;
    const ColourSet allowed = chip->unshared | colours_of(setup->colours, sizeof setup->colours);
    return check_allowed(survey, allowed);
}
