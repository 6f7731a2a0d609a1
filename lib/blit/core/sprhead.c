/* Reading a bank's head: its sections, and the formats that they name. */
#include "sprinner.h"

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

/*
 * A head of version 1 has no tags. Its target says which sections it has, and each lies at a fixed
 * offset or has fixed bytes. That version is closed, so no later target or format belongs here.
 */
enum {
    V1_VGA = 1 << 1,
    V1_MODEX = 1 << 2,
    V1_SPECTRUM = 1 << 5,
    V1_PACKED = 0x1F << 3, /* cga, ega, spectrum, bbc and amiga */
    V1_CHIPS = 3 << 8,     /* nes and c64 */
    V1_ALL = V1_VGA | V1_MODEX | V1_PACKED | V1_CHIPS,
    V1_LAST_TARGET = 9,
    V1_HARDWARE = 1 << 11 /* among the format ids */
};

/* clang-format off */
#define V1_IDS_3_TO_8 \
    SPR_LAYOUT_SOLID, 0, SPR_LAYOUT_INDEXED, 0, SPR_LAYOUT_MASK, 0, \
    SPR_LAYOUT_XOR, 0,   SPR_LAYOUT_SPANS, 0,   SPR_LAYOUT_BARE_SPANS, 0
static const SprByte v1_formats[] = {
    V1_IDS_3_TO_8,
    SPR_LAYOUT_CODE, SPR_CPU_8086,
    SPR_LAYOUT_CODE, SPR_CPU_386,
    SPR_LAYOUT_HARDWARE, 0,
    SPR_LAYOUT_TILES, 0};
static const SprByte v1_spectrum_formats[] = {
    V1_IDS_3_TO_8,
    SPR_LAYOUT_CODE, SPR_CPU_Z80};
/* clang-format on */
static const SprByte v1_screens[] = {SPR_SCREEN_PLANAR, SPR_SCREEN_PACKED, SPR_SCREEN_CHIP};

static const struct V1Section {
    unsigned tag;
    unsigned targets, formats; /* a head has it if it has one of these targets or format ids */
    SprByte offset, size;
    const SprByte *fixed; /* what the offset counts from; or null, for the head */
} v1_sections[] = {
    {SPR_TAG_FORMATS, V1_ALL & ~V1_SPECTRUM, 0, 0, sizeof v1_formats, v1_formats},
    {SPR_TAG_FORMATS, V1_SPECTRUM, 0, 0, sizeof v1_spectrum_formats, v1_spectrum_formats},
    {SPR_TAG_SCREEN, V1_MODEX, 0, 0, 1, v1_screens},
    {SPR_TAG_SCREEN, V1_PACKED, 0, 1, 1, v1_screens},
    {SPR_TAG_SCREEN, V1_CHIPS, 0, 2, 1, v1_screens},
    {SPR_TAG_SHAPES, V1_ALL, 0, 94, 4, 0},
    {SPR_TAG_PACKING, V1_PACKED, 0, 98, SPR_PACKING_BYTES, 0},
    {SPR_TAG_CHIP, V1_CHIPS, V1_HARDWARE, 102, SPR_CHIP_BYTES, 0},
    {SPR_TAG_COLOUR_NUMBERS, V1_PACKED | V1_CHIPS, 0, 0, 0, 0}};

/* The sections that the blitter needs or reads, and the least that each holds. */
static const struct KnownSection {
    unsigned tag, least_size;
} known_sections[] = {{SPR_TAG_FORMATS, 0},
                      {SPR_TAG_SCREEN, 1},
                      {SPR_TAG_PACKING, SPR_PACKING_BYTES},
                      {SPR_TAG_FLAT_ROUTINES, 0},
                      {SPR_TAG_SHAPES, 4}};

typedef struct Section {
    unsigned tag; /* 0 after the last */
    unsigned size;
    SprData bytes;
    unsigned next; /* 0 before the first; then an offset among the sections, or a row above */
} Section;

static int next_v1_section(SprData head, unsigned head_size, Section *section)
{
    const unsigned id = head[SPR_HEAD_TARGET], target = id <= V1_LAST_TARGET ? 1U << id : 0;
    while (section->next < COUNT(v1_sections)) {
        const struct V1Section *row = &v1_sections[section->next++];
        if (!(row->targets & target) && !(row->formats & SPR_U16(head + SPR_HEAD_FORMATS)))
            continue;
        if (!row->fixed && (unsigned)row->offset + row->size > head_size)
            return 0;
        section->tag = row->tag;
        section->size = row->size;
        section->bytes = (row->fixed ? (SprData)row->fixed : head) + row->offset;
        return 1;
    }
    section->tag = 0;
    return 1;
}

/* Steps to the next section. Returns 0 if that doesn't lie inside the head. */
static int next_section(SprData head, unsigned head_size, Section *section)
{
    const unsigned at = SPR_HEAD_SECTIONS + section->next;
    if (SPR_U16(head + SPR_HEAD_VERSION) == 1)
        return next_v1_section(head, head_size, section);
    if (head_size - at < SPR_SECTION_DATA)
        return 0;
    section->tag = SPR_U16(head + at + SPR_SECTION_TAG);
    section->size = SPR_U16(head + at + SPR_SECTION_SIZE);
    section->bytes = head + at + SPR_SECTION_DATA;
    section->next += SPR_SECTION_DATA + section->size;
    return section->size <= head_size - at - SPR_SECTION_DATA;
}

SprData spr_section(const SprBank *bank, unsigned tag, unsigned *size)
{
    Section section;
    section.next = 0;
    while (next_section(bank->state.head, SPR_MAX_BLOCK, &section) && section.tag)
        if (section.tag == tag) {
            *size = section.size;
            return section.bytes;
        }
    *size = 0;
    return 0;
}

static int check_section(const Section *section)
{
    unsigned i;
    for (i = 0; i < COUNT(known_sections); i++)
        if (known_sections[i].tag == section->tag)
            return section->size >= known_sections[i].least_size ? SPR_OK : SPR_DAMAGED;
    return !section->tag || SPR_IS_OPTIONAL(section->tag) ? SPR_OK : SPR_NEWER_BANK;
}

static int check_sections(SprData head, unsigned size)
{
    const unsigned version = SPR_U16(head + SPR_HEAD_VERSION);
    Section section;
    int result;
    if (version < 1 || version > SPR_VERSION)
        return version ? SPR_NEWER_BANK : SPR_DAMAGED;
    section.next = 0;
    do
        result = next_section(head, size, &section) ? check_section(&section) : SPR_DAMAGED;
    while (result == SPR_OK && section.tag);
    return result;
}

int spr_read_head(SprBank *bank, unsigned size)
{
    static const SprByte zeros[SPR_PACKING_BYTES] = {0};
    SprBankState *state = &bank->state;
    SprData bytes;
    const int result = check_sections(state->head, size);
    if (result != SPR_OK)
        return result;
    bytes = spr_section(bank, SPR_TAG_SCREEN, &size);
    state->screen = bytes ? *bytes : SPR_SCREEN_LINEAR;
    bytes = spr_section(bank, SPR_TAG_SHAPES, &size);
    state->first_shape = bytes ? SPR_NUMBER(bytes) : 0;
    bytes = spr_section(bank, SPR_TAG_PACKING, &size);
    if ((bytes != 0) != (state->screen == SPR_SCREEN_PACKED))
        return SPR_DAMAGED;
    if (!bytes)
        bytes = (SprData)zeros;
    state->packing.pixel_bits = bytes[0];
    state->packing.planes = bytes[1];
    state->packing.unit_bytes = bytes[2];
    state->packing.flags = bytes[3];
    return SPR_OK;
}

unsigned spr_fixed_id(const SprFormat *format)
{
    if (format->layout != SPR_LAYOUT_CODE)
        return format->layout < SPR_LAYOUT_CODE ? format->layout : 0;
    if (format->cpu == SPR_CPU_8086 || format->cpu == SPR_CPU_386_REAL)
        return SPR_ID_CODE16;
    return format->cpu == SPR_CPU_386 ? SPR_ID_CODE32 : 0;
}

/* A bank for "386-real" names that CPU's code, even if it has none. */
static int is_386_real(const SprBank *bank)
{
    const unsigned at = (SPR_ID_CODE16 - SPR_ID_SOLID) * SPR_FORMAT_BYTES + SPR_FORMAT_CPU;
    unsigned size;
    const SprData names = spr_section(bank, SPR_TAG_FORMATS, &size);
    return at < size && names[at] == SPR_CPU_386_REAL;
}

/*
 * Gives a format that the game lists any id that the bank names it by. Returns 0 if it can't.
 * Payloads that aren't code are named for any CPU. In a bank for "386-real", a format for that CPU
 * takes those too, from any that was listed before it.
 */
static int bind_format(SprBank *bank, const SprFormat *format)
{
    const unsigned used = SPR_U16(bank->state.head + SPR_HEAD_FORMATS);
    const unsigned fixed = spr_fixed_id(format);
    const int by_dwords = format->cpu == SPR_CPU_386_REAL && format->layout != SPR_LAYOUT_CODE;
    const unsigned cpu = by_dwords ? SPR_CPU_ANY : format->cpu;
    unsigned size, id;
    SprData name = spr_section(bank, SPR_TAG_FORMATS, &size);
    const unsigned end = SPR_ID_SOLID + size / SPR_FORMAT_BYTES;
    if (by_dwords && !is_386_real(bank))
        return 1;
    for (id = SPR_ID_SOLID; id < end && id < SPR_MAX_FORMATS; id++, name += SPR_FORMAT_BYTES) {
        if (!(used >> id & 1) || name[SPR_FORMAT_LAYOUT] != format->layout ||
            name[SPR_FORMAT_CPU] != cpu)
            continue;
        /* Version 1 has Z80 code at SPR_ID_CODE16, so free ids are taken to start there. */
        if (fixed ? id != fixed : id < SPR_ID_CODE16)
            return 0;
        SPR_FORMAT_OF(bank, id) = format;
    }
    return format->screen == bank->state.screen;
}

#ifndef SPR_REAL_MODE
static void prepare_portable(SprBankState *state)
{
    state->flips = 1U << state->head[SPR_HEAD_FLIP_SHIFT];
    state->short_frames = SPR_HAS_BYTE_PIXELS(state->screen) ? SPR_PAGE_RECORDS / state->flips : 0;
    if (state->short_frames > state->frame_count)
        state->short_frames = state->frame_count;
    state->target = state->head[SPR_HEAD_TARGET];
    state->pitch = SPR_I16(state->head + SPR_HEAD_PITCH);
    state->slots = state->blob ? state->blob + SPR_FILE_OFFSETS : (SprData)state->blocks;
}
#endif

int spr_adopt_head(SprBank *bank)
{
    const SprData head = bank->state.head;
    int i;
    if (bank->layout_id && bank->layout_id != SPR_U32(head + SPR_HEAD_LAYOUT_ID))
        return SPR_STALE_HEADER;
    for (i = 0; i < SPR_MAX_FORMATS && bank->formats[i]; i++) {
        if (bank->formats[i]->target != head[SPR_HEAD_TARGET])
            return SPR_WRONG_TARGET;
        if (!bind_format(bank, bank->formats[i]))
            return SPR_DAMAGED;
    }
    for (i = SPR_ID_SOLID; i < SPR_MAX_FORMATS; i++)
        if (SPR_U16(head + SPR_HEAD_FORMATS) >> i & 1 && !SPR_FORMAT_OF(bank, i))
            return SPR_NO_FORMAT;
#ifdef SPR_REAL_MODE
    if (is_386_real(bank) && !spr_has_386())
        return SPR_OLD_CPU;
#endif
    bank->state.palette_id = SPR_U32(head + SPR_HEAD_PALETTE_ID);
    bank->state.frame_count = (unsigned)spr_table_count(bank, SPR_TABLE_FRAMES);
    for (i = 0; i < SPR_TABLES; i++)
        if (spr_table_count(bank, i))
            bank->state.pages[i] = spr_record(bank, i, 0);
#ifdef SPR_REAL_MODE
    spr_prepare_real(bank);
#else
    prepare_portable(&bank->state);
#endif
    return SPR_OK;
}
