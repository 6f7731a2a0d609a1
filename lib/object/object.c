#include "object/object.h"

size_t field_bytes(const Addressing *addressing, FieldType type)
{
    return type == FIELD_ADDRESS ? addressing->address_bytes : type == FIELD_WORD ? 2 : 1;
}

void field_store(const Addressing *addressing, FieldType type, uint32_t value, uint8_t *to)
{
    const size_t size = field_bytes(addressing, type);
    for (size_t i = 0; i < size; i++)
        to[addressing->big_endian ? size - 1 - i : i] = (uint8_t)(value >> 8 * i);
}

Record record_new(const Object *object)
{
    return (Record){object->addressing, .bytes.arena = object->arena};
}

static void add_field(Record *record, FieldType type, uint32_t value, const Symbol *target)
{
    *LIST_ADD(record->bytes.arena, &record->fields) =
        (Field){target, (uint32_t)record->bytes.size, value, type, type == FIELD_ADDRESS};
    field_store(record->addressing, type, value,
                buffer_extend(&record->bytes, field_bytes(record->addressing, type)));
}

void record_byte(Record *record, int64_t value)
{
    add_field(record, FIELD_BYTE, (uint8_t)value, NULL);
}

void record_word(Record *record, int64_t value)
{
    add_field(record, FIELD_WORD, (uint16_t)value, NULL);
}

void record_small(Record *record, int64_t value)
{
    (record->addressing->word_aligned ? record_word : record_byte)(record, value);
}

void record_address(Record *record, const Symbol *target, size_t addend)
{
    add_field(record, FIELD_ADDRESS, target ? (uint32_t)addend : 0, target);
}

void record_end_line(Record *record)
{
    record->fields.items[record->fields.count - 1].ends_line = true;
}

Symbol *symbol_new(const Object *object, const char *name, Bytes bytes)
{
    return arena_copy(object->arena, &(Symbol){.name = name, .bytes = bytes}, sizeof(Symbol));
}

void symbol_fill(Symbol *symbol, const Record *record)
{
    symbol->bytes = buffer_bytes(&record->bytes);
    symbol->fields = record->fields.items;
    symbol->field_count = record->fields.count;
    for (size_t i = 0; i < symbol->field_count; i++)
        symbol->type =
            i == 0 || symbol->fields[i].type == symbol->type ? symbol->fields[i].type : FIELD_MIXED;
}

Symbol *object_add(Object *object, Symbol *symbol, Section section, unsigned languages)
{
    symbol->section = section;
    symbol->languages = languages;
    return *LIST_ADD(object->arena, &object->symbols) = symbol;
}

Symbol *object_share(Object *object, const Record *record, Section section)
{
    Buffer key = {.arena = object->arena};
    buffer_add(&key, &record->bytes.size, sizeof record->bytes.size);
    buffer_add(&key, record->bytes.data, record->bytes.size);
    for (size_t i = 0; i < record->fields.count; i++) {
        const Field *field = &record->fields.items[i];
        const uintptr_t relocation[] = {field->offset, (uintptr_t)field->target};
        if (field->target)
            buffer_add(&key, relocation, sizeof relocation);
    }
    const Bytes bytes = buffer_bytes(&key);
    const size_t count = object->symbols.count;
    const size_t first = table_put_hashed(&object->records, bytes, hash_bytes(bytes), count);
    if (first == count)
        symbol_fill(object_add(object, symbol_new(object, NULL, (Bytes){0}), section, IN_BOTH),
                    record);
    return object->symbols.items[first];
}

SymbolList object_symbols(const Object *object, unsigned language)
{
    SymbolList list = {0};
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (size_t i = 0; i < object->symbols.count; i++) {
            Symbol *symbol = object->symbols.items[i];
            if (symbol->section == section && symbol->languages & language)
                *LIST_ADD(object->arena, &list) = symbol;
        }
    return list;
}

SymbolList object_arrays(const Object *object)
{
    SymbolList list = object_symbols(object, IN_C);
    size_t kept = 0;
    for (size_t i = 0; i < list.count; i++)
        if (list.items[i]->bytes.size)
            list.items[kept++] = list.items[i];
    list.count = kept;
    return list;
}

void object_lay_out(Object *object)
{
    const SymbolList list = object_symbols(object, IN_ASSEMBLER);
    for (size_t i = 0; i < list.count; i++) {
        list.items[i]->offset = object->include_bytes;
        object->include_bytes += list.items[i]->bytes.size + list.items[i]->padding;
    }
}
