/* The 16-bit assembler under libx86emu, against the portable C. */
#include "screens.h"

#include <stdlib.h>
#include <string.h>

/* What compilers with far pointers run, so that it is tested where none is installed. */
#define SPR_CALL_FAR
#define SPR_WANT_DRAW
#define SPR_WANT_LIST
#define SPR_WANT_VDRAW
#define SPR_WANT_XDRAW
#include "core86.h"
#include "modex86.h"

enum { BANKS = 24, DRAWS = 250, RESULTS = SPR_WRONG_PITCH + 1 };
enum {
    FAR_CODE = 0x2E00,
    FAR_SURFACE_CODE = 0x2F80,
    FAR_TABLE = 0x3000,
    FAR_DATA = 0x3100,
    FAR_STRIDE = 7001
};

static void random_palette(void)
{
    const uint32_t ids[] = {0, SKETCH_PALETTE_ID ^ 1, SKETCH_PALETTE_ID ^ 0x10000, 0x10000};
    spr_palette_id = one_in(3) ? ids[between(0, COUNT_OF(ids) - 1)] : SKETCH_PALETTE_ID;
    call(PALETTE_ID, (uint16_t)spr_palette_id, (int32_t)(spr_palette_id >> 16), 0, 0);
}

typedef struct Caller {
    int (*draw)(int32_t frame, int32_t x, int32_t y, int32_t flip);
    int (*draw_list)(int32_t count);
} Caller;

static void check_registers(void)
{
    const Probe *probe = &remote.machine->probe;
    const Registers *before = &probe->before, *after = &probe->after;
    ck_assert(probe->returned && !after->backwards);
    ck_assert(before->si == after->si && before->di == after->di && before->bp == after->bp);
    ck_assert(before->ds == after->ds && before->es == after->es && before->ss == after->ss);
    ck_assert(remote.box.int_bytes == 2 || before->bx == after->bx);
}

static int draw_from_c(int32_t frame, int32_t x, int32_t y, int32_t flip)
{
    remote.machine->probe.entry =
        linear((Address){remote.box.draw.offset, remote.box.draw.segment});
    return call(DRAW, frame, x, y, flip);
}

static int draw_list_from_c(int32_t count)
{
    return call(DRAW_LIST, count, 0, 0, 0);
}

/* Calls `code` with the surface, the bank and these, after giving the surface its far `draw`. */
static int call_far(Bytes code, const uint16_t *rest, size_t count)
{
    const Address entry = {5, FAR_CODE};
    const Registers junk = {1, 2, 3, 4, 5, 6, 7, .ds = 8, .es = 9};
    uint16_t arguments[8] = {remote.box.surface.offset, remote.box.surface.segment,
                             remote.box.bank.offset, remote.box.bank.segment};
    uint8_t *state = remote_bytes(&remote, remote.box.surface);
    SprRealSurface real;
    memcpy(&real, state, sizeof real);
    const int entry_offset = real.draw.offset - real.draw_any.offset;
    real.draw = real.draw_any = (SprAddress){3, FAR_SURFACE_CODE};
    real.draw.offset = (SprWord)(real.draw.offset + entry_offset);
    memcpy(remote_bytes(&remote, real.draw_any), modex ? xdraw_code : vdraw_code,
           modex ? sizeof xdraw_code : sizeof vdraw_code);
    memcpy(state, &real, sizeof real);
    memcpy(remote.machine->memory + linear(entry), code.data, code.size);
    memcpy(arguments + 4, rest, count * sizeof *rest);
    remote.machine->probe.entry = linear(entry);
    const int result = machine_call(remote.machine, entry, junk, arguments, 4 + count);
    ck_assert_pstr_eq(remote.machine->fault, NULL);
    return result;
}

static int draw_far(int32_t frame, int32_t x, int32_t y, int32_t flip)
{
    const uint16_t rest[] = {(uint16_t)frame, (uint16_t)x, (uint16_t)y, (uint16_t)flip};
    return call_far((Bytes){draw_code, sizeof draw_code}, rest, COUNT_OF(rest));
}

static int draw_list_far(int32_t count)
{
    const SprAddress arguments = remote.box.arguments;
    const uint16_t rest[] = {(uint16_t)(arguments.offset + 4 * remote.box.int_bytes),
                             arguments.segment, (uint16_t)count};
    const int result = call_far((Bytes){list_code, sizeof list_code}, rest, COUNT_OF(rest));
    check_registers();
    return result;
}

static const Caller from_c = {draw_from_c, draw_list_from_c}, from_far = {draw_far, draw_list_far};

/* Spreads the open bank's blocks over several segments, as a compiler with far data would. */
static void move_far(bool as_blocks)
{
    const Address table = {7, FAR_TABLE};
    uint8_t *memory = remote.machine->memory, *state = remote_bytes(&remote, remote.box.bank);
    uint32_t at = linear((Address){.segment = FAR_DATA});
    SprRealBank real;
    memcpy(&real, state, sizeof real);
    real.blob = as_blocks ? SPR_NO_BLOB : table.offset;
    real.slot_bytes = 4;
    real.slots = (SprAddress){table.offset, table.segment};
    for (unsigned slot = 0; slot < SPR_U32(bank.state.blob + SPR_FILE_SLOTS); slot++) {
        memcpy(memory + at, spr_block(&bank, slot), spr_block_size(&bank, slot));
        store_u32(memory + linear(table) + (size_t)slot * 4,
                  as_blocks ? (at >> 8) << 20 | (at & 0xFF) : at - linear(table));
        at += spr_block_size(&bank, slot) + FAR_STRIDE;
    }
    memcpy(state, &real, sizeof real);
}

static SprItem random_item(int32_t frames)
{
    const int32_t frame = one_in(40) ? between(0, UINT16_MAX) : frames - between(0, VARIED_FRAMES);
    const int32_t flips = 1 << bank.state.head[SPR_HEAD_FLIP_SHIFT];
    const int32_t flip = one_in(20) ? 1 << between(0, 15) : between(0, flips - 1);
    const int32_t x = random_position(surface->clip_left, surface->clip_right);
    const int32_t y = random_position(surface->clip_top, surface->clip_bottom);
    return (SprItem){(unsigned)frame, x, y, (unsigned)flip};
}

static int draw_on_host(SprItem item)
{
    return spr_draw(surface, &bank, item.frame, item.x, item.y, item.flip);
}

/* Puts the item's box on an edge of the clip rectangle, or a pixel to either side. */
static void touch_edge(SprItem *item)
{
    SprRect box;
    if (spr_bounds(&bank, item->frame, item->flip, &box) != SPR_OK)
        return;
    if (one_in(2))
        item->x = (one_in(2) ? surface->clip_left : surface->clip_right - box.width) - box.x +
                  between(-1, 1);
    else
        item->y = (one_in(2) ? surface->clip_top : surface->clip_bottom - box.height) - box.y +
                  between(-1, 1);
}

/* The list is held to single calls. Many items repeat the frame before them, so that runs form. */
static void compare_list(const Caller *caller, int32_t frames)
{
    SprItem items[MAX_ITEMS];
    const int32_t count = between(0, MAX_ITEMS), changes = between(1, 12);
    int first_error = SPR_OK;
    for (int32_t i = 0; i < MAX_ITEMS; i++) {
        items[i] = random_item(frames);
        if (i && !one_in(changes)) {
            items[i].frame = items[i - 1].frame + (one_in(30) ? 256 : 0);
            items[i].flip = one_in(15) ? items[i].flip : items[i - 1].flip;
            items[i].frame &= UINT16_MAX;
        }
        if (one_in(4))
            touch_edge(&items[i]);
        const int result = i < count ? draw_on_host(items[i]) : SPR_OK;
        first_error = first_error == SPR_OK ? result : first_error;
    }
    remote_set_items(&remote, items, MAX_ITEMS);
    ck_assert_int_eq(caller->draw_list(count), first_error);
    ck_assert_msg(screens_agree(), "a list of %d differs", count);
}

static void compare_draws(const Caller *caller, int32_t frames, int *results)
{
    for (int i = 0; i < DRAWS; i++) {
        if (i % 10 == 0) {
            random_surface();
            random_palette();
        }
        if (i % 3 == 0)
            compare_list(caller, frames);
        SprItem item = random_item(frames);
        if (one_in(8))
            touch_edge(&item);
        const int result = draw_on_host(item);
        ck_assert_int_eq(caller->draw((int32_t)item.frame, item.x, item.y, (int32_t)item.flip),
                         result);
        ck_assert_msg(screens_agree(), "frame %u, flip %u at %d, %d differs", item.frame, item.flip,
                      item.x, item.y);
        ck_assert_pstr_eq(host.fault, NULL);
        check_registers();
        results[result]++;
    }
}

static void compare_banks(const Caller *caller)
{
    int results[RESULTS] = {0};
    for (int round = 0; round < BANKS; round++) {
        uint32_t frames = 0;
        const Bytes blob = random_bank(&test_arena, modex, for_386, round, &frames);
        const bool as_blocks = round % 3 != 0;
        open_on_host(blob);
        ck_assert_int_eq(remote_open(&remote, blob, as_blocks), SPR_OK);
        if (caller == &from_far)
            move_far(as_blocks);
        compare_draws(caller, (int32_t)frames, results);
    }
    ck_assert_int_gt(results[SPR_OK], BANKS * DRAWS / 2);
    ck_assert(results[SPR_NO_FRAME] && results[SPR_NO_FLIP] && results[SPR_NO_CLIP] &&
              results[SPR_WRONG_PITCH] && results[SPR_WRONG_PALETTE]);
}

TEST_EACH(refuses_code_for_the_386, DRIVERS)
{
    start(turn);
    ck_assert_int_eq(remote_open(&remote, read_whole(&test_arena, BANKS_BUILT "/386.spr"), true),
                     SPR_OK);
    call(SURFACE_AT, VIDEO_SEGMENT, 320, 200, 320);
    ck_assert_int_eq(call(DRAW, 0, 50, 50, 0), SPR_WRONG_CODE);
}

TEST_EACH(refuses_a_bank_for_the_386_on_an_8088, 2 * DRIVERS)
{
    uint32_t frames = 0;
    start(turn);
    const Bytes blob = random_bank(&test_arena, modex, true, 0, &frames);
    for (int as_blocks = 0; as_blocks < 2; as_blocks++) {
        ck_assert_int_eq(remote_open(&remote, blob, as_blocks), SPR_OLD_CPU);
        call(SURFACE_AT, VIDEO_SEGMENT, 320, 200, 320);
        ck_assert_int_eq(call(DRAW, 0, 50, 50, 0), SPR_NOT_OPEN);
    }
}

TEST_EACH(draws_as_the_portable_blitter_does, 4 * DRIVERS)
{
    start(turn);
    compare_banks(&from_c);
}

/* tests/banks holds what the host draws of these banks to their art. */
TEST_EACH(draws_banks_of_version_1, 2 * DRIVERS)
{
    start(turn);
    const Bytes blob =
        read_whole(&test_arena, modex ? OLD_BANKS "/modex.spr" : OLD_BANKS "/vga.spr");
    open_on_host(blob);
    ck_assert_uint_eq(SPR_U16(bank.state.head + SPR_HEAD_VERSION), 1);
    const int32_t views = (int32_t)bank.state.frame_count * 4;
    for (int as_blocks = 0; as_blocks < 2; as_blocks++) {
        int32_t drawn = 0;
        ck_assert_int_eq(remote_open(&remote, blob, as_blocks), SPR_OK);
        for (int32_t i = 0; i < views * 8; i++) {
            if (i % 10 == 0)
                random_surface();
            const int32_t frame = i % views / 4, flip = i % 4;
            const int32_t x = random_position(surface->clip_left, surface->clip_right);
            const int32_t y = random_position(surface->clip_top, surface->clip_bottom);
            const int result = spr_draw(surface, &bank, (unsigned)frame, x, y, (unsigned)flip);
            ck_assert_int_eq(draw_from_c(frame, x, y, flip), result);
            ck_assert_msg(screens_agree(), "frame %d, flip %d at %d, %d differs", frame, flip, x,
                          y);
            drawn += result == SPR_OK;
        }
        ck_assert_int_gt(drawn, views);
    }
}

TEST_EACH(draws_through_far_pointers, 4)
{
    start(turn * DRIVERS);
    compare_banks(&from_far);
}

TEST_EACH(refuses_what_it_cannot_draw, DRIVERS)
{
    uint32_t frames = 0;
    start(turn);
    ck_assert_int_eq(call(SURFACE_AT, VIDEO_SEGMENT, 256, 256, 256), SPR_OK);
    ck_assert_int_eq(call(DRAW, 0, 0, 0, 0), SPR_NOT_OPEN);
    const Bytes blob = random_bank(&test_arena, modex, for_386, 0, &frames);
    ck_assert_int_eq(remote_open(&remote, blob, false), SPR_OK);
    ck_assert_int_eq(call(SURFACE_AT, VIDEO_SEGMENT, 320, 205, 320), SPR_BAD_SIZE);
    for (int32_t frame = 0; frame < (int32_t)frames; frame++)
        call(DRAW, frame, 50, 50, 0);
    uint8_t *damaged = arena_copy(&test_arena, blob.data, blob.size);
    damaged[blob.size / 2] ^= 1;
    ck_assert_int_eq(remote_open(&remote, (Bytes){damaged, blob.size}, false), SPR_DAMAGED);
    ck_assert_int_eq(call(DRAW, 0, 0, 0, 0), SPR_NOT_OPEN);
    ck_assert(screens_agree());
}

TEST_EACH(flips_in_step_with_the_retrace, DRIVERS)
{
    enum { RETRACE = 8, FRAME = 16 }; /* in reads of the status */
    start(DRIVERS + turn);
    Machine *machine = remote.machine;
    const uint8_t *crtc = machine->planes.crtc.values;
    open_modex(240, 3, 368, 240, SPR_TOO_BIG);
    open_modex(240, 3, 340, 250, SPR_OK);
    for (int32_t i = 0; i < FRAME; i++) {
        machine->status_reads = (uint32_t)i;
        call(PAGE, i % 3, 0, 0, 0);
        ck_assert_int_eq(call(SHOW, i, 7, 0, 0), SPR_OK);
        ck_assert_int_eq(crtc[START_HIGH] << 8 | crtc[START_LOW], (i % 3 * 250 + 7) * 86 + i / 4);
        ck_assert_int_eq(machine->planes.attributes.values[PIXEL_PANNING], i % 4 * 2LL);
        const uint32_t seen = machine->start_set_at - 1;
        ck_assert_uint_lt(seen % FRAME, RETRACE);
        ck_assert_uint_gt(machine->panning_set_at, seen + 1);
        ck_assert_uint_eq((machine->panning_set_at - 1) % FRAME, RETRACE);
    }
}

TEST_EACH(drives_the_vga, DRIVERS)
{
    uint32_t frames = 0;
    start(turn);
    const Machine *machine = remote.machine;
    const Bytes blob = random_bank(&test_arena, modex, for_386, 0, &frames);
    open_on_host(blob);
    ck_assert_int_eq(call(VGA_OPEN, 0, 0, 0, 0), SPR_OK);
    ck_assert_int_eq(machine->video_mode, 0x13);
    ck_assert_int_eq(call(SET_PALETTE, 0, 0, 0, 0), SPR_NOT_OPEN);
    ck_assert_int_eq(remote_open(&remote, blob, true), SPR_OK);
    ck_assert_int_eq(call(SET_PALETTE, 0, 0, 0, 0), spr_set_palette(&bank));
    ck_assert_uint_eq(spr_palette_id, SKETCH_PALETTE_ID);
    for (int i = 0; i < 256 * 3; i++) {
        const bool set = i / 3 < SKETCH_COLOURS && i / 3 / SKETCH_RESERVED != 1;
        ck_assert_int_eq(machine->dac[i], set ? (i / 3 + i % 3) / 4 : 0);
        ck_assert_int_eq(spr_vga_dac[i], machine->dac[i]);
    }
    call(FILL, 9, 0, 0, 0);
    memset(expected + GUARD, 9, (size_t)320 * 200);
    ck_assert(screens_agree());
    for (uint32_t retrace = 0; retrace < 2; retrace++) {
        call(VGA_WAIT, 0, 0, 0, 0);
        ck_assert_uint_eq(machine->status_reads, retrace * 16 + 9);
    }
    call(VGA_CLOSE, 0, 0, 0, 0);
    ck_assert_int_eq(machine->video_mode, 3);
}
