/*
 * Draws the bank "art" on the screen as the file PLAN says; judge.c describes the plan. The bank is
 * linked in as C; or with LINKED_BYTES defined as a blob; or with BLOB_BYTES is loaded from
 * ART.SPR.
 */
#define ART_DATA
#include "art.h"
#include "machine.h"
#include "sprcga.h"
#include "sprerase.h"
#include "sprmodex.h"

#define MAX_NUMBERS 7

extern const SprByte SPR_FAR linked_blob[];

static SprBank bank = ART_BANK;
static SprSurface surfaces[5], *screen = surfaces;
static int plan;

static int open_bank(void)
{
#ifdef BLOB_BYTES
    static int file;
    file = file_open("ART.SPR");
    return spr_load(&bank, memory_take((unsigned long)BLOB_BYTES), (unsigned long)BLOB_BYTES,
                    file_read, &file);
#else
#ifdef LINKED_BYTES
    return spr_open_blob(&bank, linked_blob, (unsigned long)LINKED_BYTES);
#else
    return spr_open(&bank, art_blocks);
#endif
#endif
}

/* Returns 0 at the end. */
static int next_character(void)
{
    static SprByte text[256];
    static unsigned at, size;
    if (at == size) {
        size = file_read(&plan, text, sizeof text);
        at = 0;
    }
    return at < size ? text[at++] : 0;
}

/* Reads a line's first numbers, and returns its first letter. */
static int next_step(int *numbers)
{
    const int letter = next_character();
    int character, count = 0, sign = 1;
    while ((character = next_character()) != 0 && character != '\n') {
        if (character == ' ' && ++count <= MAX_NUMBERS) {
            numbers[count - 1] = 0;
            sign = 1;
        } else if (character == '-') {
            sign = -1;
        } else if (count >= 1 && count <= MAX_NUMBERS) {
            numbers[count - 1] = numbers[count - 1] * 10 + sign * (character - '0');
        }
    }
    return letter;
}

#ifdef CGA
#define PACKED
#define card_open spr_cga_open
#define card_colours spr_cga_colours
#define card_or spr_cga_or
#endif
#ifdef EGA
#define PACKED
#define card_open spr_ega_open
#define card_colours spr_ega_colours
#define card_or spr_ega_or
#endif

#ifdef PACKED
static SprSaves saves;
static SprSaved records[12];
static SprByte room[12 * (ART_PAIR_ROOM > ART_SHEET_ROOM ? ART_PAIR_ROOM : ART_SHEET_ROOM)];
static int keeping;

static int packed_step(int letter, const int *n)
{
    SprRect rect;
    switch (letter) {
    case 'o':
        return card_or(&bank, 1);
    case 'k':
        keeping = 1;
        spr_saves(&saves, records, 12, room, (unsigned long)sizeof room);
        break;
    case 'r':
        keeping = 0;
        spr_restore(&saves, SPR_ALL);
        break;
    case 'f':
        spr_fill(screen, n[0]);
        break;
    case 't':
        rect.x = n[3];
        rect.y = n[4];
        rect.width = n[5];
        rect.height = n[6];
        spr_copy_rect(screen, n[0], n[1], screen, &rect);
    }
    return SPR_OK;
}
#endif

static int draw(const int *n)
{
    const int frame = (n[0] ? ART_PAIR : ART_SHEET) + n[1];
    if (n[1] >= (n[0] ? ART_PAIR_FRAMES : ART_SHEET_FRAMES))
        return SPR_NO_FRAME;
#ifdef PACKED
    if (keeping) {
        const int result =
            spr_save(screen, &saves, &bank, (unsigned)frame, n[2], n[3], (unsigned)n[4]);
        if (result != SPR_OK)
            return result;
    }
#endif
    return spr_draw(screen, &bank, (unsigned)frame, n[2], n[3], (unsigned)n[4]);
}

#ifdef MODEX
static int modex_step(int letter, const int *n)
{
    static int count;
    SprRect rect;
    int result;
    switch (letter) {
    case 'm':
        count = n[1];
        result = spr_modex_open(n[0], surfaces, count, n[2], n[3]);
        spr_set_palette(&bank);
        return result;
    case 'o':
        return spr_modex_offscreen(surfaces + count++, n[0], n[1]);
    case 'v':
        return spr_modex_show(screen, n[0], n[1]);
    case 'u':
        screen = surfaces + n[0];
        break;
    case 'f':
        spr_fill(screen, n[0]);
        break;
    case 't':
        rect.x = n[3];
        rect.y = n[4];
        rect.width = n[5];
        rect.height = n[6];
        spr_copy_rect(screen, n[0], n[1], surfaces + n[2], &rect);
    }
    return SPR_OK;
}
#endif

static int play(void)
{
    static int n[MAX_NUMBERS];
    int letter, result = SPR_OK;
    plan = file_open("PLAN");
    while (result == SPR_OK && (letter = next_step(n)) != 0) {
        if (letter == 'b')
            video_call(CAMERA_BACKDROP);
        else if (letter == 'c')
            spr_clip(screen, n[0], n[1], n[2], n[3]);
        else if (letter == 'd')
            result = draw(n);
        else if (letter == 's')
            video_call(CAMERA_SHOOT);
#ifdef MODEX
        else
            result = modex_step(letter, n);
#endif
#ifdef PACKED
        else result = packed_step(letter, n);
#endif
    }
    return result;
}

int main(void)
{
    int result = open_bank();
    if (result == SPR_OK) {
#ifdef PACKED
        card_open(screen);
        card_colours(&bank);
        result = play();
        spr_cga_close();
#else
#ifndef MODEX
        spr_vga_open(screen);
        spr_set_palette(&bank);
#endif
        result = play();
        spr_vga_close();
#endif
    }
    say(spr_message(result));
    return result;
}
