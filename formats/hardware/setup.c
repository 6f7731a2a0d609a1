/* What a bank's entries share: their height, and the chip's colour registers. */
#include "hardware/chip.h"

const TargetKey sprite_palettes_key = {.option.name = "sprite-palettes"};

/* Of several indices with one RGB, it is the one that the figures use. -1 if there is none. */
static int32_t index_of(const Survey *survey, ColourRef shade)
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

static bool read_registers(const Chip *chip, const Survey *survey, ChipSetup *setup)
{
    Work *work = survey->work;
    const Model *model = survey->model;
    const bool is_long = chip->one_long_list && model->sprite_palettes.count == 1;
    const int32_t most = is_long ? SPR_CHIP_COLOURS - 1 : chip->list_colours;
    bool sound = true;
    for (size_t p = 0; p < model->sprite_palettes.count; p++) {
        const GivenPalette *given = &model->sprite_palettes.items[p];
        if (p >= (size_t)chip->lists || given->colours.count > (size_t)most) {
            work_error(work, given->place, "%s has room for %d %s of %d colours", chip->name,
                       chip->lists, chip->lists == 1 ? "list" : "lists", most);
            return work_hint(work,
                             "give fewer, or leave out \"sprite-palettes\" to have them chosen");
        }
        for (size_t i = 0; i < given->colours.count; i++) {
            const int32_t index = index_of(survey, given->colours.items[i]);
            setup->colours[(size_t)chip->first_register + p * PALETTE_STRIDE + i] = (uint8_t)index;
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

/* Reports the first pixel whose colour is not `allowed`, or is one more than `most`. */
static bool check_colours(const Chip *chip, const Survey *survey, Colours allowed, int32_t most)
{
    const Model *model = survey->model;
    Work *work = survey->work;
    Colours seen = 0;
    if (!(survey->colours & ~allowed) && count_bits(survey->colours) <= most)
        return true;
    for (uint32_t f = 0;; f++) {
        const Picture *figure = &survey->figures[f];
        const Sprite *sprite = &model->sprites.items[model->frame_sprites[f]];
        for (int32_t at = 0; at < figure->box.w * figure->box.h; at++) {
            const int32_t x = at % figure->box.w, y = at / figure->box.w;
            const Pixel pixel = picture_row(figure, y)[x];
            seen |= colour_bit(pixel);
            if (!(seen & ~allowed) && count_bits(seen) <= most)
                continue;
            const Place place = frame_place(work, sprite, f - sprite->first_frame,
                                            &(Point){figure->box.x + x, figure->box.y + y});
            const Colour rgb = model->palette.colours[pixel];
            if (seen & ~allowed) {
                work_error(work, place, "#%06x is in none of the sprites' colour registers", rgb);
                return work_hint(work, "use a colour that is, or put it in \"sprite-palettes\"");
            }
            work_error(work, place,
                       "#%06x is one too many: the sprites have %d colours, and %s has %d", rgb,
                       count_bits(survey->colours), chip->name, most);
            return work_hint(work, "merge some, as --colours can, or build two banks");
        }
    }
}

bool settle_setup(const Chip *chip, const Survey *survey, ChipSetup *setup)
{
    const int32_t height = model_key(survey->model, "entry-height").value;
    setup->entry_height = (uint8_t)(height < 0 ? chip->size.y : height);
    setup->first_tile = (uint8_t)max32(model_key(survey->model, "first-tile").value, 0);
    if (!read_registers(chip, survey, setup) ||
        !check_colours(chip, survey, ~(Colours)0, chip->colours))
        return false;
    chip->choose_colours(survey, survey->model->sprite_palettes.count > 0, setup);
    Colours allowed = chip->always;
    for (size_t i = 0; i < SPR_CHIP_COLOURS; i++)
        allowed |= colour_bit(setup->colours[i]);
    return check_colours(chip, survey, allowed, chip->colours);
}
