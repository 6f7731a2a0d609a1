/* A bank's contents as JSON. Sprites' names are C identifiers, so they need no escaping. */
#include "bank/scanlines.h"
#include "write/write.h"

typedef struct JsonWriter {
    const Bank *bank;
    Arena *scratch;
    Buffer out;
} JsonWriter;

static const char *comma(size_t index)
{
    return index ? ", " : "";
}

/* A phase of a view, or its fallback. Of bands it gives the first's offset and the totals. */
static void add_payload(JsonWriter *writer, const View *view, uint32_t first, uint32_t end,
                        uint32_t phase)
{
    const Bank *bank = writer->bank;
    size_t bytes = 0, cycles = 0;
    const Format *format = NULL;
    Bytes start = {0};
    for (uint32_t band = first; band < end; band++) {
        const BankPiece piece = bank_piece(bank, view, band);
        if (phase == FALLBACK && !piece.fallback)
            continue;
        const Bytes block = bank_block(bank, piece_slot(&piece, phase));
        if (!format) {
            format = phase == FALLBACK ? piece.fallback : piece.format;
            start = block;
        }
        bytes += block.size;
        cycles += bank_cycles(bank, &piece, phase, writer->scratch);
        arena_clear(writer->scratch);
    }
    if (!format) {
        buffer_text(&writer->out, "null");
        return;
    }
    buffer_printf(&writer->out, "{\"format\": \"%s\", ", format->name);
    if (format->cpu)
        buffer_printf(&writer->out, "\"cpu\": \"%s\", ", format->cpu);
    buffer_printf(&writer->out, "\"offset\": %zu, \"bytes\": %zu, \"cycles\": %zu}",
                  bank_offset(bank, start), bytes, cycles);
}

static void add_payloads(JsonWriter *writer, const View *view, uint32_t first, uint32_t end)
{
    const Bank *bank = writer->bank;
    const BankPiece piece = first < end ? bank_piece(bank, view, first) : (BankPiece){0};
    /* Mode X lists every alignment, though they may share a payload. */
    const uint32_t phases =
        first == end || bank->packing.planes ? piece.phases : (uint32_t)bank->target->alignments;
    buffer_text(&writer->out, "\"phases\": [");
    for (uint32_t phase = 0; phase < phases; phase++) {
        buffer_text(&writer->out, comma(phase));
        add_payload(writer, view, first, end, phase * piece.step);
    }
    buffer_text(&writer->out, "], \"fallback\": ");
    add_payload(writer, view, first, end, FALLBACK);
}

static void add_rect(JsonWriter *writer, const char *key, Rect rect, const BankFrame *frame)
{
    rect = rect_is_empty(rect) ? (Rect){0} : rect_moved(rect, -frame->box.x, -frame->box.y);
    buffer_printf(&writer->out, "\"%s\": [%d, %d, %d, %d]", key, rect.x, rect.y, rect.w, rect.h);
}

static void add_part(JsonWriter *writer, const BankMark *part)
{
    const BankSprite sprite = bank_sprite_of(writer->bank, part->frame);
    buffer_printf(&writer->out,
                  "{\"name\": \"%s\", \"sprite\": \"%s\", \"frame\": %u, \"at\": [%d, %d], "
                  "\"flip\": \"%s\"}",
                  part->name, sprite.name, part->frame - sprite.first_frame, part->rect.x,
                  part->rect.y, flip_name(part->flip));
}

static void add_marks(JsonWriter *writer, const BankFrame *frame, unsigned kind)
{
    for (uint32_t m = 0, listed = 0; m < frame->mark_count; m++) {
        const BankMark mark = bank_mark(writer->bank, frame->first_mark + m);
        if (mark.kind != kind)
            continue;
        buffer_text(&writer->out, comma(listed++));
        if (kind == SPR_MARK_BOX)
            add_rect(writer, mark.name, mark.rect, frame);
        else if (kind == SPR_MARK_POINT)
            buffer_printf(&writer->out, "\"%s\": [%d, %d]", mark.name, mark.rect.x - frame->box.x,
                          mark.rect.y - frame->box.y);
        else
            add_part(writer, &mark);
    }
}

static void add_bands(JsonWriter *writer, const View *view, const BankFrame *frame)
{
    buffer_text(&writer->out, ", \"bands\": [");
    for (uint32_t band = 0; view->piece_count > 1 && band < view->piece_count; band++) {
        buffer_printf(&writer->out, "%s{", comma(band));
        add_rect(writer, "trim", bank_piece(writer->bank, view, band).box, frame);
        buffer_text(&writer->out, ", ");
        add_payloads(writer, view, band, band + 1);
        buffer_text(&writer->out, "}");
    }
    buffer_text(&writer->out, "]");
}

static void add_entries(JsonWriter *writer, const View *view, const BankFrame *frame)
{
    Buffer *out = &writer->out;
    const ScanlineLoad load = view_load(writer->scratch, writer->bank, view);
    buffer_text(out, ",\n     \"entries\": [");
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(writer->bank, view, p);
        const Bytes block = bank_block(writer->bank, piece.first_slot);
        const Rect box = piece.box;
        buffer_printf(out,
                      "%s{\"at\": [%d, %d], \"size\": [%d, %d], \"flip\": \"%s\", \"colour\": %u, "
                      "\"flags\": %u, \"offset\": %zu, \"bytes\": %zu}",
                      comma(p), box.x - frame->box.x, box.y - frame->box.y, box.w, box.h,
                      flip_name(piece.entry.flip), piece.entry.colour, piece.entry.flags,
                      bank_offset(writer->bank, block), block.size);
    }
    buffer_printf(out, "],\n     \"load_top\": %d, \"load\": [",
                  view->piece_count ? load.rows.y - frame->box.y : 0);
    for (int32_t y = 0; y < load.rows.h; y++)
        buffer_printf(out, "%s%d", comma((size_t)y), load.on_row[y]);
    buffer_text(out, "]");
    arena_clear(writer->scratch);
}

static void add_frame(JsonWriter *writer, uint32_t number, bool composite)
{
    Buffer *out = &writer->out;
    const BankFrame frame = bank_frame(writer->bank, number);
    const View view = bank_view(writer->bank, number, 0);
    const bool hardware =
        view.piece_count
            ? bank_piece(writer->bank, &view, 0).format->blitter->layout == SPR_LAYOUT_HARDWARE
            : writer->bank->has_chip;
    buffer_printf(out, "\n    {\"size\": [%d, %d], \"origin\": [%d, %d], ", frame.box.w,
                  frame.box.h, -frame.box.x, -frame.box.y);
    if (bank_frame_name(writer->bank, number))
        buffer_printf(out, "\"name\": \"%s\", ", bank_frame_name(writer->bank, number));
    add_rect(writer, "trim", view.box, &frame);
    size_t shape_bytes = 0;
    for (int32_t alignment = 0; alignment < writer->bank->target->alignments; alignment++)
        shape_bytes += bank_shape(writer->bank, number, 0, (uint32_t)alignment).size;
    buffer_printf(out, ", \"erase_bytes\": %zu, \"boxes\": {", shape_bytes);
    add_marks(writer, &frame, SPR_MARK_BOX);
    buffer_text(out, "}, \"points\": {");
    add_marks(writer, &frame, SPR_MARK_POINT);
    buffer_text(out, "},\n     ");
    if (composite) {
        buffer_text(out, "\"parts\": [");
        add_marks(writer, &frame, SPR_MARK_PART);
        buffer_text(out, "]");
    } else if (hardware) {
        buffer_text(out, "\"phases\": []");
    } else {
        add_payloads(writer, &view, 0, view.piece_count);
        add_bands(writer, &view, &frame);
    }
    if (hardware)
        add_entries(writer, &view, &frame);
    buffer_text(out, "}");
}

static void add_animation(JsonWriter *writer, const BankSprite *sprite, uint32_t number)
{
    Buffer *out = &writer->out;
    const BankAnimation animation = bank_animation(writer->bank, number);
    const bool loops = animation.next == (int32_t)number;
    buffer_printf(out, "\n    {\"name\": \"%s\", \"play\": \"%s\", ", animation.name,
                  loops ? "loop" : "once");
    if (!loops && animation.next != NO_ANIMATION)
        buffer_printf(out, "\"next\": \"%s\", ",
                      bank_animation(writer->bank, (uint32_t)animation.next).name);
    buffer_text(out, "\"steps\": [");
    for (uint32_t i = 0; i < animation.step_count; i++) {
        const AnimationStep step = bank_step(writer->bank, animation.first_step + i);
        buffer_printf(out, "%s{\"frame\": %u, \"ms\": %u", comma(i),
                      step.frame - sprite->first_frame, step.ms);
        if (step.event)
            buffer_printf(out, ", \"event\": \"%s\"", step.event);
        buffer_text(out, "}");
    }
    buffer_text(out, "]}");
}

static void add_sprite(JsonWriter *writer, const BankSprite *sprite)
{
    Buffer *out = &writer->out;
    const bool composite = bank_is_composite(writer->bank, sprite);
    buffer_printf(
        out,
        "\n  {\"name\": \"%s\", \"first_frame\": %u, \"mirror\": \"%s\", \"priority\": %d,\n"
        "   \"frames\": [",
        sprite->name, sprite->first_frame, flip_name(bank_mirror(writer->bank, sprite)),
        sprite->priority);
    for (uint32_t f = 0; f < sprite->frame_count; f++) {
        buffer_text(out, f ? "," : "");
        add_frame(writer, sprite->first_frame + f, composite);
    }
    if (sprite->glyph_count)
        buffer_printf(out, "],\n   \"line_height\": %d, \"chars\": [", sprite->line_height);
    for (uint32_t g = 0; g < sprite->glyph_count; g++) {
        const Glyph glyph = bank_glyph(writer->bank, sprite, g);
        buffer_printf(out, "%s{\"code\": %u, \"frame\": %u, \"advance\": %d}", comma(g), glyph.code,
                      glyph.frame - sprite->first_frame, glyph.advance);
    }
    buffer_text(out, "],\n   \"animations\": [");
    for (uint32_t a = 0; a < sprite->animation_count; a++) {
        buffer_text(out, a ? "," : "");
        add_animation(writer, sprite, sprite->first_animation + a);
    }
    buffer_text(out, "]}");
}

static void add_sprites(JsonWriter *writer, const char *key, uint32_t first, uint32_t end)
{
    buffer_printf(&writer->out, ",\n \"%s\": [", key);
    for (uint32_t s = first; s < end; s++) {
        const BankSprite sprite = bank_sprite(writer->bank, s);
        buffer_text(&writer->out, s > first ? "," : "");
        add_sprite(writer, &sprite);
    }
    buffer_text(&writer->out, "]");
}

const char *render_info_json(Work *work, const Bank *bank)
{
    JsonWriter writer = {bank, work->scratch, {.arena = work->arena}};
    Buffer *out = &writer.out;
    buffer_printf(out,
                  "{\"target\": \"%s\", \"bytes\": %zu, \"pitch\": %d, \"layout_id\": \"%08X\", "
                  "\"palette_id\": \"%08X\",\n ",
                  bank->target->name, bank->file.size, bank->pitch, bank->layout_id,
                  bank->palette_id);
    if (bank->target != target_named(bank->target->name))
        buffer_printf(out, "\"mode\": \"%s\",\n ", bank->target->mode);
    if (bank_is_compressed(bank))
        buffer_printf(out, "\"compressed_bytes\": %zu,\n ", bank->stored.size);
    if (bank->code)
        buffer_printf(out, "\"cpu\": \"%s\", ", bank->code->cpu);
    if (bank_clock(bank))
        buffer_printf(out, "\"clock\": \"%s\",\n ", bank_clock(bank));
    buffer_text(out, "\"palette\": [");
    for (int32_t i = 0; i < bank->palette.count; i++)
        buffer_printf(out, "%s\"#%06x\"", comma((size_t)i), bank->palette.colours[i]);
    buffer_text(out, bank->palette.has_hardware ? "],\n \"hardware\": [" : "");
    for (int32_t i = 0; bank->palette.has_hardware && i < bank->palette.count; i++)
        buffer_printf(out, "%s%u", comma((size_t)i), bank->palette.hardware[i]);
    for (size_t i = 0; bank->has_chip && i < SPR_CHIP_COLOURS; i++) {
        buffer_text(out, i ? ", " : "],\n \"sprite_colours\": [");
        buffer_text(out, bank->chip.colours[i] == SPR_UNSET
                             ? "null"
                             : arena_printf(work->arena, "%u", bank->chip.colours[i]));
    }
    buffer_printf(out, "],\n \"transparent\": %s,",
                  bank->transparent < 0 ? "null"
                                        : arena_printf(work->arena, "%d", bank->transparent));
    buffer_text(out, "\n \"named_colours\": [");
    for (size_t i = 0; i < bank->named_colours.count; i++) {
        const BankColour *colour = &bank->named_colours.items[i];
        buffer_printf(out, "%s{\"name\": \"%s\", \"number\": %u, \"rgb\": \"#%06x\"}", comma(i),
                      colour->name, colour->number, colour->rgb);
    }
    buffer_text(out, "],\n \"maps\": ");
    add_maps_json(out, bank);
    add_sprites(&writer, "tilesets", bank->first_tileset, bank->sprite_count);
    add_sprites(&writer, "sprites", 0, bank->first_tileset);
    buffer_text(out, "}\n");
    return buffer_string(out);
}
