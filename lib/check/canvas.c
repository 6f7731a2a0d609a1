#include "check/canvas.h"

#include <string.h>

ViewTraits view_traits(const Bank *bank, const View *view)
{
    ViewTraits traits = {.clips = true, .step = 1};
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        traits.has_code |= piece.format->blitter->fixed_pitch;
        traits.is_hardware = piece.format->place != NULL;
        traits.step = max32(traits.step, (int32_t)piece.step);
        traits.clips &= piece.clips;
        traits.phases = max32(traits.phases, (int32_t)piece.phases);
    }
    return traits;
}

Canvas canvas_new(Arena *arena, const Bank *bank, Rect box, bool bank_pitch, int32_t alignment,
                  int32_t step)
{
    const Target *target = bank->target;
    const int32_t nudge = alignment % step;
    alignment -= nudge;
    box = rect_aligned(box, step);
    /* Code can have a routine for each x & 3, even where a pixel is a byte. */
    const int32_t border = alignment ? alignment : max32(target->phases, bank_pitch ? 4 : 1);
    /* A packed payload goes on to the end of a unit, and those bits must change nothing. */
    const int32_t beyond = bank->packing.planes
                               ? target->phases * (bank->packing.flags & SPR_PACK_SHIFTED ? 2 : 1)
                               : 1;
    Rect area = {box.x - border, box.y - 1,
                 min32(border + box.w + beyond, max32(SPR_MAX_SURFACE, border + box.w + 1)),
                 box.h + 2};
    int32_t pitch = (area.w + target->phases - 1) / target->phases;
    if (bank_pitch && alignment + box.w <= pitch_pixels(bank)) {
        if (pitch > bank->pitch)
            area = (Rect){box.x - alignment, area.y, alignment + box.w, area.h};
        pitch = bank->pitch;
    } else if (pitch == bank->pitch && pitch < SPR_MAX_SURFACE) {
        pitch++;
    }
    Canvas canvas = {.bank = bank,
                     .area = area,
                     .nudge = nudge,
                     .stride = (size_t)pitch * (size_t)target->phases};
    canvas.size = canvas.stride * (size_t)area.h;
    canvas.pixels = ARENA_NEW(arena, uint8_t, canvas.size);
    if (target->screen)
        target->screen->open(&canvas.host.surface, arena,
                             &(ScreenShape){target->id, bank->packing, area.w, area.h, pitch});
    else if (target->formats[0]->place)
        spr_chip_model(&canvas.host.surface, target->id, canvas.pixels, area.w, area.h, pitch);
    else
        spr_surface(&canvas.host.surface, canvas.pixels, area.w, area.h, pitch);
    return canvas;
}

int canvas_draw(Canvas *canvas, uint32_t frame, unsigned flip, Rect clip)
{
    const Rect area = canvas->area;
    const ScreenModel *screen = canvas->bank->target->screen;
    SprSurface *surface = &canvas->host.surface;
    spr_clip(surface, clip.x - area.x, clip.y - area.y, clip.w, clip.h);
    if (screen)
        screen->store(surface, canvas->pixels);
    const int result =
        spr_draw(surface, &canvas->bank->opened, frame, canvas->nudge - area.x, -area.y, flip);
    if (screen)
        screen->load(surface, canvas->pixels);
    return result;
}

Picture drawn_picture(Work *work, const Bank *bank, uint32_t frame, unsigned flip)
{
    return drawn_picture_at(work, bank, frame, flip, 0);
}

Picture drawn_picture_at(Work *work, const Bank *bank, uint32_t frame, unsigned flip,
                         int32_t alignment)
{
    const BankFrame whole = bank_frame(bank, frame);
    const View view = bank_view(bank, frame, flip);
    const Rect box = rect_flipped(whole.box, flip, whole.mirror);
    const ViewTraits traits = view_traits(bank, &view);
    Canvas canvas =
        canvas_new(work->scratch, bank, view.box, traits.has_code, alignment, traits.step);
    /* A pixel is clear if it leaves two opposite backgrounds alone. */
    int result = canvas_draw(&canvas, frame, flip, canvas.area);
    const uint8_t *on_zeros = arena_copy(work->scratch, canvas.pixels, canvas.size);
    const uint8_t ones = pixel_ones(bank);
    memset(canvas.pixels, ones, canvas.size);
    if (result == SPR_OK)
        result = canvas_draw(&canvas, frame, flip, canvas.area);
    if (result != SPR_OK || canvas.host.fault) {
        work_error(work, place_in(bank->path), "frame %u can't be drawn: %s", frame,
                   canvas.host.fault ? canvas.host.fault : spr_message(result));
        return (Picture){0};
    }
    Pixel *pixels = ARENA_NEW(work->scratch, Pixel, (size_t)box.w * (size_t)box.h), *to = pixels;
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        for (int32_t x = box.x; x < box.x + box.w; x++) {
            const bool inside = rect_contains(view.box, (Rect){x, y, 1, 1});
            const size_t at = inside ? canvas_at(&canvas, x, y) : 0;
            *to++ =
                inside && (on_zeros[at] || canvas.pixels[at] != ones) ? on_zeros[at] : PIXEL_CLEAR;
        }
    }
    return (Picture){box, (size_t)box.w, pixels};
}
