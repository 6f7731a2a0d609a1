/* Drawing and measuring text. */
#include "sprwalk.h"

/* Stands for the characters past 16 bits, which no font has. */
#define NO_CODE 0xFFFFU

static SprData glyph_at(const SprFont *font, unsigned index)
{
    const unsigned offset = index * SPR_MARK_BYTES;
    if (font->glyphs)
        return font->glyphs + offset;
    return spr_record(font->bank, SPR_TABLE_MARKS, font->first_glyph + index);
}

int spr_font(SprFont *font, const SprBank *bank, unsigned sprite)
{
    SprData record;
    unsigned index;
    font->bank = bank;
    font->look = 0;
    font->glyphs = 0;
    font->glyph_count = font->first_code = 0;
    font->line_height = font->may_refuse = 0;
    if (!bank->state.head || sprite >= spr_table_count(bank, SPR_TABLE_SPRITES))
        return SPR_LACKS(bank);
    record = spr_record(bank, SPR_TABLE_SPRITES, sprite);
    font->first_glyph = SPR_NUMBER(record + SPR_SPRITE_FIRST_GLYPH);
    font->glyph_count = SPR_U16(record + SPR_SPRITE_GLYPH_COUNT);
    font->line_height = SPR_I16(record + SPR_SPRITE_LINE_HEIGHT);
    if (!font->glyph_count)
        return SPR_NO_FRAME;
    if (font->glyph_count <= SPR_PAGE_RECORDS - font->first_glyph % SPR_PAGE_RECORDS)
        font->glyphs = glyph_at(font, 0);
    for (index = font->glyph_count; index--;) {
        const SprData glyph = glyph_at(font, index);
        SprData view;
        font->first_code = SPR_U16(glyph + SPR_MARK_CODE);
        if (spr_view(bank, SPR_U16(glyph + SPR_MARK_FRAME), 0, &view) != SPR_OK ||
            (view[SPR_VIEW_FORMAT] != SPR_ID_BLANK && view[SPR_VIEW_CLIPPED] == SPR_ID_ABSENT))
            font->may_refuse = 1;
    }
    return SPR_OK;
}

/* A binary search, whose first try is right if no code before this one is missing. */
static SprData find_glyph(const SprFont *font, unsigned code)
{
    unsigned low = 0, high = font->glyph_count, index = code - font->first_code;
    if (index >= high)
        index = high >> 1;
    for (; low < high && code != NO_CODE; index = low + ((high - low) >> 1)) {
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

typedef int (*Action)(const SprSurface *surface, const SprPose *pose, int x, int y);

/* Further out nothing shows, and a pen that stops here fits an int and can't overflow. */
#define FAR_OUT 32000

static int narrow(long position)
{
    return position > FAR_OUT ? FAR_OUT : position < -FAR_OUT ? -FAR_OUT : (int)position;
}

/*
 * Moves the pen from *corner through the text, and leaves there the right of the longest line and
 * the top of the last. Unless `action` is null, it is called for each glyph.
 */
static int lay_out(const SprSurface *surface, const SprFont *font, const char *text, Action action,
                   SprPoint *corner)
{
    const SprByte *next = (const SprByte *)text;
    const long left = corner->x;
    long x = left;
    int y = narrow(corner->y), result = SPR_OK;
    SprPose pose;
    spr_pose(&pose, font->bank, 0);
    pose.look = font->look;
    while (*next && result == SPR_OK) {
        unsigned code = *next;
        SprData glyph;
        next += code < 0x80 ? 1 : decode(next, &code);
        if (code == '\n') {
            x = left;
            if (corner->y < SPR_MAX_WORLD && corner->y > -SPR_MAX_WORLD)
                corner->y += font->line_height;
            y = narrow(corner->y);
            continue;
        }
        glyph = find_glyph(font, code);
        if (!glyph)
            return SPR_NO_FRAME;
        pose.frame = SPR_U16(glyph + SPR_MARK_FRAME);
        if (action)
            result = action(surface, &pose, narrow(x), y);
        if (x < SPR_MAX_WORLD)
            x += (long)SPR_U16(glyph + SPR_MARK_ADVANCE);
        if (x > corner->x)
            corner->x = x;
    }
    return result;
}

int spr_draw_text(const SprSurface *surface, const SprFont *font, const char *text, int x, int y)
{
    /* A first pass finds what would be refused, so that a call that fails draws nothing. */
    Action action = 0;
    SprPoint pen;
    int result;
    if (font->may_refuse)
        action = spr_try_pose;
    pen.x = x;
    pen.y = y;
    result = lay_out(surface, font, text, action, &pen);
    pen.x = x;
    pen.y = y;
    return result == SPR_OK ? lay_out(surface, font, text, spr_draw_pose, &pen) : result;
}

int spr_measure_text(const SprFont *font, const char *text, SprPoint *size)
{
    size->x = 0;
    size->y = *text ? font->line_height : 0;
    return lay_out((const SprSurface *)0, font, text, (Action)0, size);
}
