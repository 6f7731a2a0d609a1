/*
 * Reading a .spr file through a game's function. After its start, a compressed file is parts:
 *
 *     size | size of the block | an LZ4 block | the part's last bytes, as they are
 *
 * A part needs no memory but its own. The block is read into the far end, and expands from the
 * near end towards itself. The last bytes then go where the block's own end lay.
 */
#include "sprinner.h"
#include "sprinput.h"

#define MOST_AT_ONCE 16384U

/* Returns how many bytes there were. */
static unsigned read_bytes(const SprInput *input, SprByte SPR_FAR *to, unsigned count)
{
    unsigned done = 0;
    while (done < count) {
        const unsigned wanted = count - done < MOST_AT_ONCE ? count - done : MOST_AT_ONCE;
        const unsigned got = input->read(input->source, to + done, wanted);
        if (got == 0 || got > wanted)
            break;
        done += got;
    }
    return done;
}

int spr_read_start(register SprInput *input, SprRead read, void *source)
{
    int result;
    input->read = read;
    input->source = source;
    result = spr_check_start(input->start,
                             (unsigned long)read_bytes(input, input->start, SPR_FILE_OFFSETS));
    input->is_compressed = 0;
#ifndef SPR_NO_LZ4
    if (result == SPR_COMPRESSED) {
        input->is_compressed = 1;
        input->start[SPR_FILE_STORAGE] = SPR_STORED_PLAIN;
        result = SPR_OK;
    }
#endif
    if (result == SPR_OK)
        input->left = SPR_U32(input->start + SPR_FILE_SIZE) - SPR_FILE_OFFSETS;
    return result;
}

int spr_place_start(const SprInput *input, SprByte SPR_FAR *memory, unsigned long capacity,
                    unsigned long needed)
{
    unsigned i;
    if (!memory || needed > capacity)
        return SPR_TOO_BIG;
    memory = (SprByte SPR_FAR *)spr_advance(memory, 0UL);
    for (i = 0; i < SPR_FILE_OFFSETS; i++)
        memory[i] = input->start[i];
    return SPR_OK;
}

int spr_read_part(register SprInput *input, SprByte SPR_FAR *to, unsigned long room, unsigned *size)
{
    const unsigned most = input->left < SPR_MAX_PART ? (unsigned)input->left : SPR_MAX_PART;
    unsigned done = 0;
    *size = room < most ? (unsigned)room & ~1U : most;
    if (!*size)
        return most ? SPR_TOO_BIG : SPR_DAMAGED;
#ifndef SPR_NO_LZ4
    if (input->is_compressed) {
        SprByte sizes[SPR_PART_DATA];
        unsigned block;
        if (read_bytes(input, sizes, SPR_PART_DATA) != SPR_PART_DATA)
            return SPR_DAMAGED;
        *size = SPR_U16(sizes + SPR_PART_SIZE);
        block = SPR_U16(sizes + SPR_PART_BLOCK);
        if (!*size || *size > most || *size % 2)
            return SPR_DAMAGED;
        if (*size > room)
            return SPR_TOO_BIG;
        if (block) {
            const unsigned end = *size - SPR_LZ4_SLACK;
            if (*size < SPR_LZ4_SLACK || block > end ||
                read_bytes(input, to + (end - block), block) != block)
                return SPR_DAMAGED;
            done = spr_expand(to, end - block, end);
            if (!done)
                return SPR_DAMAGED;
        }
    }
#endif
    input->left -= *size;
    return read_bytes(input, to + done, *size - done) == *size - done ? SPR_OK : SPR_DAMAGED;
}

int spr_read_rest(SprInput *input, SprByte SPR_FAR *memory, unsigned long capacity)
{
    const unsigned long whole = SPR_U32(input->start + SPR_FILE_SIZE);
    unsigned size;
    int result = spr_place_start(input, memory, capacity, whole);
    while (result == SPR_OK && input->left)
        result = spr_read_part(input, (SprByte SPR_FAR *)spr_advance(memory, whole - input->left),
                               input->left, &size);
    return result;
}

int spr_load(SprBank *bank, SprByte SPR_FAR *memory, unsigned long capacity, SprRead read,
             void *source)
{
    SprInput input;
    int result = spr_read_start(&input, read, source);
    spr_close(bank);
    if (result == SPR_OK)
        result = spr_read_rest(&input, memory, capacity);
    return result == SPR_OK ? spr_open_blob(bank, memory, capacity) : result;
}
