/* The expander in assembler and in C, against liblz4; and whole loads in a 16-bit program. */
#include "bank/compress.h"
#include "blit/linear/sprpict.h"
#include "random_bank.h"
#include "remote.h"
#include "runner.h"

#include <lz4hc.h>
#include <stdlib.h>
#include <string.h>

enum { PART_SEGMENT = 0x7000, CASES = 250 };

static Remote start_loader(void)
{
    const Remote remote = remote_start(&test_arena, PC_PROGRAMS "/bcc/LOADER.COM");
    remote.machine->timed = true;
    return remote;
}

/* Noise, runs of one byte, and repeats from near and far, with lengths about each boundary. */
static Bytes random_data(size_t size)
{
    static const int32_t longest[] = {3, 22, 40, 300, 1200};
    uint8_t *data = ARENA_NEW(&test_arena, uint8_t, size);
    const int32_t most = longest[between(0, (int32_t)COUNT_OF(longest) - 1)];
    for (size_t at = 0; at < size;) {
        const int32_t reach = between(0, 1) ? 4 : (int32_t)at;
        const size_t back = between(0, 2) ? (size_t)between(0, min32(reach, (int32_t)at)) : 0;
        for (int32_t left = between(1, most); left && at < size; left--, at++)
            data[at] = back ? data[at - back] : (uint8_t)between(0, 255);
    }
    return (Bytes){data, size};
}

/*
 * Expands a block in a part of `size` bytes, in assembler and in C, and returns what both made. The
 * machine's fence and the sanitizer see any byte that is touched outside the part.
 */
static Bytes expanded(const Remote *remote, Bytes block, size_t size)
{
    Machine *machine = remote->machine;
    const unsigned end = (unsigned)size - SPR_LZ4_SLACK, first = end - (unsigned)block.size;
    const Address part = {(uint16_t)between(0, 15), PART_SEGMENT};
    uint8_t *in_c = calloc(size, 1), *in_machine = machine->memory + linear(part);
    if (!in_c || !block.data)
        abort();
    memcpy(in_c + first, block.data, block.size);
    memcpy(in_machine, in_c, size);
    machine->fence = (Fence){PART_SEGMENT, linear(part), linear(part) + (uint32_t)size};
    const unsigned made = spr_expand(in_c, first, end);
    ck_assert_int_eq(
        remote_call(remote, EXPAND, part.segment, part.offset, (int32_t)first, (int32_t)end), made);
    ck_assert_pstr_eq(machine->fault, NULL);
    ck_assert(memcmp(in_machine, in_c, made) == 0);
    const Bytes result = {arena_copy(&test_arena, in_c, made), made};
    free(in_c);
    return result;
}

static Buffer block_of(Bytes data)
{
    const int room = LZ4_compressBound((int)data.size);
    char *to = ARENA_NEW(&test_arena, char, (size_t)room);
    const int size = between(0, 1)
                         ? LZ4_compress_HC((const char *)data.data, to, (int)data.size, room, 12)
                         : LZ4_compress_default((const char *)data.data, to, (int)data.size, room);
    return (Buffer){.data = (uint8_t *)to, .size = (size_t)size};
}

static size_t part_size_for(Bytes data)
{
    return data.size + data.size / 255 + 4 + SPR_LZ4_SLACK;
}

TEST(both_expanders_give_back_what_liblz4_compressed)
{
    const Remote remote = start_loader();
    random_seed = 1;
    for (int i = 0; i < CASES; i++) {
        const Bytes data = random_data(i < 4 ? SPR_MAX_PART - 300 : (size_t)between(1, 3000));
        const Buffer block = block_of(data);
        const Bytes made = expanded(&remote, buffer_bytes(&block), part_size_for(data));
        ck_assert_uint_eq(made.size, data.size);
        ck_assert(memcmp(made.data, data.data, data.size) == 0);
    }
}

TEST(a_damaged_block_is_refused_or_means_what_liblz4_takes_it_to)
{
    static const uint8_t telling[] = {0x00, 0x0F, 0xF0, 0xFF};
    const Remote remote = start_loader();
    int refused = 0, compared = 0;
    random_seed = 2;
    for (int i = 0; i < 12 * CASES; i++) {
        const Bytes data = random_data((size_t)between(1, 500));
        Buffer block = block_of(data);
        for (int changes = between(1, 3); changes; changes--)
            block.data[between(0, (int32_t)block.size - 1)] =
                between(0, 1) ? telling[between(0, 3)] : (uint8_t)between(0, 255);
        if (!between(0, 4))
            block.size = (size_t)between(1, (int32_t)block.size);
        const size_t size = part_size_for(data);
        const Bytes made = expanded(&remote, buffer_bytes(&block), size);
        char *theirs = ARENA_NEW(&test_arena, char, 2 * size);
        const int their_size =
            LZ4_decompress_safe((const char *)block.data, theirs, (int)block.size, 2 * (int)size);
        refused += !made.size;
        /* liblz4 also refuses a match among a block's last bytes, which does no harm here. */
        if (made.size && their_size >= 0) {
            ck_assert_int_eq(their_size, (int)made.size);
            ck_assert(memcmp(made.data, theirs, made.size) == 0);
            compared++;
        }
    }
    ck_assert_int_gt(refused, 2 * CASES);
    ck_assert_int_gt(compared, 2 * CASES);
}

/* Each 255 adds to a length, until that passes 16 bits and would seem short again. */
TEST_EACH(a_length_that_wraps_is_refused, 2)
{
    const Remote remote = start_loader();
    Buffer block = {.arena = &test_arena};
    buffer_add(&block, turn ? "\x1F?\x01" : "\xF0", turn ? 4 : 1);
    memset(buffer_extend(&block, 257), 255, 257);
    buffer_zeros(&block, turn ? 2 : 15);
    ck_assert_uint_eq(expanded(&remote, buffer_bytes(&block), 2000).size, 0);
}

static int load(const Remote *remote, Bytes file, size_t capacity)
{
    remote->machine->file = file;
    const int result = remote_call(remote, LOAD_FILE, (int32_t)capacity, 0, 0, 0);
    ck_assert_pstr_eq(remote->machine->fault, NULL);
    return result;
}

TEST(a_file_loads_into_just_its_plain_size_however_it_is_damaged)
{
    enum { GUARD = 0x5A, GUARD_BYTES = 64 };
    Arena scratch = {0};
    Work work = {.arena = &test_arena, .scratch = &scratch, .threads = 1};
    const Remote remote = start_loader();
    const Bytes plain = read_whole(&test_arena, OLD_BANKS "/vga.spr");
    const Bytes file = compress_file(&work, plain, 1000);
    uint8_t *memory = remote_bytes(&remote, remote.box.memory);
    memset(memory + plain.size, GUARD, GUARD_BYTES);
    ck_assert_int_eq(load(&remote, file, plain.size - 1), SPR_TOO_BIG);
    ck_assert_int_eq(load(&remote, file, plain.size), SPR_OK);
    ck_assert(memcmp(memory, plain.data, plain.size) == 0);
    random_seed = 3;
    for (int i = 0; i < CASES / 5; i++) {
        uint8_t *copy = arena_copy(&test_arena, file.data, file.size);
        copy[between(SPR_FILE_OFFSETS, (int32_t)file.size - 1)] ^= (uint8_t)(1 << between(0, 7));
        /* Another distance can lead to the same bytes. */
        if (load(&remote, (Bytes){copy, file.size}, plain.size) != SPR_DAMAGED)
            ck_assert(memcmp(memory, plain.data, plain.size) == 0);
    }
    for (size_t i = 0; i < GUARD_BYTES; i++)
        ck_assert_uint_eq(memory[plain.size + i], GUARD);
    arena_clear(&scratch);
}

/* A damaged run of a payload or a shape, under a checksum that has been put right. */
TEST_EACH(the_assembler_judges_runs_as_the_c_does, 2)
{
    const Remote remote = remote_start(&test_arena, turn ? PC_PROGRAMS "/bcc/XDRIVER.COM"
                                                         : PC_PROGRAMS "/bcc/DRIVER.COM");
    const Bytes file =
        read_whole(&test_arena, turn ? BANKS_BUILT "/modex_runs.spr" : BANKS_BUILT "/vga_runs.spr");
    const size_t slots = SPR_U32(file.data + SPR_FILE_SLOTS);
    int refused = 0;
    random_seed = 4;
    for (int i = 0; i < 2 * CASES; i++) {
        SprBank bank = turn ? (SprBank)SPR_ANY_MODEX_BANK : (SprBank)SPR_ANY_VGA_BANK;
        uint8_t *copy = arena_copy(&test_arena, file.data, file.size);
        /* Now and then a block's size, and else any byte after those. */
        const int32_t sizes = (int32_t)(SPR_FILE_OFFSETS + slots * 4),
                      blocks = sizes + (int32_t)slots * 2;
        uint8_t *byte =
            copy + (i % 8 ? between(blocks, (int32_t)file.size - 1) : between(sizes, blocks - 1));
        *byte = (uint8_t)(i % 3 ? *byte ^ 1 << between(0, 7) : *byte + between(-2, 2));
        store_u32(copy + SPR_FILE_CHECKSUM,
                  (int64_t)spr_checksum(copy + SPR_FILE_SLOTS, file.size - SPR_FILE_SLOTS));
        const bool opens = spr_open_blob(&bank, copy, file.size) == SPR_OK;
        ck_assert_int_eq(remote_open(&remote, (Bytes){copy, file.size}, false) == SPR_OK, opens);
        ck_assert_pstr_eq(remote.machine->fault, NULL);
        refused += !opens;
    }
    ck_assert(refused > CASES / 2 && refused < 2 * CASES - CASES / 2);
}

static unsigned read_bytes(void *source, SprByte *to, unsigned count)
{
    Bytes *rest = source;
    count = count < rest->size ? count : (unsigned)rest->size;
    memcpy(to, rest->data, count);
    *rest = (Bytes){rest->data + count, rest->size - count};
    return count;
}

/* Turn 0 has spans, and turn 1 solid rows. The first cases are whole, and the rest damaged. */
TEST_EACH(a_picture_shows_as_in_c_and_keeps_to_its_clip, 2)
{
    enum { WIDTH = 320, HEIGHT = 200, WHOLE = 6 };
    static SprByte memory[SPR_PICTURE_BYTES], expected[WIDTH * HEIGHT];
    const Remote remote = start_loader();
    const Bytes file = read_whole(&test_arena, turn ? BANKS_BUILT "/indexed_title.spr"
                                                    : BANKS_BUILT "/spans_title.spr");
    uint8_t *shown = remote_bytes(&remote, (SprAddress){0, VIDEO_SEGMENT});
    remote.machine->timed = false;
    remote.machine->fence =
        (Fence){VIDEO_SEGMENT, VIDEO_SEGMENT * 16, VIDEO_SEGMENT * 16 + sizeof expected};
    remote_call(&remote, VGA_OPEN, 0, 0, 0, 0);
    random_seed = 5;
    for (int i = 0; i < WHOLE + 20; i++) {
        const int x = i % 3 == 1 ? between(-99, 99) : 0, y = i % 3 ? between(-99, 99) : 0;
        uint8_t *copy = arena_copy(&test_arena, file.data, file.size);
        for (int changes = i < WHOLE ? 0 : 30; changes; changes--)
            copy[between(1000, (int32_t)file.size - 1)] = (uint8_t)between(0, 255);
        Bytes rest = remote.machine->file = (Bytes){copy, file.size};
        SprPicture picture;
        SprSurface screen;
        spr_surface(&screen, memset(expected, 0, sizeof expected), WIDTH, HEIGHT, WIDTH);
        memset(shown, 0, sizeof expected);
        ck_assert_int_eq(spr_picture_start(&picture, memory, sizeof memory, read_bytes, &rest),
                         SPR_OK);
        const int result = i < WHOLE ? SPR_OK : SPR_DAMAGED;
        ck_assert_int_eq(spr_picture_draw(&picture, &screen, 0, x, y), result);
        ck_assert_int_eq(remote_call(&remote, SHOW_PICTURE, x, y, 0, 0), result);
        ck_assert_pstr_eq(remote.machine->fault, NULL);
        ck_assert(memcmp(shown, expected, sizeof expected) == 0);
    }
}
