/*
 * omf_linker MODULE.OBJ IMAGE.BIN: links one module by the TIS specification of OMF, and shares no
 * code with sprc. The image is memory from address 0. It prints a macro AT_<name> with the address
 * of each public name, and BITS. It stops at anything that a DOS linker or compiler would mind.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 128, LOAD_ADDRESS = 0x12340, MEMORY_BYTES = 1 << 22, LONGEST_RECORD = 1024 };

typedef struct Segment {
    size_t start, size;
    bool in_dgroup;
} Segment;

static uint8_t memory[MEMORY_BYTES], record[LONGEST_RECORD];
static size_t memory_end = LOAD_ADDRESS, record_size, at;
static char names[MOST][256];
static Segment segments[MOST];
static size_t name_count, segment_count, run_start, run_size, bits;

static void require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "omf_linker: expected %s\n", what);
    exit(1);
}

static size_t take(size_t bytes)
{
    size_t value = 0;
    require(at + bytes <= record_size, "more in a record");
    for (size_t i = 0; i < bytes; i++)
        value |= (size_t)record[at++] << 8 * i;
    return value;
}

static size_t take_index(size_t count)
{
    const size_t first = take(1), index = first & 0x80 ? (first & 0x7F) << 8 | take(1) : first;
    require(index >= 1 && index <= count, "the index of something that is defined");
    return index - 1;
}

static Segment *take_segment(void)
{
    return &segments[take_index(segment_count)];
}

static void take_name(char *name)
{
    for (size_t length = take(1); length; length--)
        *name++ = (char)take(1);
    *name = 0;
}

static void define_segment(size_t width)
{
    static const size_t alignments[8] = {0, 1, 2, 16, 256, 4};
    const size_t attributes = take(1), size = take(width), alignment = alignments[attributes >> 5];
    take_index(name_count);
    const char *class = names[take_index(name_count)];
    take_index(name_count);
    bits = attributes & 1 ? 32 : 16;
    require(alignment && !(attributes & 2), "a segment that can move, and is not of a full 64 KB");
    require(strcmp(class, bits == 16 ? "FAR_DATA" : "DATA") == 0, "the compilers' class of data");
    require(bits == 32 || (alignment == 16 && !(attributes >> 2 & 7)), "private far segments");
    /* As if another module's data ended on an odd address. */
    const size_t start = (memory_end / alignment + 1) * alignment;
    require(segment_count < MOST && start + size <= MEMORY_BYTES, "less data");
    segments[segment_count++] = (Segment){start, size, false};
    memory_end = start + size;
}

static void define_group(void)
{
    require(strcmp(names[take_index(name_count)], "DGROUP") == 0, "no group but DGROUP");
    while (at < record_size) {
        require(take(1) == 0xFF, "a segment in the group");
        take_segment()->in_dgroup = true;
    }
}

static void define_publics(size_t width)
{
    const size_t group = take(1);
    const Segment *segment = take_segment();
    require(segment->in_dgroup == (bits == 32), "near data in DGROUP, and far data outside it");
    require(group == segment->in_dgroup, "a name in its segment's group");
    while (at < record_size) {
        char name[256];
        take_name(name);
        const size_t offset = take(width);
        require(offset < segment->size && take(1) == 0, "a name within its segment, with no type");
        printf("#define AT_%s %zu\n", name, segment->start + offset);
    }
}

static void load_run(size_t width)
{
    const Segment *segment = take_segment();
    const size_t offset = take(width);
    run_start = segment->start + offset;
    run_size = record_size - at;
    require(offset + run_size <= segment->size, "data within its segment");
    while (at < record_size) {
        const size_t address = run_start + run_size - (record_size - at);
        memory[address] = (uint8_t)take(1);
    }
}

static void add_to(size_t address, size_t bytes, size_t value)
{
    for (size_t i = 0; i < bytes; i++, value >>= 8) {
        value += memory[address + i];
        memory[address + i] = (uint8_t)value;
    }
}

static void fix_up(void)
{
    enum { OFFSET16 = 1, SEGMENT = 2, FAR_POINTER = 3, OFFSET32 = 9 };
    const size_t first = take(1), offset = (first & 3) << 8 | take(1), method = take(1);
    const size_t kind = first >> 2 & 15;
    require(first >> 6 == 3, "a fixup that is not relative to itself");
    require(bits == 32 ? kind == OFFSET32 : kind >= OFFSET16 && kind <= FAR_POINTER,
            "far pointers or their halves in 16 bits, and offsets in 32");
    require((method & 15) == 4, "a segment's start as the target");
    require(bits == 32 ? method >> 4 == 1 && take(1) == 1 : method >> 4 == 5,
            "near addresses that count from DGROUP, and far ones from their own segment");
    require(offset + (kind < FAR_POINTER ? 2 : 4) <= run_size, "an address within the last data");
    const size_t target = take_segment()->start, address = run_start + offset;
    if (kind == OFFSET32)
        add_to(address, 4, target);
    if (kind == OFFSET16 || kind == FAR_POINTER)
        add_to(address, 2, target % 16);
    if (kind == SEGMENT || kind == FAR_POINTER)
        add_to(address + (kind == SEGMENT ? 0 : 2), 2, target / 16);
}

/* Returns its type. */
static int read_record(FILE *file)
{
    uint8_t head[3];
    require(fread(head, 1, sizeof head, file) == sizeof head, "another record");
    const size_t length = head[1] | (size_t)head[2] << 8;
    require(length && length <= LONGEST_RECORD, "a record that old linkers take");
    require(fread(record, 1, length, file) == length, "a whole record");
    unsigned sum = (unsigned)(head[0] + head[1] + head[2]);
    for (size_t i = 0; i < length; i++)
        sum += record[i];
    require(sum % 256 == 0, "a right checksum");
    record_size = length - 1;
    at = 0;
    return head[0];
}

static void follow_record(int type)
{
    const size_t width = type & 1 ? 4 : 2;
    switch (type & ~1) {
    case 0x88: /* a comment */
        at = record_size;
        break;
    case 0x96:
        while (at < record_size && name_count < MOST)
            take_name(names[name_count++]);
        break;
    case 0x98:
        define_segment(width);
        break;
    case 0x9A:
        define_group();
        break;
    case 0x90:
        define_publics(width);
        break;
    case 0xA0:
        load_run(width);
        break;
    case 0x9C:
        while (at < record_size)
            fix_up();
        break;
    default:
        require(false, "a type of record that data needs");
    }
    require(at == record_size, "no more in a record");
    require(bits != 16 || width == 2, "no 32-bit record in a 16-bit module");
}

int main(int count, char **arguments)
{
    require(count == 3, "a module and an image");
    FILE *module = fopen(arguments[1], "rb");
    require(module, "a module that can be read");
    require(read_record(module) == 0x80 && take(1) == record_size - 1, "the module's name");
    for (int type; ((type = read_record(module)) & ~1) != 0x8A;)
        follow_record(type);
    require(take(1) == 0 && getc(module) == EOF,
            "an end with no entry point, and nothing after it");
    fclose(module);
    printf("#define BITS %zu\n", bits);
    FILE *image = fopen(arguments[2], "wb");
    require(image, "an image that can be written");
    const bool written = fwrite(memory, 1, memory_end, image) == memory_end;
    return fclose(image) != 0 || !written;
}
