/* Drawing and measuring text. */
#include "sprwalk.h"

/* Stands for the characters past 16 bits, which no font has. */
#define NO_CODE 0xFFFFU

static SprData glyph_at(const SprFont *font, unsigned index)
{
    return spr_record(font->bank, SPR_TABLE_MARKS, font->first_glyph + index);
}

static void take_glyph(SprFont *font, SprData glyph)
{
    const unsigned ascii = SPR_U16(glyph + SPR_MARK_CODE) - ' ';
    const unsigned frame = SPR_U16(glyph + SPR_MARK_FRAME);
    SprData view;
    if (ascii < SPR_ASCII_GLYPHS && SPR_U16(glyph + SPR_MARK_ADVANCE) <= 0xFF) {
        font->frames[ascii] = (SprWord)frame;
        font->advances[ascii] = glyph[SPR_MARK_ADVANCE];
    }
    if (spr_view(font->bank, frame, 0, &view) != SPR_OK ||
        (view[SPR_VIEW_FORMAT] != SPR_ID_BLANK && view[SPR_VIEW_CLIPPED] == SPR_ID_ABSENT))
        font->may_refuse = 1;
}

int spr_font(SprFont *font, const SprBank *bank, unsigned sprite)
{
    SprData record;
    unsigned index;
    font->bank = bank;
    font->look = 0;
    font->glyph_count = 0;
    font->line_height = font->may_refuse = 0;
    for (index = 0; index < SPR_ASCII_GLYPHS; index++)
        font->advances[index] = 0;
    if (!bank->state.head || sprite >= spr_table_count(bank, SPR_TABLE_SPRITES))
        return SPR_LACKS(bank);
    record = spr_record(bank, SPR_TABLE_SPRITES, sprite);
    font->first_glyph = SPR_NUMBER(record + SPR_SPRITE_FIRST_GLYPH);
    font->glyph_count = SPR_U16(record + SPR_SPRITE_GLYPH_COUNT);
    font->line_height = SPR_I16(record + SPR_SPRITE_LINE_HEIGHT);
    for (index = 0; index < font->glyph_count; index++)
        take_glyph(font, glyph_at(font, index));
    return font->glyph_count ? SPR_OK : SPR_NO_FRAME;
}

static SprData find_glyph(const SprFont *font, unsigned code)
{
    unsigned low = 0, high = font->glyph_count;
    while (low < high && code != NO_CODE) {
        const unsigned index = low + ((high - low) >> 1);
        const SprData glyph = glyph_at(font, index);
        const unsigned own = SPR_U16(glyph + SPR_MARK_CODE);
        if (own == code)
            return glyph;
        if (own < code)
            low = index + 1;
        else
            high = index;
    }
    return 0;
}

/* Reads a character whose first byte is not ASCII, and returns how many bytes it has. */
static unsigned decode(const SprByte *bytes, unsigned *code)
{
    const unsigned lead = bytes[0], length = lead < 0xE0 ? 2U : lead < 0xF0 ? 3U : 4U;
    /* The second byte's range rules out overlong forms, surrogates and codes past 10FFFF. */
    unsigned least = lead == 0xE0 ? 0xA0U : lead == 0xF0 ? 0x90U : 0x80U;
    unsigned most = lead == 0xED ? 0x9FU : lead == 0xF4 ? 0x8FU : 0xBFU;
    unsigned value = lead & 0x7FU >> length, at;
    *code = lead;
    if (lead < 0xC2 || lead > 0xF4)
        return 1;
    for (at = 1; at < length; at++) {
        if (bytes[at] < least || bytes[at] > most)
            return 1;
        value = value << 6 | (bytes[at] & 0x3FU);
        least = 0x80;
        most = 0xBF;
    }
    *code = length == 4 ? NO_CODE : value;
    return length;
}

/* Further out nothing shows, so the pen stops here, and can't overflow. */
#define FAR_OUT 32000

/* The glyphs that go to one spr_draw_list: a line of the screen, in a usual font. */
#define BATCH 40

/* The glyph of the character at *text, which it moves past that; or null. */
static SprData read_glyph(const SprFont *font, const SprByte **text)
{
    unsigned code = **text;
    *text += code < 0x80 ? 1 : decode(*text, &code);
    return find_glyph(font, code);
}

typedef struct Pen {
    const SprFont *font;
    const SprByte *next;
    int left, x, y;
    unsigned count; /* of the items */
    SprItem items[BATCH];
} Pen;

static int add_within_reach(int position, long step)
{
    if (step >= 0)
        return position >= FAR_OUT - step ? FAR_OUT : (int)(position + step);
    return position <= -FAR_OUT - step ? -FAR_OUT : (int)(position + step);
}

/* Adds items for as long as their glyphs are at hand. Most of the time that text takes is here. */
static void set_ascii(Pen *pen)
{
    register SprItem *item = pen->items + pen->count;
    register const SprByte *next = pen->next;
    const SprWord *const frames = pen->font->frames;
    const SprByte *const advances = pen->font->advances;
    const int y = pen->y;
    int x = pen->x, room = (int)(BATCH - pen->count);
    unsigned ascii;
    while ((ascii = *next - (unsigned)' ') < SPR_ASCII_GLYPHS && advances[ascii] && room &&
           x < FAR_OUT) {
        item->frame = frames[ascii];
        item->x = x;
        item->y = y;
        item->flip = 0;
        x += advances[ascii];
        item++;
        next++;
        room--;
    }
    pen->next = next;
    pen->x = x;
    pen->count = (unsigned)(BATCH - room);
}

/* Makes the next batch of glyphs the pen's items. */
static int set_batch(register Pen *pen)
{
    pen->count = 0;
    for (set_ascii(pen); *pen->next && pen->count < BATCH; set_ascii(pen)) {
        SprItem *item = pen->items + pen->count;
        SprData glyph;
        if (*pen->next == '\n') {
            pen->next++;
            pen->x = pen->left;
            pen->y = add_within_reach(pen->y, (long)pen->font->line_height);
            continue;
        }
        glyph = read_glyph(pen->font, &pen->next);
        if (!glyph)
            return SPR_NO_FRAME;
        item->frame = SPR_U16(glyph + SPR_MARK_FRAME);
        item->x = pen->x;
        item->y = pen->y;
        item->flip = 0;
        pen->count++;
        pen->x = add_within_reach(pen->x, (long)SPR_U16(glyph + SPR_MARK_ADVANCE));
    }
    return SPR_OK;
}

static int set_first_batch(register Pen *pen, const char *text, int y)
{
    pen->next = (const SprByte *)text;
    pen->x = pen->left;
    pen->y = y;
    return set_batch(pen);
}

typedef int (*Action)(const SprSurface *surface, const SprPose *pose, int x, int y);

static int for_each_pose(const SprSurface *surface, const Pen *pen, Action action)
{
    const SprItem *item;
    SprPose pose;
    int result = SPR_OK;
    spr_pose(&pose, pen->font->bank, 0);
    pose.look = pen->font->look;
    for (item = pen->items; item < pen->items + pen->count && result == SPR_OK; item++) {
        pose.frame = item->frame;
        result = action(surface, &pose, item->x, item->y);
    }
    return result;
}

/* Goes on from the batch in hand to the end of the text. Unless `really` is set, it only says
 * whether that could be drawn. */
static int draw_batches(const SprSurface *surface, register Pen *pen, int really)
{
    const SprFont *font = pen->font;
    int result = SPR_OK;
    for (;;) {
        if (really && !font->look)
            result = spr_draw_list(surface, font->bank, pen->items, pen->count);
        else if (really)
            result = for_each_pose(surface, pen, spr_draw_pose);
        else if (font->may_refuse)
            result = for_each_pose(surface, pen, spr_try_pose);
        if (result != SPR_OK || !*pen->next)
            return result;
        result = set_batch(pen);
        if (result != SPR_OK)
            return result;
    }
}

int spr_draw_text(const SprSurface *surface, const SprFont *font, const char *text, int x, int y)
{
    Pen pen;
    int result;
    pen.font = font;
    pen.left = x;
    result = set_first_batch(&pen, text, y);
    /* A call that fails draws nothing, so whatever might still fail is tried first. */
    if (result == SPR_OK && (*pen.next || font->may_refuse)) {
        result = draw_batches(surface, &pen, 0);
        set_first_batch(&pen, text, y);
    }
    return result == SPR_OK ? draw_batches(surface, &pen, 1) : result;
}

int spr_measure_text(const SprFont *font, const char *text, SprPoint *size)
{
    const SprByte *next = (const SprByte *)text;
    long width = 0;
    size->x = 0;
    size->y = *text ? font->line_height : 0;
    while (*next) {
        const unsigned ascii = *next - (unsigned)' ';
        unsigned advance = ascii < SPR_ASCII_GLYPHS ? font->advances[ascii] : 0U;
        if (advance) {
            next++;
        } else if (*next == '\n') {
            next++;
            width = 0;
            if (size->y < SPR_MAX_WORLD && size->y > -SPR_MAX_WORLD)
                size->y += font->line_height;
        } else {
            const SprData glyph = read_glyph(font, &next);
            if (!glyph)
                return SPR_NO_FRAME;
            advance = SPR_U16(glyph + SPR_MARK_ADVANCE);
        }
        if (width < SPR_MAX_WORLD)
            width += (long)advance;
        if (width > size->x)
            size->x = width;
    }
    return SPR_OK;
}
