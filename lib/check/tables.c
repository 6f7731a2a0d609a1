/* Compares all but the pixels: sprites, frames, animations, fonts and the palette. */
#include "check/check.h"
#include "model/colour.h"

#include <string.h>

static bool same_marks(const Check *check, const Frame *frame, const BankFrame *stored)
{
    if (stored->mark_count != (frame->name != NULL) + frame->marks.count + frame->parts.count)
        return false;
    uint32_t next = stored->first_mark;
    if (frame->name && strcmp(bank_mark(check->bank, next++).name, frame->name) != 0)
        return false;
    for (size_t m = 0; m < frame->marks.count; m++) {
        const BankMark mark = bank_mark(check->bank, next++);
        if (strcmp(mark.name, frame->marks.items[m].name) != 0 ||
            !rect_equals(mark.rect, frame->marks.items[m].rect))
            return false;
    }
    for (size_t p = 0; p < frame->parts.count; p++) {
        const BankMark mark = bank_mark(check->bank, next++);
        const Part *part = &frame->parts.items[p];
        const Sprite *sprite = &check->model->sprites.items[part->sprite];
        if (strcmp(mark.name, part->name) != 0 || mark.frame != sprite->first_frame + part->frame ||
            mark.flip != part->flip ||
            !rect_equals(mark.rect, (Rect){part->at.x, part->at.y, 0, 0}))
            return false;
    }
    return true;
}

/* Says what differs, or returns null. */
static const char *frame_difference(const Check *check, const Sprite *sprite, uint32_t number)
{
    const Frame *frame = &sprite->frames.items[number];
    const BankFrame stored = bank_frame(check->bank, sprite->first_frame + number);
    if (!rect_equals(stored.box, frame->box))
        return "size or origin";
    if (stored.mirror.x != frame->mirror.x || stored.mirror.y != frame->mirror.y)
        return "axis";
    for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
        if (sprite_has_flip(sprite, flip) &&
            !bank_view(check->bank, sprite->first_frame + number, flip).stored)
            return "flips";
    return same_marks(check, frame, &stored) ? NULL : "name, boxes, points or parts";
}

static bool same_animation(const Bank *bank, const BankSprite *owner, const Animation *animation,
                           uint32_t index)
{
    const BankAnimation stored = bank_animation(bank, owner->first_animation + index);
    const int32_t base = animation->next == NO_ANIMATION ? 0 : (int32_t)owner->first_animation;
    if (strcmp(stored.name, animation->name) != 0 || stored.step_count != animation->steps.count ||
        stored.next != base + animation->next)
        return false;
    for (uint32_t i = 0; i < stored.step_count; i++) {
        const AnimationStep step = bank_step(bank, stored.first_step + i),
                            wanted = animation->steps.items[i];
        if (step.frame != owner->first_frame + wanted.frame || step.ms != wanted.ms ||
            strcmp(step.event ? step.event : "", wanted.event ? wanted.event : "") != 0)
            return false;
    }
    return true;
}

static bool check_sprite(Work *work, const Check *check, const Sprite *sprite, BankSprite stored)
{
    if (strcmp(stored.name, sprite->name) != 0)
        return work_error(work, sprite->place, "the bank has \"%s\" in place of \"%s\"",
                          stored.name, sprite->name);
    if (stored.frame_count != sprite->frames.count)
        return work_error(work, sprite->place, "the bank has %u frames of it, not %zu",
                          stored.frame_count, sprite->frames.count);
    if (stored.animation_count != sprite->animations.count)
        return work_error(work, sprite->place, "the bank has %u animations of it, not %zu",
                          stored.animation_count, sprite->animations.count);
    if (stored.priority != sprite->priority)
        return work_error(work, sprite->place, "its priority in the bank is %d, not %d",
                          stored.priority, sprite->priority);
    for (uint32_t f = 0; f < stored.frame_count; f++) {
        const char *difference = frame_difference(check, sprite, f);
        if (difference)
            return work_error(work, sprite->place, "frame %u differs from the bank's in its %s", f,
                              difference);
    }
    for (uint32_t a = 0; a < stored.animation_count; a++)
        if (!same_animation(check->bank, &stored, &sprite->animations.items[a], a))
            return work_error(work, sprite->place, "the animation \"%s\" differs from the bank's",
                              sprite->animations.items[a].name);
    return true;
}

bool check_tables(Work *work, const Check *check)
{
    const Bank *bank = check->bank;
    bool same = bank->sprite_count == check->model->sprites.count ||
                work_error(work, place_in(bank->path), "the bank has %u sprites, not %zu",
                           bank->sprite_count, check->model->sprites.count);
    /* After one difference the numbers may be out of step, so there is no more to learn. */
    for (uint32_t s = 0; same && s < bank->sprite_count; s++)
        same = check_sprite(work, check, &check->model->sprites.items[s], bank_sprite(bank, s));
    return (same && check_maps(work, check)) || work_hint(work, "%s", check->way_out);
}

static bool same_font(Work *work, const Bank *bank, const Sprite *font, const BankSprite *stored)
{
    bool same =
        stored->glyph_count == font->glyphs.count && stored->line_height == font->line_height;
    for (uint32_t g = 0; same && g < stored->glyph_count; g++) {
        const Glyph glyph = bank_glyph(bank, stored, g), *wanted = &font->glyphs.items[g];
        same = glyph.code == wanted->code && glyph.frame == font->first_frame + wanted->frame &&
               glyph.advance == glyph_advance(work->scratch, font, wanted);
        arena_clear(work->scratch);
    }
    return same;
}

bool check_fonts(Work *work, const Check *check)
{
    for (uint32_t s = 0; s < check->bank->sprite_count; s++) {
        const Sprite *sprite = &check->model->sprites.items[s];
        const BankSprite stored = bank_sprite(check->bank, s);
        if (!same_font(work, check->bank, sprite, &stored)) {
            work_error(work, sprite->place,
                       "its characters or their advances differ from the bank's");
            return work_hint(work, "%s", check->way_out);
        }
    }
    return true;
}

static bool shows_colours(Work *work, const Palette *stored, ColourSource *source)
{
    for (size_t i = 0; i < source->count; i++) {
        const Pixel index = source->map[i];
        const Colour rgb = source_rgb(source, i);
        if (index != PIXEL_CLEAR && (index >= stored->count || stored->colours[index] != rgb))
            return work_error(work, source_refusal(work, source, i),
                              "the bank's index %u is not #%06x", index, rgb);
    }
    return true;
}

/* Unused indices count too: they are in the palette's id, by which banks are drawn together. */
static bool same_colours(Work *work, const Bank *bank, const Model *model)
{
    const Palette *stored = &bank->palette, *wanted = &model->palette;
    const Place place = place_in(bank->path);
    if (stored->count != max32(wanted->count, 1))
        return work_error(work, place, "its palette has %d colours, but a build would give %d",
                          stored->count, wanted->count);
    for (int32_t i = 0; i < stored->count; i++) {
        if (stored->colours[i] != wanted->colours[i])
            return work_error(work, place, "its index %d is #%06x, but a build would give #%06x", i,
                              stored->colours[i], wanted->colours[i]);
        if (stored->hardware[i] != wanted->hardware[i])
            return work_error(work, place,
                              "its index %d is the machine's colour %u, but a build would give %u",
                              i, stored->hardware[i], wanted->hardware[i]);
    }
    if (stored->reserved_first != wanted->reserved_first ||
        stored->reserved_count != wanted->reserved_count)
        return work_error(work, place, "a build would reserve other indices");
    return bank->transparent == model->transparent.value ||
           work_error(work, place, "a build would choose another transparent index");
}

static bool same_named_colours(Work *work, const Bank *bank, const Model *model)
{
    if (bank->named_colours.count != model->named_colours.count)
        return work_error(work, place_in(bank->path), "the bank has %zu named colours, not %zu",
                          bank->named_colours.count, model->named_colours.count);
    for (size_t i = 0; i < model->named_colours.count; i++) {
        const BankColour *stored = &bank->named_colours.items[i];
        const NamedColour *wanted = &model->named_colours.items[i];
        if (strcmp(stored->name, wanted->name) != 0 || stored->number != wanted->number ||
            stored->rgb != wanted->rgb)
            return work_error(work, wanted->place, "the bank has \"%s\" here, as %u, #%06x",
                              stored->name, stored->number, stored->rgb);
    }
    return true;
}

/* The chip's registers that are set start with the colours of "sprite-palettes", in their order. */
static bool same_setup(Work *work, const Bank *bank, const Model *model)
{
    const GivenNumber planes = model_key(model, "planes");
    if (planes.value > 0 && planes.value != bank->packing.planes)
        return work_error(work, planes.place, "the bank has %u plane%s", bank->packing.planes,
                          bank->packing.planes == 1 ? "" : "s");
    const uint8_t *next = bank->chip.colours, *end = next + SPR_CHIP_COLOURS;
    for (size_t p = 0;
         bank_has_layout(bank, SPR_LAYOUT_HARDWARE) && p < model->chip_registers.count; p++) {
        const GivenPalette *given = &model->chip_registers.items[p];
        for (size_t i = 0; i < given->colours.count; i++, next++) {
            const ColourRef shade = given->colours.items[i];
            while (next < end && *next == SPR_UNSET)
                next++;
            if (next == end ||
                shade.value != (shade.is_index ? *next : bank->palette.colours[*next]))
                return work_error(work, given->place, "the bank's sprites have other colours");
        }
    }
    return true;
}

bool check_palette(Work *work, const Check *check)
{
    bool same = true;
    for (size_t s = 0; same && s < check->model->sources.count; s++)
        same = shows_colours(work, &check->bank->palette, check->model->sources.items[s]);
    return (same && same_colours(work, check->bank, check->model) &&
            same_named_colours(work, check->bank, check->model) &&
            same_setup(work, check->bank, check->model)) ||
           work_hint(work, "%s", check->way_out);
}
