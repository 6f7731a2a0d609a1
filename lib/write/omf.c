/*
 * An object as a module in the Object Module Format (OMF) that DOS linkers read. It defines the
 * arrays that the C output does. A module is a row of records, each of this shape:
 *
 *     type (a byte)   how many bytes follow (a word)   contents   checksum (a byte)
 *
 * The first records name the segments, and give each symbol its place in one. The segments' bytes
 * follow in short runs. After each run come its fixups, which tell the linker where it holds
 * addresses. Records refer to names and segments by their numbers, which count from 1.
 *
 * In 16 bits, the symbols fill as many far segments as they need, outside DGROUP, and an address is
 * a segment and an offset. That is how the header declares them in every memory model. In 32 bits
 * they join the program's own data segment, and an address is an offset.
 */
#include "write/write.h"

#include <string.h>

typedef enum RecordType {
    OMF_THEADR = 0x80,
    OMF_COMENT = 0x88,
    OMF_MODEND = 0x8A,
    OMF_PUBDEF = 0x90,
    OMF_LNAMES = 0x96,
    OMF_SEGDEF = 0x98,
    OMF_GRPDEF = 0x9A,
    OMF_FIXUPP = 0x9C,
    OMF_LEDATA = 0xA0
} RecordType;

enum {
    /* A run and its fixups each stay under 1,024 bytes, the longest record of older linkers. */
    RUN_BYTES = 768,
    /* Of every symbol, so that no run ends in the middle of an address. */
    ALIGNMENT = 4,
    /* Short of 64 KB, so that a far pointer can go past a symbol's end without wrapping round. */
    FAR_SEGMENT_BYTES = 0xFFF0,
    DOS_MEMORY_BYTES = 640 * 1024
};

enum { NAME_NONE = 1, NAME_CLASS, NAME_GROUP, NAME_FIRST_SEGMENT };

/* A SEGDEF's attributes. Without the second, the linker joins no other segment to this one. */
enum { ON_PARAGRAPH = 3 << 5, ON_DWORD = 5 << 5, JOINS_NAMESAKES = 2 << 2, USE32 = 1 };

/* A fixup's first byte. */
enum { FIX_FAR_POINTER = 0xC0 | 3 << 2, FIX_OFFSET32 = 0xC0 | 9 << 2 };

/* Its third: what the address counts from, and that the linker adds a segment's start to it. */
enum { FROM_GROUP = 1 << 4, FROM_OWN_SEGMENT = 5 << 4, TO_START_OF_SEGMENT = 4 };

enum { NO_GROUP, DGROUP };

typedef struct SymbolPlace {
    size_t segment, offset;
} SymbolPlace;

typedef struct Module {
    const Object *object;
    bool is_flat;
    SymbolList symbols;
    SymbolPlace *places;
    Table numbers; /* of the symbols, by name */
    LIST(Buffer) segments;
    Buffer out, record;
} Module;

/* ---- Records ---- */

static void add_name(Module *module, const char *start, const char *name)
{
    buffer_u8(&module->record, (unsigned)(strlen(start) + strlen(name)));
    buffer_text(&module->record, start);
    buffer_text(&module->record, name);
}

static void add_offset(Module *module, size_t offset)
{
    if (module->is_flat)
        store_u32(buffer_extend(&module->record, 4), (int64_t)offset);
    else
        store_u16(buffer_extend(&module->record, 2), (int64_t)offset);
}

/* Numbers from 128 on would take two bytes, but no bank that fits DOS has so many segments. */
static void add_segment_number(Module *module, size_t segment)
{
    buffer_u8(&module->record, (unsigned)segment + 1);
}

/* The type of a record that can hold offsets is one higher where they have 32 bits. */
static unsigned with_offsets(const Module *module, RecordType type)
{
    return (unsigned)type + module->is_flat;
}

static void end_record(Module *module, unsigned type)
{
    Buffer *out = &module->out;
    const size_t start = out->size;
    buffer_u8(out, type);
    store_u16(buffer_extend(out, 2), (int64_t)module->record.size + 1);
    buffer_add(out, module->record.data, module->record.size);
    unsigned sum = 0;
    for (size_t i = start; i < out->size; i++)
        sum -= out->data[i];
    buffer_u8(out, sum & 0xFF);
    module->record.size = 0;
}

/* ---- Segments and symbols ---- */

static void fill_segments(Module *module)
{
    Arena *arena = module->object->arena;
    Buffer *segment = NULL;
    module->places = ARENA_NEW(arena, SymbolPlace, module->symbols.count);
    for (size_t i = 0; i < module->symbols.count; i++) {
        const Symbol *symbol = module->symbols.items[i];
        const size_t size = symbol->bytes.size;
        if (!segment || (!module->is_flat && segment->size + size > FAR_SEGMENT_BYTES)) {
            segment = LIST_ADD(arena, &module->segments);
            *segment = (Buffer){.arena = arena};
        }
        table_put(&module->numbers, symbol->name, i);
        module->places[i] = (SymbolPlace){module->segments.count - 1, segment->size};
        buffer_add(segment, symbol->bytes.data, size);
        buffer_zeros(segment, (ALIGNMENT - size % ALIGNMENT) % ALIGNMENT);
    }
}

static void add_heading(Module *module)
{
    add_name(module, "", module->object->prefix);
    end_record(module, OMF_THEADR);
    buffer_zeros(&module->record, 2); /* no flags, and the class of a translator's name */
    buffer_text(&module->record, GENERATED_BY);
    end_record(module, OMF_COMENT);
}

static void define_segments(Module *module)
{
    const Object *object = module->object;
    add_name(module, "", "");
    add_name(module, "", module->is_flat ? "DATA" : "FAR_DATA");
    add_name(module, "", "DGROUP");
    for (size_t i = 0; i < module->segments.count; i++)
        add_name(module,
                 module->is_flat ? "" : arena_printf(object->arena, "%s%zu", object->upper, i),
                 "_DATA");
    end_record(module, OMF_LNAMES);
    for (size_t i = 0; i < module->segments.count; i++) {
        buffer_u8(&module->record,
                  module->is_flat ? ON_DWORD | JOINS_NAMESAKES | USE32 : ON_PARAGRAPH);
        add_offset(module, module->segments.items[i].size);
        buffer_u8(&module->record, NAME_FIRST_SEGMENT + (unsigned)i);
        buffer_u8(&module->record, NAME_CLASS);
        buffer_u8(&module->record, NAME_NONE);
        end_record(module, with_offsets(module, OMF_SEGDEF));
    }
    if (!module->is_flat)
        return;
    buffer_u8(&module->record, NAME_GROUP);
    buffer_u8(&module->record, 0xFF); /* a segment's number follows */
    add_segment_number(module, 0);
    end_record(module, OMF_GRPDEF);
}

/*
 * Watcom's and Borland's compilers put an underscore before an array's name, except for Watcom's in
 * 32 bits where arguments go on the stack (-3s).
 */
static void publish(Module *module, const char *name, SymbolPlace place)
{
    buffer_u8(&module->record, module->is_flat ? DGROUP : NO_GROUP);
    add_segment_number(module, place.segment);
    for (int spelling = 0; spelling <= module->is_flat; spelling++) {
        add_name(module, spelling ? "" : "_", name);
        add_offset(module, place.offset);
        buffer_u8(&module->record, 0); /* no type */
    }
    end_record(module, with_offsets(module, OMF_PUBDEF));
}

/* ---- Data ---- */

typedef struct Fixup {
    SymbolPlace at;
    size_t target_segment;
} Fixup;

typedef LIST(Fixup) Fixups;

/* Each address gets its offset in its segment. One of an empty symbol stays null, as in C. */
static Fixups store_addresses(Module *module)
{
    Fixups fixups = {0};
    for (size_t i = 0; i < module->symbols.count; i++) {
        const Symbol *symbol = module->symbols.items[i];
        for (size_t f = 0; f < symbol->field_count; f++) {
            const Field *field = &symbol->fields[f];
            size_t number;
            if (!field->target || !table_get(&module->numbers, field->target->name, &number))
                continue;
            const SymbolPlace target = module->places[number];
            const SymbolPlace at = {module->places[i].segment,
                                    module->places[i].offset + field->offset};
            store_u32(module->segments.items[at.segment].data + at.offset,
                      (int64_t)target.offset + field->value);
            *LIST_ADD(module->object->arena, &fixups) = (Fixup){at, target.segment};
        }
    }
    return fixups;
}

static void add_fixup(Module *module, size_t offset_in_run, size_t target_segment)
{
    buffer_u8(&module->record,
              (module->is_flat ? FIX_OFFSET32 : FIX_FAR_POINTER) | (unsigned)offset_in_run >> 8);
    buffer_u8(&module->record, offset_in_run & 0xFF);
    buffer_u8(&module->record,
              (module->is_flat ? FROM_GROUP : FROM_OWN_SEGMENT) | TO_START_OF_SEGMENT);
    if (module->is_flat)
        buffer_u8(&module->record, DGROUP);
    add_segment_number(module, target_segment);
}

static void add_data(Module *module)
{
    const Fixups fixups = store_addresses(module);
    size_t next = 0;
    for (size_t s = 0; s < module->segments.count; s++) {
        const Buffer *segment = &module->segments.items[s];
        for (size_t start = 0; start < segment->size; start += RUN_BYTES) {
            const size_t rest = segment->size - start;
            add_segment_number(module, s);
            add_offset(module, start);
            buffer_add(&module->record, segment->data + start, rest < RUN_BYTES ? rest : RUN_BYTES);
            end_record(module, with_offsets(module, OMF_LEDATA));
            for (; next < fixups.count && fixups.items[next].at.segment == s &&
                   fixups.items[next].at.offset < start + RUN_BYTES;
                 next++)
                add_fixup(module, fixups.items[next].at.offset - start,
                          fixups.items[next].target_segment);
            if (module->record.size)
                end_record(module, with_offsets(module, OMF_FIXUPP));
        }
    }
}

/* ---- The file ---- */

/* Why no 16-bit program could hold the module; or null. */
static const char *obstacle_in_16_bits(const Module *module)
{
    size_t bytes = 0;
    LIST_EACH (const Buffer, segment, module->segments)
        bytes += segment->size;
    if (bytes > DOS_MEMORY_BYTES)
        return arena_printf(module->object->arena,
                            "the bank comes to %zu bytes, and a 16-bit program has only 640 KB",
                            bytes);
    LIST_EACH (Symbol *const, symbol, module->symbols)
        if ((*symbol)->refusal && (*symbol)->refusal->condition.program == PROGRAM_16_BIT)
            return (*symbol)->refusal->message;
    return NULL;
}

void render_omf(const Rendering *rendering, const char *path)
{
    Work *work = rendering->work;
    const Object *object = rendering->object;
    if (rendering->bank->target->addressing) {
        work_error(work, place_in(path), "an .obj is for DOS linkers, and the target is %s",
                   object->target);
        work_hint(work, "write a .c file for your compiler, or an .inc for your assembler");
        return;
    }
    const Buffer empty = {.arena = object->arena};
    Module module = {.object = object,
                     .is_flat = object->is_flat,
                     .symbols = object_arrays(object),
                     .numbers.arena = object->arena,
                     .out = empty,
                     .record = empty};
    fill_segments(&module);
    const char *obstacle = module.is_flat ? NULL : obstacle_in_16_bits(&module);
    if (obstacle) {
        work_error(work, place_in(path), "%s", obstacle);
        work_hint(work, "make several banks, and load them from .spr files in turn%s",
                  rendering->bank->code ? "; for a 32-bit program, give --cpu 386" : "");
        return;
    }
    add_heading(&module);
    define_segments(&module);
    for (size_t i = 0; i < module.symbols.count; i++)
        publish(&module, module.symbols.items[i]->name, module.places[i]);
    if (object->link_guard)
        publish(&module, object->link_guard, module.places[0]);
    add_data(&module);
    buffer_u8(&module.record, 0); /* not a program's main module */
    end_record(&module, with_offsets(&module, OMF_MODEND));
    rendering_add(rendering, path, buffer_bytes(&module.out));
}
