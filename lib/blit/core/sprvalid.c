/* Proves that nothing in a blob's tables points outside it, so that drawing need not check. */
#include "sprinner.h"
#include "sprmaps.h"

/* Whether `count` things from number `first` on are among `total`. */
static int within(unsigned long first, unsigned count, unsigned long total)
{
    return first <= total && count <= total - first;
}

static int in_table(const SprBank *bank, int table, unsigned long first, unsigned count)
{
    return within(first, count, spr_table_count(bank, table));
}

static int in_reach(SprData number)
{
    return SPR_I16(number) >= -SPR_MAX_REACH && SPR_I16(number) <= SPR_MAX_REACH;
}

/* Whether a table fills its slots, with `page` records to each. */
static int pages_valid(const SprBank *bank, SprData entry, unsigned page, unsigned slots)
{
    unsigned long slot = SPR_U32(entry + SPR_TABLE_SLOT), left = SPR_U32(entry + SPR_TABLE_COUNT);
    if (!page || left != (unsigned)left)
        return 0;
    for (; left; slot++) {
        const unsigned records = left < page ? (unsigned)left : page;
        if (slot >= slots ||
            spr_block_size(bank, (unsigned)slot) != records * SPR_U16(entry + SPR_TABLE_RECORD))
            return 0;
        left -= records;
    }
    return 1;
}

/* No name may run past the end of its page. */
static int names_end(const SprBank *bank)
{
    unsigned left = (unsigned)spr_table_count(bank, SPR_TABLE_NAMES);
    for (; left; left = (left - 1) & ~(SPR_PAGE_RECORDS - 1))
        if (spr_record(bank, SPR_TABLE_NAMES, left - 1)[SPR_NAME_CELL - 1])
            return 0;
    return 1;
}

static int map_table_valid(const SprBank *bank, SprData entry, unsigned slots)
{
    return SPR_U16(entry + SPR_TABLE_RECORD) &&
           pages_valid(bank, entry, SPR_MAP_PAGE(SPR_U16(entry + SPR_TABLE_RECORD)), slots);
}

/* Only where records lie. What they say is checked as they are read, by games that have maps. */
static int maps_valid(const SprBank *bank, unsigned slots)
{
    unsigned size, at;
    const SprData tables = spr_section(bank, SPR_TAG_MAPS, &size);
    SprData layer;
    if (size < SPR_MAPS_BYTES)
        return !tables;
    for (at = 0; at < SPR_MAPS_FIRST_TILESET; at += SPR_TABLE_BYTES)
        if (!map_table_valid(bank, tables + at, slots))
            return 0;
    for (at = 0; (layer = spr_map_record(bank, tables + SPR_MAPS_LAYERS, at, SPR_LAYER_BYTES)) != 0;
         at++)
        if (!map_table_valid(bank, layer + SPR_LAYER_ROWS, slots))
            return 0;
    return 1;
}

static int named(const SprBank *bank, SprData record)
{
    return in_table(bank, SPR_TABLE_NAMES, SPR_U32(record + SPR_NAME), 1);
}

static int has_frame(const SprBank *bank, SprData number)
{
    return SPR_U16(number) < spr_table_count(bank, SPR_TABLE_FRAMES);
}

static int frame_valid(const SprBank *bank, SprData frame)
{
    return SPR_U16(frame + SPR_FRAME_WIDTH) <= 2 * SPR_MAX_REACH &&
           SPR_U16(frame + SPR_FRAME_HEIGHT) <= 2 * SPR_MAX_REACH &&
           in_reach(frame + SPR_FRAME_ORIGIN_X) && in_reach(frame + SPR_FRAME_ORIGIN_Y) &&
           in_table(bank, SPR_TABLE_MARKS, SPR_U32(frame + SPR_FRAME_FIRST_MARK),
                    SPR_U16(frame + SPR_FRAME_MARK_COUNT));
}

static int sprite_valid(const SprBank *bank, SprData sprite)
{
    return named(bank, sprite) && SPR_U16(sprite + SPR_SPRITE_FRAME_COUNT) > 0 &&
           in_table(bank, SPR_TABLE_FRAMES, (unsigned long)SPR_U16(sprite + SPR_SPRITE_FIRST_FRAME),
                    SPR_U16(sprite + SPR_SPRITE_FRAME_COUNT)) &&
           in_table(bank, SPR_TABLE_ANIMATIONS,
                    (unsigned long)SPR_U16(sprite + SPR_SPRITE_FIRST_ANIMATION),
                    SPR_U16(sprite + SPR_SPRITE_ANIMATION_COUNT)) &&
           in_table(bank, SPR_TABLE_MARKS, SPR_U32(sprite + SPR_SPRITE_FIRST_GLYPH),
                    SPR_U16(sprite + SPR_SPRITE_GLYPH_COUNT));
}

static int animation_valid(const SprBank *bank, SprData animation)
{
    const unsigned next = SPR_U16(animation + SPR_ANIMATION_NEXT);
    const unsigned steps = SPR_U16(animation + SPR_ANIMATION_STEP_COUNT);
    return named(bank, animation) && steps > 0 &&
           in_table(bank, SPR_TABLE_STEPS, SPR_U32(animation + SPR_ANIMATION_FIRST_STEP), steps) &&
           (next == SPR_NONE || next < spr_table_count(bank, SPR_TABLE_ANIMATIONS));
}

static int step_valid(const SprBank *bank, SprData step)
{
    return has_frame(bank, step + SPR_STEP_FRAME) && SPR_U16(step + SPR_STEP_MS) > 0 &&
           (SPR_U32(step + SPR_STEP_EVENT) == SPR_NO_EVENT || named(bank, step + SPR_STEP_EVENT));
}

static int mark_valid(const SprBank *bank, SprData mark)
{
    return named(bank, mark) && mark[SPR_MARK_KIND] <= SPR_MARK_GLYPH &&
           mark[SPR_MARK_FLIP] <= (SPR_FLIP_X | SPR_FLIP_Y) &&
           ((mark[SPR_MARK_KIND] != SPR_MARK_PART && mark[SPR_MARK_KIND] != SPR_MARK_GLYPH) ||
            has_frame(bank, mark + SPR_MARK_FRAME));
}

typedef int (*RecordTest)(const SprBank *bank, SprData record);

static int all_valid(const SprBank *bank, int table, RecordTest valid)
{
    unsigned index = (unsigned)spr_table_count(bank, table);
    while (index--)
        if (!valid(bank, spr_record(bank, table, index)))
            return 0;
    return 1;
}

int spr_tables_valid(const SprBank *bank, unsigned slots)
{
    const SprData head = bank->state.head;
    const unsigned colours = SPR_U16(head + SPR_HEAD_COLOURS), shift = head[SPR_HEAD_FLIP_SHIFT];
    const unsigned long frames = spr_table_count(bank, SPR_TABLE_FRAMES);
    unsigned size;
    const unsigned colour_bytes = spr_section(bank, SPR_TAG_COLOUR_NUMBERS, &size) ? 5 : 3;
    SprData entry = head + SPR_HEAD_TABLES;
    int table;
    for (table = 0; table < SPR_TABLES; table++, entry += SPR_TABLE_BYTES)
        if (SPR_U16(entry + SPR_TABLE_RECORD) != spr_record_bytes[table] ||
            !pages_valid(bank, entry, SPR_PAGE_RECORDS, slots))
            return 0;
    return names_end(bank) && maps_valid(bank, slots) && colours <= 256 &&
           spr_block_size(bank, SPR_SLOT_PALETTE) >= colours * colour_bytes && shift <= 2 &&
           SPR_U16(head + SPR_HEAD_PITCH) <= SPR_MAX_SURFACE && frames <= SPR_NONE &&
           frames << shift <= spr_table_count(bank, SPR_TABLE_VIEWS) &&
           all_valid(bank, SPR_TABLE_FRAMES, frame_valid) &&
           all_valid(bank, SPR_TABLE_SPRITES, sprite_valid) &&
           all_valid(bank, SPR_TABLE_ANIMATIONS, animation_valid) &&
           all_valid(bank, SPR_TABLE_STEPS, step_valid) &&
           all_valid(bank, SPR_TABLE_MARKS, mark_valid);
}

static const SprFormat *format_of(const SprBank *bank, unsigned id)
{
    return id >= SPR_ID_SOLID && id < SPR_MAX_FORMATS ? SPR_FORMAT_OF(bank, id) : 0;
}

/* Whether `format` accepts each of a piece's phases, which are in the slots from `first` on. */
static int phases_valid(const SprBank *bank, const SprFormat *format, SprData view, unsigned first,
                        unsigned phases)
{
    SprPayload payload;
    payload.bank = bank;
    payload.format = format;
    payload.view = view;
    payload.width = SPR_U16(view + SPR_VIEW_WIDTH);
    payload.height = SPR_U16(view + SPR_VIEW_HEIGHT);
    for (payload.phase = 0; payload.phase < phases; payload.phase++) {
        payload.bytes = spr_block(bank, first + payload.phase);
        payload.size = spr_block_size(bank, first + payload.phase);
        if (!format->valid(&payload))
            return 0;
    }
    return 1;
}

static int payloads_valid(const SprBank *bank, SprData view, unsigned slots)
{
    const SprFormat *format = format_of(bank, view[SPR_VIEW_FORMAT]);
    const SprFormat *clipped = format_of(bank, view[SPR_VIEW_CLIPPED]);
    const unsigned first = SPR_NUMBER(view + SPR_VIEW_FIRST);
    unsigned phases, fallbacks = 0;
    if (!format || (clipped ? !clipped->clips : view[SPR_VIEW_CLIPPED] != SPR_ID_ABSENT))
        return 0;
    phases = SPR_PHASES(format, view);
    if (clipped && view[SPR_VIEW_CLIPPED] != view[SPR_VIEW_FORMAT])
        fallbacks = SPR_FALLBACK_PHASES(format, phases);
    return phases && phases <= 16 && !(phases & (phases - 1)) &&
           within(SPR_U32(view + SPR_VIEW_FIRST), phases + fallbacks, (unsigned long)slots) &&
           phases_valid(bank, format, view, first, phases) &&
           phases_valid(bank, clipped, view, first + phases, fallbacks);
}

/* Whether a box is not empty, and lies within these edges, which are in reach. */
static int box_within(register SprData box, int left, int top, int right, int bottom)
{
    const int x = SPR_I16(box + SPR_VIEW_LEFT), y = SPR_I16(box + SPR_VIEW_TOP);
    return x >= left && x < right && SPR_U16(box + SPR_VIEW_WIDTH) - 1 < (unsigned)(right - x) &&
           y >= top && y < bottom && SPR_U16(box + SPR_VIEW_HEIGHT) - 1 < (unsigned)(bottom - y);
}

#define BOX_IN_REACH(box) \
    box_within(box, -SPR_MAX_REACH, -SPR_MAX_REACH, SPR_MAX_REACH, SPR_MAX_REACH)

static int pieces_valid(const SprBank *bank, SprData view)
{
    const unsigned first = (unsigned)SPR_U32(view + SPR_VIEW_FIRST);
    const int left = SPR_I16(view + SPR_VIEW_LEFT), right = left + SPR_I16(view + SPR_VIEW_WIDTH);
    const int top = SPR_I16(view + SPR_VIEW_TOP), bottom = top + SPR_I16(view + SPR_VIEW_HEIGHT);
    unsigned count = SPR_U16(view + SPR_VIEW_COUNT);
    if (!count || !in_table(bank, SPR_TABLE_VIEWS, SPR_U32(view + SPR_VIEW_FIRST), count))
        return 0;
    while (count--) {
        const SprData piece = spr_record(bank, SPR_TABLE_VIEWS, first + count);
        if (piece[SPR_VIEW_FORMAT] < SPR_ID_SOLID || !box_within(piece, left, top, right, bottom))
            return 0;
    }
    return 1;
}

static int view_valid(const SprBank *bank, SprData view, unsigned slots)
{
    const unsigned id = view[SPR_VIEW_FORMAT];
    if (id < SPR_ID_PIECES)
        return SPR_U32(view + SPR_VIEW_WIDTH) == 0;
    return BOX_IN_REACH(view) &&
           (id == SPR_ID_PIECES ? pieces_valid(bank, view) : payloads_valid(bank, view, slots));
}

/* Whether a shape's runs end at `end`, and stay in its box. */
#ifdef SPR_REAL_MODE
#define SPR_WANT_SHAPEOK
#include "core86.h"

static int shape_runs_valid(SprData shape, unsigned end)
{
    SprRegisters registers;
    spr_address(&registers.from, shape);
    registers.bx = (SprWord)end;
    registers.cx = (SprWord)SPR_U16(shape + SPR_VIEW_HEIGHT);
    spr_call(shapeok_code, &registers);
    return registers.ax;
}
#else
static int shape_runs_valid(SprData shape, unsigned end)
{
    const int width = SPR_I16(shape + SPR_VIEW_WIDTH);
    unsigned rows = SPR_U16(shape + SPR_VIEW_HEIGHT);
    unsigned at = SPR_SHAPE_RUNS;
    int x = 0;
    for (; rows && at + 2 <= end; at += 2) {
        const int start = x + shape[at];
        x = start + (shape[at + 1] & SPR_SHAPE_LENGTH);
        if (x > width || (start < 0 && shape[at + 1]))
            return 0;
        if (shape[at + 1] & SPR_SHAPE_LAST) {
            x -= width;
            rows--;
        }
    }
    return !rows && at == end;
}
#endif

/* A routine is code, so only a bank that is a program anyway may have one. */
static int shape_valid(const SprBank *bank, SprData shape, unsigned size)
{
    const unsigned routine = SPR_U16(shape + SPR_SHAPE_ROUTINE), result = shape[SPR_SHAPE_RESULT];
    const unsigned long area =
        (unsigned long)SPR_U16(shape + SPR_VIEW_WIDTH) * SPR_U16(shape + SPR_VIEW_HEIGHT);
    const int id = routine ? SPR_ID_CODE16 : SPR_ID_CODE32;
    const unsigned start = routine ? routine : SPR_U16(shape + SPR_SHAPE_FLAT_ROUTINE);
    const unsigned end = start ? start : size;
    if (SPR_U32(shape + SPR_VIEW_WIDTH) == 0)
        return !start && (result == SPR_OK || result == SPR_NO_FLIP || result == SPR_NO_SHAPE);
    if (routine && area != SPR_U16(shape + SPR_SHAPE_AREA))
        return 0;
    if (start && (start >= size || !SPR_FORMAT_OF(bank, id)))
        return 0;
    return result == SPR_OK && BOX_IN_REACH(shape) &&
           (shape[SPR_SHAPE_SOLID] ? end == SPR_SHAPE_RUNS : shape_runs_valid(shape, end));
}

static int shapes_valid(const SprBank *bank, unsigned slots)
{
    const unsigned a_frame = SPR_SHAPES_A_VIEW(bank) << bank->state.head[SPR_HEAD_FLIP_SHIFT];
    unsigned long left = spr_table_count(bank, SPR_TABLE_FRAMES) * a_frame;
    unsigned slot = bank->state.first_shape;
    for (; left; left--, slot++) {
        const unsigned size = slot < slots ? spr_block_size(bank, slot) : 0;
        if (size < SPR_SHAPE_RUNS || !shape_valid(bank, spr_block(bank, slot), size))
            return 0;
    }
    return SPR_HAS_BYTE_PIXELS(bank->state.screen);
}

int spr_views_valid(const SprBank *bank, unsigned slots)
{
    unsigned index = (unsigned)spr_table_count(bank, SPR_TABLE_VIEWS);
    while (index--)
        if (!view_valid(bank, spr_record(bank, SPR_TABLE_VIEWS, index), slots))
            return 0;
    return !bank->state.first_shape || shapes_valid(bank, slots);
}
