/* A 16-bit program that makes the blitter's public calls, as the host asks for them. */
#include "mailbox.h"
#include "sprcall.h"
#if defined(CGA) || defined(EGA)
#include "sprcga.h"
#else
#include "sprmodex.h"
#endif

#include <string.h>

#ifdef __BCC__
#define volatile
#endif

#ifdef SPR_FAR_DATA
#define PARAGRAPHS 0x5000
#define MEMORY ((SprData)0x3FF00107L)
#else
#if defined(STAGE) && defined(MODEX)
#define PARAGRAPHS 760
#elif defined(STAGE)
#define PARAGRAPHS 1000
#elif defined(LOADER) && defined(MODEX)
#define PARAGRAPHS 1700
#elif defined(RACE) || defined(FADER) || defined(LEVEL)
#define PARAGRAPHS 1400
#elif defined(SPR_GCC16) && (defined(ERASER) || defined(MODEX))
#define PARAGRAPHS 1560
#elif defined(ERASER) || defined(MODEX) || defined(CGA) || defined(EGA) || defined(SPR_GCC16)
#define PARAGRAPHS 1900
#else
#define PARAGRAPHS 2400
#endif
static SprByte memory[PARAGRAPHS * 16U];
#define MEMORY memory
#endif

Mailbox box = {MAILBOX_MAGIC, 0, 0, 0, 0, 0, 0, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}};
#if defined(STAGE) && defined(MODEX)
static SprBank bank = {0, {&spr_modex_code16, &spr_modex_spans}, SPR_UNOPENED};
#elif defined(STAGE)
static SprBank bank = {0, {&spr_vga_code16, &spr_vga_spans}, SPR_UNOPENED};
#elif defined(LEVEL) && defined(MODEX)
static SprBank bank = {0, {&spr_modex_code16, &spr_modex_spans, &spr_modex_solid}, SPR_UNOPENED};
#elif defined(LEVEL)
static SprBank bank = {0, {&spr_vga_code16, &spr_vga_spans, &spr_vga_solid}, SPR_UNOPENED};
#elif defined(RACE) && defined(MODEX)
static SprBank bank = {0,
                       {&spr_modex_code16, &spr_modex_spans, &spr_modex_solid, &spr_modex_386_real,
                        &spr_modex_spans_386, &spr_modex_solid_386},
                       SPR_UNOPENED};
#elif defined(RACE)
static SprBank bank = {0,
                       {&spr_vga_code16, &spr_vga_spans, &spr_vga_solid, &spr_vga_386_real,
                        &spr_vga_spans_386, &spr_vga_solid_386},
                       SPR_UNOPENED};
#elif defined(CGA)
#define card_open spr_cga_open
static SprBank bank = {0, {&spr_cga_mask, &spr_cga_xor}, SPR_UNOPENED};
#elif defined(EGA)
#define card_open spr_ega_open
static SprBank bank = {0, {&spr_ega_mask, &spr_ega_xor}, SPR_UNOPENED};
#elif defined(ERASER)
static SprBank bank = {0, {SPR_VGA_FORMATS, &spr_vga_386_real}, SPR_UNOPENED};
#elif defined(LOADER) && defined(MODEX)
static SprBank bank = SPR_8086_MODEX_BANK;
#elif defined(LOADER)
static SprBank bank = SPR_8086_VGA_BANK;
#elif defined(MODEX)
static SprBank bank = SPR_ANY_MODEX_BANK;
#else
static SprBank bank = SPR_ANY_VGA_BANK;
#endif
#ifdef MODEX
static SprSurface pages[3];
#endif
static SprSurface surface, other;
static SprData blocks[MAX_BLOCKS];
static volatile int arguments[4 + 4 * MAX_ITEMS];
#define ITEMS ((const SprItem *)(const int *)(arguments + 4))

#define PAUSE(value) (*(volatile SprWord *)&box.result = (SprWord)(value))

static unsigned long halves(void)
{
    return (unsigned long)(SprWord)arguments[1] << 16 | (SprWord)arguments[0];
}

#if !defined(STAGE) && !defined(LEVEL)
static SprRect rect;

static int place(SprSurface *which)
{
    return spr_surface_at(which, (SprWord)arguments[0], arguments[1], arguments[2], arguments[3]);
}

static void swap_surfaces(void)
{
    SprSurface kept;
    memcpy(&kept, &surface, sizeof kept);
    memcpy(&surface, &other, sizeof kept);
    memcpy(&other, &kept, sizeof kept);
}
#endif

#ifdef ERASER
#include "eraser.h"
#endif
#ifdef FADER
#include "sprpal.h"
static SprPalette palette;
#endif
#ifdef LOADER
#include "loader.h"
#endif
#ifdef RACE
#include "own.h"
#endif
#ifdef STAGE
#include "stage.h"
#elif defined(LEVEL)
#include "level.h"
#else
static int serve(int request)
{
    switch (request) {
    case OPEN_BLOB:
        return spr_open_blob(&bank, MEMORY, halves());
    case OPEN_BLOCKS:
        return spr_open(&bank, blocks);
    case SURFACE_AT:
        return place(&surface);
    case VGA_OPEN:
        return spr_vga_open(&surface);
    case SET_PALETTE:
        return spr_set_palette(&bank);
    case CLIP:
        spr_clip(&surface, arguments[0], arguments[1], arguments[2], arguments[3]);
        break;
    case PALETTE_ID:
        spr_palette_id = halves();
        break;
#ifndef ERASER
    case DRAW_LIST:
        return spr_draw_list(&surface, &bank, ITEMS, (unsigned)arguments[0]);
#endif
    case FILL:
        spr_fill(&surface, arguments[0]);
        break;
    case COPY_FROM:
        place(&other);
        spr_copy(&surface, &other);
        break;
    case SWAP:
        swap_surfaces();
        break;
    case RECT:
        rect.x = arguments[0];
        rect.y = arguments[1];
        rect.width = arguments[2];
        rect.height = arguments[3];
        break;
    case COPY_RECT:
        spr_copy_rect(&surface, arguments[0], arguments[1], &other, &rect);
        break;
#ifdef MODEX
    case MODEX_OPEN:
        return spr_modex_open(arguments[0], pages, arguments[1], arguments[2], arguments[3]);
    case OFFSCREEN:
        return spr_modex_offscreen(&surface, arguments[0], arguments[1]);
    case SHOW:
        return spr_modex_show(&surface, arguments[0], arguments[1]);
    case PAGE:
        memcpy(&surface, pages + arguments[0], sizeof surface);
        break;
    case RELEASE:
        spr_modex_release(&surface);
        break;
#endif
#ifdef FADER
    case PALETTE_OPEN:
        return spr_palette_open(&palette, &bank);
    case FADE:
        spr_fade(&palette, arguments[0], arguments[1], arguments[2], arguments[3]);
        break;
    case CYCLE:
        return spr_cycle(&palette, (unsigned)arguments[0], (unsigned)arguments[1], arguments[2]);
    case PALETTE_SHOW:
        return spr_palette_show(&palette);
#endif
#ifdef card_open
    case CARD_OPEN:
        if (card_open(&surface) != SPR_OK)
            return SPR_WRONG_TARGET;
        spr_palette_id = bank.state.palette_id;
        break;
#endif
    case VGA_WAIT:
        spr_vga_wait();
        break;
    default:
        spr_vga_close();
    }
    return SPR_OK;
}
#endif

int main(void)
{
    const unsigned long draw = (unsigned long)spr_real_draw;
    box.int_bytes = sizeof(int);
    box.pointer_bytes = sizeof(SprData);
#ifndef SPR_FAR_DATA
    box.near_memory = (SprWord)(unsigned)memory;
#endif
    box.paragraphs = PARAGRAPHS;
    spr_address(&box.memory, MEMORY);
    spr_address(&box.blocks, (SprData)blocks);
    spr_address(&box.arguments, (SprData)arguments);
    spr_address(&box.bank, (SprData)&bank.state.real);
    spr_address(&box.surface, (SprData)&surface.real);
    box.draw.offset = (SprWord)draw;
    box.draw.segment = (SprWord)(draw >> 16);
    PAUSE(0);
    for (;;) {
        if (*(volatile SprWord *)&box.request == DRAW) {
            PAUSE(0);
            PAUSE(spr_draw(&surface, &bank, (unsigned)arguments[0], arguments[1], arguments[2],
                           (unsigned)arguments[3]));
#ifdef ERASER
        } else if (*(volatile SprWord *)&box.request >= ERASE) {
            serve_eraser(*(volatile SprWord *)&box.request);
#endif
#ifdef LOADER
        } else if (*(volatile SprWord *)&box.request >= EXPAND) {
            PAUSE(0);
            PAUSE(serve_loader(*(volatile SprWord *)&box.request));
#endif
#ifdef RACE
        } else if (*(volatile SprWord *)&box.request >= RACE_OPEN) {
            serve_race(*(volatile SprWord *)&box.request);
#endif
        } else {
            PAUSE(0);
            PAUSE(serve(*(volatile SprWord *)&box.request));
        }
    }
}
