/*
 * Drawing a frame as its file goes by. The file's first bytes, up to its views, stay in memory.
 * Nothing has vouched for them yet, since the checksum is known only at the end. So each is
 * tested as it is used, and every row is clipped.
 */
#include "sprpict.h"

#include "sprflat.h"

#define SPR_WANT_ROWS
#include "linear86.h"

/* Two megabytes of pixels or so. */
enum { MAX_BANDS = 64 };

enum { LEAST_HEAD = SPR_HEAD_SECTIONS + SPR_SECTION_DATA };

/* ---- Reading ---- */

/* Keeps the first error. Returns 0. */
static int fail(SprPicture *picture, int result)
{
    if (picture->result == SPR_OK)
        picture->result = result;
    return 0;
}

/* Reads a part to byte `at` of the memory, and returns its size, or 0 after an error. */
static unsigned read_part(register SprPicture *picture, unsigned at)
{
    unsigned size;
    if (picture->result == SPR_OK)
        picture->result = spr_read_part(&picture->input, picture->memory + at,
                                        (unsigned long)(picture->capacity - at), &size);
    if (picture->result != SPR_OK)
        return 0;
    picture->sums = spr_add_words(picture->sums, picture->memory + at, size / 2);
    return size;
}

/* Has the file stay in memory up to byte `end`. */
static int keep(register SprPicture *picture, unsigned long end)
{
    if (end > SPR_U32(picture->memory + SPR_FILE_SIZE))
        return fail(picture, SPR_DAMAGED);
    while (picture->result == SPR_OK && picture->unread < end)
        picture->unread += read_part(picture, picture->unread);
    if (picture->result == SPR_OK && picture->kept < end)
        picture->kept = (unsigned)end;
    return picture->result == SPR_OK;
}

static unsigned long slot_offset(const SprPicture *picture, unsigned slot)
{
    return SPR_U32(picture->memory + SPR_FILE_OFFSETS + slot * 4);
}

/* Keeps a block that must have at least `least` bytes, and returns it; or null. */
static SprData keep_block(SprPicture *picture, unsigned long slot, unsigned least)
{
    unsigned size;
    unsigned long offset;
    if (slot < picture->slots) {
        size = spr_block_size(&picture->colours, (unsigned)slot);
        offset = slot_offset(picture, (unsigned)slot);
        if (size >= least && offset + size >= offset && keep(picture, offset + size))
            return picture->memory + (unsigned)offset;
    }
    fail(picture, SPR_DAMAGED);
    return 0;
}

/* Whether there is a byte at `next`, if need be of another part. */
static int has_more(register SprPicture *picture)
{
    if (!picture->unread) {
        picture->unread = read_part(picture, picture->kept);
        picture->next = picture->memory + picture->kept;
    }
    return picture->result == SPR_OK;
}

static unsigned next_byte(register SprPicture *picture)
{
    if (!picture->unread && !has_more(picture))
        return 0;
    picture->unread--;
    return *picture->next++;
}

static void skip(register SprPicture *picture, unsigned long count)
{
    while (count && has_more(picture)) {
        const unsigned some = count < picture->unread ? (unsigned)count : picture->unread;
        picture->next += some;
        picture->unread -= some;
        count -= some;
    }
}

/* Moves on to a byte of the file. */
static void skip_to(SprPicture *picture, unsigned long offset)
{
    const unsigned long at =
        SPR_U32(picture->input.start + SPR_FILE_SIZE) - picture->input.left - picture->unread;
    if (offset < at)
        fail(picture, SPR_DAMAGED);
    else
        skip(picture, offset - at);
}

/* ---- Opening ---- */

#define TABLE_FIELD(head, table, field) \
    SPR_U32((head) + SPR_HEAD_TABLES + (table)*SPR_TABLE_BYTES + (field))

static int keep_tables(register SprPicture *picture)
{
    register SprBankState *state = &picture->colours.state;
    const unsigned long slots = SPR_U32(picture->memory + SPR_FILE_SLOTS);
    unsigned long views;
    unsigned colours, i;
    if (slots > picture->capacity / 6)
        return fail(picture, SPR_TOO_BIG);
    picture->slots = (unsigned)slots;
    state->blob = picture->memory;
    if (!keep(picture, SPR_FILE_OFFSETS + slots * 6))
        return 0;
    state->head = keep_block(picture, (unsigned long)SPR_SLOT_HEAD, LEAST_HEAD);
    if (!state->head)
        return 0;
    fail(picture,
         spr_read_head(&picture->colours, spr_block_size(&picture->colours, SPR_SLOT_HEAD)));
    if (!SPR_HAS_BYTE_PIXELS(state->screen))
        return fail(picture, SPR_WRONG_TARGET);
    colours = SPR_U16(state->head + SPR_HEAD_COLOURS);
    views = TABLE_FIELD(state->head, SPR_TABLE_VIEWS, SPR_TABLE_COUNT);
    if (colours > 256 || state->head[SPR_HEAD_FLIP_SHIFT] > 2)
        return fail(picture, SPR_DAMAGED);
    if (views > SPR_PAGE_RECORDS)
        return fail(picture, SPR_BAD_SIZE);
    state->palette_id = SPR_U32(state->head + SPR_HEAD_PALETTE_ID);
    picture->view_count = (unsigned)views;
    picture->frame_count = (unsigned)TABLE_FIELD(state->head, SPR_TABLE_FRAMES, SPR_TABLE_COUNT);
    keep_block(picture, (unsigned long)SPR_SLOT_PALETTE, colours * 3);
    picture->views = keep_block(picture, TABLE_FIELD(state->head, SPR_TABLE_VIEWS, SPR_TABLE_SLOT),
                                picture->view_count * SPR_VIEW_BYTES);
    /* No call on the bank may go looking for a table or a section. */
    for (i = SPR_HEAD_TABLES; i < LEAST_HEAD; i++)
        picture->memory[(unsigned)(state->head - picture->memory) + i] = 0;
    return picture->result == SPR_OK;
}

int spr_picture_start(register SprPicture *picture, SprByte SPR_FAR *memory, unsigned capacity,
                      SprRead read, void *source)
{
    spr_close(&picture->colours);
    if (source != &picture->file)
        picture->file.is_open = 0;
    picture->result = spr_read_start(&picture->input, read, source);
    if (picture->result == SPR_OK)
        picture->result = spr_place_start(&picture->input, memory, (unsigned long)capacity,
                                          (unsigned long)SPR_FILE_OFFSETS);
    if (picture->result != SPR_OK)
        return picture->result;
    picture->memory = (SprByte SPR_FAR *)spr_advance(memory, 0UL);
    picture->capacity = capacity < 0xFFF0U ? capacity : 0xFFF0U; /* one pointer reaches that */
    picture->next = picture->memory;
    picture->unread = picture->kept = SPR_FILE_OFFSETS;
    picture->sums = spr_add_words(0UL, picture->memory + SPR_FILE_SLOTS,
                                  (SPR_FILE_OFFSETS - SPR_FILE_SLOTS) / 2);
    if (!keep_tables(picture))
        spr_close(&picture->colours);
    return picture->result;
}

/* ---- Drawing ---- */

/* The bands of a frame that share a payload. They are drawn together, as it comes only once. */
typedef struct Bands {
    const SprSurface *surface;
    int x, y; /* the frame's origin */
    SprData views[MAX_BANDS];
    unsigned count;
    unsigned comb, width; /* which is being drawn, or 0 on a linear screen; and its own */
} Bands;

/* What shows of a box of a comb, and where. Columns count the bytes of its plane. */
typedef struct Shown {
    int x, y;
    unsigned plane, skip_x, skip_y, columns, rows;
} Shown;

/* Clips a box at `column`, `row` of a band, whose size `shown` comes with. 0 if nothing is left. */
static int clip(register Shown *shown, const Bands *bands, SprData view, unsigned column,
                unsigned row)
{
    register const SprSurface *surface = bands->surface;
    const unsigned shift = surface->pixel_shift, last_plane = (1U << shift) - 1;
    const int left = SPR_ADD(SPR_ADD(bands->x, SPR_I16(view + SPR_VIEW_LEFT)), bands->comb);
    const unsigned plane = (unsigned)left & last_plane, round_up = last_plane - plane;
    const int low = (int)(((unsigned)surface->clip_left + round_up) >> shift);
    const int high = (int)(((unsigned)surface->clip_right + round_up) >> shift);
    shown->plane = plane;
    shown->x = SPR_ADD(SPR_ADD(left, 0U - plane) / (int)(last_plane + 1), column);
    shown->y = SPR_ADD(SPR_ADD(bands->y, SPR_I16(view + SPR_VIEW_TOP)), row);
    SPR_CLIP_AXIS(shown->x, shown->columns, low, high, shown->skip_x, shown->columns, return 0)
    SPR_CLIP_AXIS(shown->y, shown->rows, surface->clip_top, surface->clip_bottom, shown->skip_y,
                  shown->rows, return 0)
    return 1;
}

#ifdef SPR_REAL_MODE
enum { AS_SPANS = 0x100 };

/* Runs rows.asm, for which `registers` comes with AH and BX. */
static void run_rows(register SprRegisters *registers, const SprSurface *surface,
                     register const Shown *shown, SprData from)
{
    spr_address(&registers->from, from);
    spr_locate(&registers->to, surface, shown->x, shown->y);
    registers->ax |= (SprWord)(surface->pixel_shift ? 1U << shown->plane : 0);
    registers->cx = (SprWord)shown->columns;
    registers->dx = (SprWord)shown->rows;
    registers->bp = (SprWord)surface->pitch;
    spr_call(rows_code, registers);
}

static void copy_rows(const SprSurface *surface, const Shown *shown, SprData from, unsigned width)
{
    SprRegisters registers;
    registers.ax = 0;
    registers.bx = (SprWord)width;
    run_rows(&registers, surface, shown, from);
}

/*
 * Draws the next rows of spans as far as they have come and need no clipping, and returns how many.
 * Run by run, C would take an 8088 longer than expanding, checking and copying together.
 */
static unsigned draw_whole_rows(register SprPicture *picture, const Bands *bands, unsigned row,
                                unsigned height)
{
    SprRegisters registers;
    Shown shown;
    shown.columns = bands->width;
    shown.rows = height - row;
    if (bands->count > 1 || !clip(&shown, bands, bands->views[0], 0, row) || shown.skip_y ||
        shown.columns != bands->width)
        return 0;
    registers.ax = AS_SPANS;
    registers.bx = (SprWord)picture->unread;
    run_rows(&registers, bands->surface, &shown, picture->next);
    picture->next += registers.ax;
    picture->unread -= registers.ax;
    return shown.rows - registers.dx;
}
#else
static void copy_rows(const SprSurface *surface, const Shown *shown, SprData from, unsigned width)
{
    SprByte *const row = surface->pixels + (long)shown->y * surface->pitch;
    if (surface->pixel_shift)
        SPR_WRITE_PLANES(1U << shown->plane);
    spr_copy_rows(row + SPR_PLANE_OFFSET(surface, shown->plane) + shown->x, from, shown->columns,
                  shown->rows, surface->pitch, (int)width);
}

#define draw_whole_rows(picture, bands, row, height) 0
#endif

/* Draws the file's next bytes as a solid box of a comb, with as many rows at once as have come. */
static void draw_box(register SprPicture *picture, const Bands *bands, unsigned column,
                     unsigned row, unsigned width, unsigned height)
{
    unsigned done = 0; /* of the first row */
    while (width && height && has_more(picture)) {
        unsigned columns = width - done, rows = 1, i;
        if (columns > picture->unread)
            columns = picture->unread;
        else if (!done && height > 1)
            rows = picture->unread / width < height ? picture->unread / width : height;
        for (i = 0; i < bands->count; i++) {
            Shown shown;
            shown.columns = columns;
            shown.rows = rows;
            if (clip(&shown, bands, bands->views[i], column + done, row))
                copy_rows(bands->surface, &shown,
                          picture->next + (shown.skip_y * columns + shown.skip_x), columns);
        }
        picture->next += columns * rows;
        picture->unread -= columns * rows;
        done += columns;
        if (done == width) {
            done = 0;
            row += rows;
            height -= rows;
        }
    }
}

static void draw_row_of_spans(SprPicture *picture, const Bands *bands, unsigned row)
{
    unsigned column = 0, code;
    do {
        column += next_byte(picture);
        code = next_byte(picture);
        if ((code & 0x3FU) > SPR_RUN_PAIRS)
            fail(picture, SPR_DAMAGED);
        draw_box(picture, bands, column, row, SPR_RUN_LENGTH(code), 1);
        column += SPR_RUN_LENGTH(code);
    } while (!(code & SPR_RUN_LAST) && picture->result == SPR_OK);
}

static void draw_spans(SprPicture *picture, const Bands *bands, unsigned height)
{
    unsigned row;
    for (row = 0; row < height && picture->result == SPR_OK; row++) {
        row += draw_whole_rows(picture, bands, row, height);
        if (row < height)
            draw_row_of_spans(picture, bands, row);
    }
}

/* Code can't run in parts, so its fallback is drawn. */
static int is_code(SprData view)
{
    return view[SPR_VIEW_FORMAT] == SPR_ID_CODE16 || view[SPR_VIEW_FORMAT] == SPR_ID_CODE32;
}

static unsigned view_format_id(SprData view)
{
    return view[is_code(view) ? SPR_VIEW_CLIPPED : SPR_VIEW_FORMAT];
}

static unsigned slot_of(SprData view)
{
    return SPR_NUMBER(view + SPR_VIEW_FIRST) + (is_code(view) ? SPR_U16(view + SPR_VIEW_COUNT) : 0);
}

static void draw_payload(SprPicture *picture, Bands *bands)
{
    const SprData view = bands->views[0];
    const unsigned width = SPR_U16(view + SPR_VIEW_WIDTH), height = SPR_U16(view + SPR_VIEW_HEIGHT);
    const unsigned id = view_format_id(view), combs = 1U << bands->surface->pixel_shift;
    for (bands->comb = 0; bands->comb < combs && bands->comb < width; bands->comb++) {
        /* A comb starts with its size, and spans with an index of their rows. */
        skip(picture, (combs > 1 ? 2UL : 0UL) + (id == SPR_ID_SPANS ? height * 2UL : 0UL));
        bands->width = combs > 1 ? SPR_COMB_WIDTH(width, bands->comb) : width;
        if (id == SPR_ID_SOLID)
            draw_box(picture, bands, 0, 0, bands->width, height);
        else
            draw_spans(picture, bands, height);
    }
}

/* Whether these views can be drawn in any order, as bands can and the parts of a composite can't.
 */
static int check_bands(const SprPicture *picture, SprData view, unsigned count)
{
    int bottom = -SPR_MAX_REACH;
    if (count > MAX_BANDS)
        return SPR_BAD_SIZE;
    for (; count; count--, view += SPR_VIEW_BYTES) {
        const unsigned id = view_format_id(view);
        if ((id != SPR_ID_SOLID && id != SPR_ID_SPANS && id != SPR_ID_BARE_SPANS) ||
            SPR_I16(view + SPR_VIEW_TOP) < bottom)
            return SPR_NOT_A_PICTURE;
        if (slot_of(view) >= picture->slots)
            return SPR_DAMAGED;
        bottom = SPR_ADD(SPR_I16(view + SPR_VIEW_TOP), SPR_U16(view + SPR_VIEW_HEIGHT));
    }
    return SPR_OK;
}

/* Draws each payload in the file's order. */
static void draw_bands(SprPicture *picture, register Bands *bands, SprData first, unsigned count)
{
    unsigned long drawn = 0; /* the offset of the last */
    while (picture->result == SPR_OK) {
        unsigned long nearest = 0xFFFFFFFFUL;
        unsigned i;
        bands->count = 0;
        for (i = 0; i < count; i++) {
            const SprData view = first + i * SPR_VIEW_BYTES;
            const unsigned long offset = slot_offset(picture, slot_of(view));
            if (offset <= drawn || offset > nearest)
                continue;
            if (offset < nearest)
                bands->count = 0;
            nearest = offset;
            bands->views[bands->count++] = view;
        }
        if (!bands->count)
            return;
        for (i = 1; i < bands->count; i++)
            if (SPR_U32(bands->views[i] + SPR_VIEW_WIDTH) !=
                SPR_U32(*bands->views + SPR_VIEW_WIDTH))
                fail(picture, SPR_NOT_A_PICTURE);
        skip_to(picture, drawn = nearest);
        draw_payload(picture, bands);
    }
}

/* Finds the views that have a frame's payloads. */
static int find_bands(const SprPicture *picture, unsigned frame, SprData *first, unsigned *count)
{
    unsigned index = frame << picture->colours.state.head[SPR_HEAD_FLIP_SHIFT];
    if (frame >= picture->frame_count || frame >= picture->view_count ||
        index >= picture->view_count)
        return SPR_NO_FRAME;
    *first = picture->views + index * SPR_VIEW_BYTES;
    *count = (*first)[SPR_VIEW_FORMAT] != SPR_ID_BLANK;
    if ((*first)[SPR_VIEW_FORMAT] == SPR_ID_PIECES) {
        index = SPR_NUMBER(*first + SPR_VIEW_FIRST);
        *count = SPR_U16(*first + SPR_VIEW_COUNT);
        if (index > picture->view_count || *count > picture->view_count - index)
            return SPR_DAMAGED;
        *first = picture->views + index * SPR_VIEW_BYTES;
    }
    return check_bands(picture, *first, *count);
}

int spr_picture_draw(register SprPicture *picture, const SprSurface *surface, unsigned frame, int x,
                     int y)
{
    const SprBankState *state = &picture->colours.state;
    Bands bands;
    SprData first;
    unsigned count;
    int result;
    if (!state->head || picture->result != SPR_OK)
        return SPR_NOT_OPEN;
    if (surface->screen != state->screen)
        return SPR_WRONG_TARGET;
    if (spr_palette_id && spr_palette_id != state->palette_id)
        return SPR_WRONG_PALETTE;
    result = find_bands(picture, frame, &first, &count);
    if (result != SPR_OK)
        return result;
    bands.surface = surface;
    bands.x = x;
    bands.y = y;
    if (!SPR_OUT_OF_REACH(x) && !SPR_OUT_OF_REACH(y))
        draw_bands(picture, &bands, first, count);
    skip_to(picture, SPR_U32(picture->input.start + SPR_FILE_SIZE));
    if (picture->sums != SPR_U32(picture->input.start + SPR_FILE_CHECKSUM))
        fail(picture, SPR_DAMAGED);
    result = picture->result;
    picture->result = SPR_NOT_OPEN;
    return result;
}
