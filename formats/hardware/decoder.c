#include "hardware/decoder.h"

#include "hardware/chip.h"

/* Its setup is null if the bank lacks one. */
static StoredEntry stored_entry(const SprBank *bank, SprData view, Bytes payload)
{
    unsigned size;
    const SprData setup = spr_section(bank, SPR_TAG_CHIP, &size);
    return (StoredEntry){payload,
                         SPR_U16(view + SPR_VIEW_WIDTH),
                         SPR_U16(view + SPR_VIEW_HEIGHT),
                         view[SPR_ENTRY_FLAGS],
                         view[SPR_ENTRY_COLOUR],
                         size >= SPR_CHIP_BYTES ? setup : NULL};
}

static int entry_valid(const SprPayload *payload)
{
    const Format *format = payload->format->data;
    const SprData view = payload->view;
    const StoredEntry entry =
        stored_entry(payload->bank, view, (Bytes){payload->bytes, payload->size});
    return entry.setup && view[SPR_VIEW_CLIPPED] == view[SPR_VIEW_FORMAT] &&
           format->chip->decoder->is_valid(&entry);
}

static void entry_draw(const SprJob *job)
{
    const ChipDecoder *decoder = ((const Format *)job->format->data)->chip->decoder;
    const SprSurface *surface = job->surface;
    const StoredEntry entry = stored_entry(
        job->bank, job->view, (Bytes){job->payload, spr_block_size(job->bank, job->slot)});
    for (unsigned y = job->skip_y; y < job->skip_y + job->rows; y++)
        for (unsigned x = job->skip_x; x < job->skip_x + job->columns; x++) {
            const Pixel colour = decoder->pixel(&entry, x, y);
            const SprRect dot = {job->x + (int)x, job->y + (int)y, 1, 1};
            if (colour == PIXEL_CLEAR)
                continue;
            if (surface->areas)
                surface->areas->fill(surface, &dot, colour);
            else
                surface->pixels[(long)dot.y * surface->pitch + dot.x] = (SprByte)colour;
        }
}

const SprFormat entry_decoder = {0,           SPR_SCREEN_CHIP, SPR_CLIPPED(SPR_LAYOUT_HARDWARE),
                                 entry_valid, entry_draw,      NULL};
