/*
 * Storing a .spr file with LZ4, and getting it back. blit/core/sprload.c has the layout, and is
 * the only reader: the check of a build draws from what that has expanded.
 */
#include "bank/compress.h"

#include "bank/bank.h"
#include "base/limits.h"
#include "blit/core/sprinput.h"

#include <lz4hc.h>
#include <string.h>

/* Half of mode 13h's screen. */
enum { PICTURE_PIXELS = 320 * 200 / 2 };

/* An LZ4 block has at least a byte for every this many that it makes. */
enum { LZ4_BEST_RATIO = 255 };

/* liblz4's best level takes about a second for this many bytes, which no floppy would hold. */
enum { LARGE_BANK = 4 << 20, LARGE_BANKS_LEVEL = 5 };

typedef struct CompressJob {
    Bytes rest; /* of the plain file, after its start */
    size_t part_size;
    int level;
    Bytes *parts;
    Buffer file;
} CompressJob;

/*
 * Long literals take a byte more than they make for every 255, so a block's input can fall that
 * far behind its output. Leaving this many bytes out of it keeps the two apart in one memory.
 */
static size_t uncompressed_end(size_t part_size)
{
    return part_size / LZ4_BEST_RATIO + SPR_LZ4_SLACK + 4;
}

static void compress_part(Work *work, size_t index, void *shared)
{
    CompressJob *job = shared;
    const size_t start = index * job->part_size, left = job->rest.size - start;
    const size_t size = left < job->part_size ? left : job->part_size;
    const uint8_t *plain = job->rest.data + start;
    uint8_t *part = ARENA_NEW(work->handover, uint8_t, SPR_PART_DATA + size);
    size_t taken = size > uncompressed_end(size) ? size - uncompressed_end(size) : 0, block = 0;
    if (taken) {
        void *state = ARENA_NEW(work->scratch, uint8_t, (size_t)LZ4_sizeofStateHC());
        /* With less room than it takes, liblz4 gives 0 for a block that would save nothing. */
        block = (size_t)LZ4_compress_HC_extStateHC(state, (const char *)plain,
                                                   (char *)part + SPR_PART_DATA, (int)taken,
                                                   (int)taken - 1, job->level);
    }
    taken = block ? taken : 0;
    store_u16(part + SPR_PART_SIZE, (int64_t)size);
    store_u16(part + SPR_PART_BLOCK, (int64_t)block);
    memcpy(part + SPR_PART_DATA + block, plain + taken, size - taken);
    job->parts[index] = (Bytes){part, SPR_PART_DATA + block + size - taken};
}

static void gather_part(Work *work, size_t index, void *shared)
{
    (void)work;
    CompressJob *job = shared;
    buffer_add(&job->file, job->parts[index].data, job->parts[index].size);
}

Bytes compress_file(Work *work, Bytes plain, size_t part_size)
{
    CompressJob job = {.rest = {plain.data + SPR_FILE_OFFSETS, plain.size - SPR_FILE_OFFSETS},
                       .part_size = part_size,
                       .level = plain.size > LARGE_BANK ? LARGE_BANKS_LEVEL : LZ4HC_CLEVEL_MAX,
                       .file.arena = work->arena};
    const size_t count = (job.rest.size + part_size - 1) / part_size;
    job.parts = ARENA_NEW(work->arena, Bytes, count);
    buffer_add(&job.file, plain.data, SPR_FILE_OFFSETS);
    store_u16(job.file.data + SPR_FILE_STORAGE, SPR_STORED_LZ4);
    return work_gathered(work, count, compress_part, gather_part, &job) ? buffer_bytes(&job.file)
                                                                        : (Bytes){0};
}

/* Whether a game might send one of its frames straight to the screen, a part at a time. */
static bool has_picture(const Bank *bank)
{
    const int screen = target_screen_kind(bank->target);
    for (uint32_t f = 0; SPR_HAS_BYTE_PIXELS(screen) && f < bank->frame_count; f++) {
        const Rect box = bank_view(bank, f, 0).box;
        if (box.w * box.h >= PICTURE_PIXELS && !bank_frame_has_parts(bank, f))
            return true;
    }
    return false;
}

const Bank *bank_compressed(Work *work, const Bank *plain)
{
    const Bytes file =
        compress_file(work, plain->file, has_picture(plain) ? SPR_PICTURE_PART : SPR_MAX_PART);
    return file.data ? bank_open(work, NULL, file) : NULL;
}

static unsigned read_stored(void *source, SprByte *to, unsigned count)
{
    Bytes *rest = source;
    const size_t size = count < rest->size ? count : rest->size;
    if (size)
        memcpy(to, rest->data, size);
    *rest = (Bytes){size ? rest->data + size : rest->data, rest->size - size};
    return (unsigned)size;
}

int expand_file(Arena *arena, Bytes stored, Bytes *plain)
{
    SprInput input;
    Bytes rest = *plain = stored;
    const int result = spr_read_start(&input, read_stored, &rest);
    if (result != SPR_OK || !input.is_compressed)
        return result;
    const unsigned long size = SPR_U32(input.start + SPR_FILE_SIZE);
    if (size > MAX_FILE_BYTES || size / LZ4_BEST_RATIO > stored.size)
        return SPR_DAMAGED;
    uint8_t *memory = ARENA_NEW(arena, uint8_t, size);
    *plain = (Bytes){memory, size};
    return spr_read_rest(&input, memory, size);
}
