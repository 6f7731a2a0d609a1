/* Opening a .spr file that is in memory, and proving that its blocks lie inside it. */
#include "sprinner.h"
#include "sprinput.h"

#define CHUNK 16384U

/* In 16-bit code the offsets and sizes must be within reach of one pointer. */
#define MAX_SLOTS (sizeof(unsigned) > 2 ? 0x7FFFFFFUL : 8190UL)

#ifdef SPR_REAL_MODE
#define SPR_WANT_SUM
#include "core86.h"

unsigned long spr_add_words(unsigned long sums, SprData word, unsigned words)
{
    SprRegisters registers;
    spr_address(&registers.from, word);
    registers.cx = (SprWord)words;
    registers.ax = (SprWord)sums;
    registers.dx = (SprWord)(sums >> 16);
    spr_call(sum_code, &registers);
    return (unsigned long)registers.dx << 16 | registers.ax;
}
#else
unsigned long spr_add_words(unsigned long sums, SprData word, unsigned words)
{
    unsigned sum = (unsigned)(sums & 0xFFFFU), sum_of_sums = (unsigned)(sums >> 16);
    for (; words; words--, word += 2) {
        sum += SPR_U16(word);
        sum_of_sums += sum;
    }
    return (unsigned long)(sum_of_sums & 0xFFFFU) << 16 | (sum & 0xFFFFU);
}
#endif

/* The size is even. */
unsigned long spr_checksum(SprData bytes, unsigned long size)
{
    unsigned long sums = 0, done;
    for (done = 0; done < size; done += CHUNK)
        sums = spr_add_words(sums, spr_advance(bytes, done),
                             (size - done < CHUNK ? (unsigned)(size - done) : CHUNK) / 2);
    return sums;
}

unsigned spr_block_size(const SprBank *bank, unsigned slot)
{
    const SprData blob = bank->state.blob;
    return SPR_U16(blob + SPR_FILE_OFFSETS + (size_t)SPR_NUMBER(blob + SPR_FILE_SLOTS) * 4 +
                   (size_t)slot * 2);
}

int spr_check_start(SprData start, unsigned long size)
{
    unsigned i;
    for (i = 0; i < 4; i++)
        if (i >= size || start[i] != (SprByte)SPR_MAGIC[i])
            return SPR_NOT_A_BANK;
    if (size < SPR_FILE_OFFSETS || SPR_U32(start + SPR_FILE_SIZE) < SPR_FILE_OFFSETS)
        return SPR_DAMAGED;
    if (SPR_U16(start + SPR_FILE_VERSION) > SPR_VERSION ||
        SPR_U16(start + SPR_FILE_STORAGE) > SPR_STORED_LZ4)
        return SPR_NEWER_BANK;
    if (!SPR_U16(start + SPR_FILE_VERSION) || start[SPR_FILE_SIZE] % 2)
        return SPR_DAMAGED;
    return start[SPR_FILE_STORAGE] == SPR_STORED_LZ4 ? SPR_COMPRESSED : SPR_OK;
}

/* A game can leave it to the checksum to find damage, and spare the time and the code. */
#ifdef SPR_TRUST_FILES
#define blocks_valid(bank, slots, size) ((slots) > SPR_SLOT_PALETTE)
#define spr_tables_valid(bank, slots) 1
#define spr_views_valid(bank, slots) 1
#else
static int blocks_valid(const SprBank *bank, unsigned slots, unsigned long size)
{
    SprData entry = bank->state.blob + SPR_FILE_OFFSETS;
    unsigned slot;
    if (slots <= SPR_SLOT_PALETTE || SPR_FILE_OFFSETS + (unsigned long)slots * 6 > size)
        return 0;
    for (slot = 0; slot < slots; slot++, entry += 4) {
        const unsigned bytes = spr_block_size(bank, slot);
        if (bytes > SPR_MAX_BLOCK || SPR_U32(entry) > size || bytes > size - SPR_U32(entry))
            return 0;
    }
    return spr_block_size(bank, SPR_SLOT_HEAD) >= SPR_HEAD_SECTIONS;
}
#endif

static int open_blob(SprBank *bank, SprData blob, unsigned long available)
{
    unsigned long size;
    unsigned slots;
    int result = spr_check_start(blob, available);
    if (result != SPR_OK)
        return result;
    size = SPR_U32(blob + SPR_FILE_SIZE);
    if (size > available || spr_checksum(blob + SPR_FILE_SLOTS, size - SPR_FILE_SLOTS) !=
                                SPR_U32(blob + SPR_FILE_CHECKSUM))
        return SPR_DAMAGED;
    if (SPR_U32(blob + SPR_FILE_SLOTS) > MAX_SLOTS)
        return SPR_BAD_SIZE;
    slots = (unsigned)SPR_U32(blob + SPR_FILE_SLOTS);
    bank->state.blob = blob;
    if (!blocks_valid(bank, slots, size))
        return SPR_DAMAGED;
    bank->state.head = spr_block(bank, SPR_SLOT_HEAD);
    result = spr_read_head(bank, spr_block_size(bank, SPR_SLOT_HEAD));
    if (result != SPR_OK)
        return result;
    /* The checksum leaves the file's version out. */
    if (SPR_U16(bank->state.head + SPR_HEAD_VERSION) != SPR_U16(blob + SPR_FILE_VERSION) ||
        !spr_tables_valid(bank, slots))
        return SPR_DAMAGED;
    result = spr_adopt_head(bank);
    if (result != SPR_OK)
        return result;
    return spr_views_valid(bank, slots) ? SPR_OK : SPR_DAMAGED;
}

int spr_open_blob(SprBank *bank, SprData blob, unsigned long size)
{
    int result;
    spr_close(bank);
    result = open_blob(bank, spr_advance(blob, 0UL), size);
    if (result != SPR_OK)
        spr_close(bank);
    return result;
}
