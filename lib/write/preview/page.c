/*
 * The page: page.html with each {{word}} filled in. Its script gets `info --json`, and for each
 * frame, flip and alignment what the blitter drew. bank.js describes that data.
 */
#include "bank/scanlines.h"
#include "base/table.h"
#include "check/canvas.h"
#include "model/gamut.h"
#include "write/preview/preview.h"
#include "write/preview/template.h"

#include <string.h>

typedef struct Phase {
    const char *runs, *format;
    size_t bytes, cycles;
} Phase;

typedef LIST(Phase) Phases;

typedef struct Drawings {
    const Bank *bank;
    Phases (*frames)[FLIP_COUNT]; /* empty for a flip that is not stored */
} Drawings;

static const char *base64(Arena *arena, Bytes bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = ARENA_NEW(arena, char, bytes.size * 4 / 3 + 2), *to = text;
    unsigned bits = 0, held = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        bits = (bits & 0xFF) << 8 | bytes.data[i];
        for (held += 8; held >= 6; held -= 6)
            *to++ = digits[bits >> (held - 6) & 63];
    }
    if (held)
        *to = digits[bits << (6 - held) & 63];
    return text;
}

/* Over and over: a count of clear pixels, a count of opaque ones, and their indices. */
typedef struct Runs {
    Buffer bytes;
    size_t end;      /* of the last opaque pixel, counting along the rows */
    size_t count_at; /* where the last count of opaque pixels is; 0 before the first */
} Runs;

static void add_opaque(Runs *runs, size_t at, const Pixel *pixels, size_t count)
{
    Buffer *bytes = &runs->bytes;
    size_t clear = at - runs->end;
    runs->end = at + count;
    while (count) {
        while (clear || !runs->count_at || bytes->data[runs->count_at] == UINT8_MAX) {
            const size_t skipped = clear < UINT8_MAX ? clear : UINT8_MAX;
            store_u16(buffer_extend(bytes, 2), (int64_t)skipped);
            runs->count_at = bytes->size - 1;
            clear -= skipped;
        }
        const size_t room = UINT8_MAX - bytes->data[runs->count_at];
        const size_t taken = count < room ? count : room;
        uint8_t *to = buffer_extend(bytes, taken);
        for (size_t i = 0; i < taken; i++)
            to[i] = (uint8_t)*pixels++;
        bytes->data[runs->count_at] += (uint8_t)taken;
        count -= taken;
    }
}

static void add_part(Runs *runs, Rect whole, const Picture *part)
{
    const Rect box = part->box;
    for (int32_t y = 0; y < box.h; y++) {
        const Pixel *row = picture_row(part, y);
        const size_t at =
            (size_t)(box.y + y - whole.y) * (size_t)whole.w + (size_t)(box.x - whole.x);
        for (int32_t x = 0, end; (x = end_of_run(row, x, box.w, true)) < box.w; x = end) {
            end = end_of_run(row, x, box.w, false);
            add_opaque(runs, at + (size_t)x, row + x, (size_t)(end - x));
        }
    }
}

/* Parts can lie far apart, so it draws only where a band of rows has some. Null after an error. */
static const char *drawn_runs(Work *work, const Bank *bank, uint32_t frame, unsigned flip,
                              int32_t alignment)
{
    const BankFrame stored = bank_frame(bank, frame);
    const Rect whole = rect_flipped(stored.box, flip, stored.mirror);
    const View view = bank_view(bank, frame, flip);
    Runs runs = {.bytes.arena = work->scratch};
    for (Rect band = rect_first_rows(whole); !rect_is_empty(band);
         band = rect_next_rows(whole, band)) {
        Rect used = {0};
        for (uint32_t p = 0; p < view.piece_count; p++)
            used = rect_union(used, rect_intersection(bank_piece(bank, &view, p).box, band));
        if (rect_is_empty(used))
            continue;
        const Picture part = drawn_picture_in(work, bank, frame, flip, alignment, used);
        if (!part.pixels)
            return NULL;
        add_part(&runs, whole, &part);
    }
    return base64(work->arena, buffer_bytes(&runs.bytes));
}

/* Bands and parts add up, each at the alignment where it lands. */
static Phase priced(Arena *scratch, const Bank *bank, const View *view, int32_t alignment,
                    int32_t alignments)
{
    Phase phase = {.format = "blank"};
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        const uint32_t own =
            (uint32_t)(alignment + piece.box.x - view->box.x) % (uint32_t)alignments;
        phase.format =
            p && strcmp(phase.format, piece.format->name) != 0 ? "mixed" : piece.format->name;
        phase.bytes += bank_block(bank, piece_slot(&piece, own)).size;
        phase.cycles += bank_cycles(bank, &piece, own, scratch);
    }
    return phase;
}

static void draw_view(Work *work, size_t index, void *shared)
{
    const Drawings *drawings = shared;
    const Bank *bank = drawings->bank;
    const uint32_t frame = (uint32_t)(index / FLIP_COUNT), flip = index % FLIP_COUNT;
    const View view = bank_view(bank, frame, flip);
    const int32_t alignments = max32(bank->target->alignments, view_traits(bank, &view).phases);
    const int32_t shown = frame < bank_first_tile(bank) ? alignments : 1;
    for (int32_t alignment = 0; view.stored && alignment < shown; alignment++) {
        Phase phase = priced(work->scratch, bank, &view, alignment, alignments);
        phase.runs = drawn_runs(work, bank, frame, flip, alignment);
        if (!phase.runs)
            return;
        *LIST_ADD(work->arena, &drawings->frames[frame][flip]) = phase;
        arena_clear(work->scratch);
    }
}

/* Equal pictures are written once. */
typedef struct Pictures {
    Table numbers;
    Buffer list;
} Pictures;

static size_t picture_number(Pictures *pictures, const char *runs)
{
    const size_t fresh = pictures->numbers.count;
    const size_t number = table_put(&pictures->numbers, runs, fresh);
    if (number == fresh)
        buffer_printf(&pictures->list, "\"%s\",\n", runs);
    return number;
}

static void add_view(Work *work, const Drawings *drawings, uint32_t frame, unsigned flip,
                     Pictures *pictures, Buffer *out)
{
    const BankFrame whole = bank_frame(drawings->bank, frame);
    const Rect box = rect_flipped(whole.box, flip, whole.mirror);
    const Phases *phases = &drawings->frames[frame][flip];
    buffer_printf(out, "{box:[%d,%d,%d,%d],phases:[", box.x, box.y, box.w, box.h);
    LIST_EACH (const Phase, phase, *phases)
        buffer_printf(out, "[%zu,\"%s\",%zu,%zu],", picture_number(pictures, phase->runs),
                      phase->format, phase->bytes, phase->cycles);
    buffer_text(out, "],marks:[");
    const Overlays overlays = frame_overlays(work->scratch, drawings->bank, frame, flip);
    LIST_EACH (const Overlay, mark, overlays) {
        buffer_printf(out, "[%d,\"%s\",%d,%d,%d,%d],", (int)mark->kind, mark->name, mark->rect.x,
                      mark->rect.y, mark->rect.w, mark->rect.h);
    }
    buffer_text(out, "]");
    const View view = bank_view(drawings->bank, frame, flip);
    const ScanlineLoad load = view_load(work->scratch, drawings->bank, &view);
    if (load.channels)
        buffer_printf(out, ",load:{most:%d,limit:%d,channels:%d}", load.most, load.limit,
                      load.channels);
    buffer_text(out, "}");
}

/* Seven bits to a byte, lowest first. A byte's top bit says that another follows. */
static void add_varying(Buffer *out, size_t number)
{
    for (; number > 0x7F; number >>= 7)
        buffer_u8(out, (number & 0x7F) | 0x80);
    buffer_u8(out, (unsigned)number);
}

/* For each run of equal cells: twice the cell; or that plus 1, and then the run's length. */
static Bytes cell_runs(Arena *arena, const uint16_t *cells, size_t count)
{
    Buffer runs = {.arena = arena};
    for (size_t at = 0, end = 0; at < count; at = end) {
        while (end < count && cells[end] == cells[at])
            end++;
        add_varying(&runs, 2U * cells[at] + (end - at > 1));
        if (end - at > 1)
            add_varying(&runs, end - at);
    }
    return buffer_bytes(&runs);
}

static void add_cells(Arena *scratch, const Bank *bank, Buffer *out)
{
    buffer_text(out, "const CELLS = [\n");
    LIST_EACH (const Map, map, bank->maps) {
        buffer_text(out, "[");
        LIST_EACH (const MapLayer, layer, map->layers) {
            buffer_printf(out, "\"%s\",\n",
                          base64(scratch, cell_runs(scratch, layer->cells, map_area(map))));
            arena_clear(scratch);
        }
        buffer_text(out, "],\n");
    }
    buffer_text(out, "];\n");
}

/*
 * A map's names and properties are any text. Without "<" none can end the script, and as a string
 * for JSON.parse, even a property called __proto__ is just a property.
 */
static void add_info(Work *work, const Bank *bank, Buffer *out)
{
    Buffer quoted = {.arena = work->arena};
    add_json_text(&quoted, render_info_json(work, bank));
    buffer_text(out, "const INFO = JSON.parse(");
    for (size_t i = 0; i < quoted.size; i++) {
        if (quoted.data[i] == '<')
            buffer_text(out, "\\u003c");
        else
            buffer_u8(out, quoted.data[i]);
    }
    buffer_text(out, ");\n");
}

/* The names of marks are C identifiers, so they can end neither the script nor a string. */
static void add_data(Work *work, const Drawings *drawings, Buffer *out)
{
    const Bank *bank = drawings->bank;
    Colour shown[PALETTE_SIZE];
    gamut_screen_colours(bank->target->colours, &bank->palette, shown);
    add_info(work, bank, out);
    add_cells(work->scratch, bank, out);
    buffer_printf(out, "const OBJECT_COLOURS = [\"#%06x\", \"#%06x\"];\nconst SCREEN = [",
                  OBJECT_COLOUR, HIDDEN_OBJECT_COLOUR);
    for (int32_t i = 0; i < bank->palette.count; i++)
        buffer_printf(out, "\"#%06x\",", shown[i]);
    buffer_text(out, "];\nconst OVERLAYS = [\n");
    for (const OverlayStyle *style = overlay_styles; style < overlay_styles_end(bank); style++)
        buffer_printf(out, "{name:\"%s\",colour:\"#%06x\",isPoint:%d,shown:%d},\n", style->name,
                      style->colour, style->is_point, style->usual);
    buffer_text(out, "];\nconst WORST_FRAMES = [");
    for (uint32_t s = 0; s < bank->first_tileset; s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        buffer_printf(out, "%d,", worst_frame(work->scratch, bank, &sprite));
    }
    buffer_text(out, "];\nconst VIEWS = [\n");
    Pictures pictures = {{.arena = work->arena}, {.arena = work->arena}};
    for (uint32_t frame = 0; frame < bank->frame_count; frame++) {
        buffer_text(out, "[");
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            if (drawings->frames[frame][flip].count)
                add_view(work, drawings, frame, flip, &pictures, out);
            buffer_text(out, ",");
        }
        buffer_text(out, "],\n");
    }
    buffer_printf(out, "];\nconst PICTURES = [\n%s];\n", buffer_string(&pictures.list));
}

Bytes render_page(Work *work, const Bank *bank, const char *title)
{
    Drawings drawings = {bank,
                         arena_alloc(work->arena, bank->frame_count, sizeof *drawings.frames)};
    if (!work_parallel(work, (size_t)bank->frame_count * FLIP_COUNT, draw_view, &drawings))
        return (Bytes){0};
    Buffer data = {.arena = work->arena}, out = {.arena = work->arena};
    add_data(work, &drawings, &data);
    add_template(&out, "page.html",
                 (TemplateWord[]){{"title", html_escaped(work->arena, title)},
                                  {"data", buffer_string(&data)},
                                  {0}});
    buffer_string(&out);
    return buffer_bytes(&out);
}
