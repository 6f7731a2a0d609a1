/* The names that a game knows a bank by: its constants, and a symbol for each payload. */
#include "base/names.h"
#include "blit/core/sprerase.h"
#include "model/gamut.h"
#include "object/build.h"
#include "tables/tables.h"

#include <stdlib.h>
#include <string.h>

/* With these forms a game has the payloads by name, and so may draw them with its own code. */
enum {
    WITH_SYMBOLS = AS_C_ARRAYS | AS_OBJ_FILE | AS_INCLUDE,
    WITH_PAYLOADS = WITH_SYMBOLS | AS_BIN_FILE
};

static const char *claim(ObjectBuilder *builder, const char *name)
{
    Work *work = builder->work;
    const size_t index = builder->owners.count, first = table_put(&builder->names, name, index);
    *LIST_ADD(work->arena, &builder->owners) = builder->owner;
    if (first != index) {
        work_error(work, (Place){0}, "%s and %s would both define %s", builder->owners.items[first],
                   builder->owner, name);
        work_hint(work, "rename the sprite%s%s", builder->bank->maps.count ? " or the map" : "",
                  builder->bank->named_colours.count ? " or the colour" : "");
    }
    return name;
}

const char *name_joined(const ObjectBuilder *builder, const char *start, const char *name)
{
    const size_t length = strlen(start), more = strlen(name += *name == '_');
    char *text = ARENA_NEW(builder->work->arena, char, length + more + 2);
    memcpy(text, start, length + 1);
    text[length] = '_';
    memcpy(text + length + 1, name, more + 1);
    return text;
}

const char *claim_symbol(ObjectBuilder *builder, const char *name)
{
    return claim(builder, name_joined(builder, builder->object->prefix, name));
}

const char *claim_constant(ObjectBuilder *builder, const char *name)
{
    return claim(builder, name_joined(builder, builder->object->upper, name));
}

void add_constant(ObjectBuilder *builder, NamedConstant constant)
{
    constant.heading = builder->heading;
    builder->heading = NULL;
    *LIST_ADD(builder->work->arena, &builder->object->constants) = constant;
}

void define_number(ObjectBuilder *builder, const char *start, const char *name, int64_t number)
{
    add_constant(
        builder,
        (NamedConstant){.name = claim(builder, name ? name_joined(builder, start, name) : start),
                        .number = number,
                        .languages = IN_BOTH});
}

static void define_text(ObjectBuilder *builder, const char *name, ConstantKind kind,
                        const char *text)
{
    add_constant(builder, (NamedConstant){.name = claim(builder, name),
                                          .kind = kind,
                                          .text = text,
                                          .languages = IN_BOTH});
}

/* ---- Payloads ---- */

static void define_box(ObjectBuilder *builder, const char *name, Rect box)
{
    static const char *const fields[] = {"X", "Y", "WIDTH", "HEIGHT"};
    const int32_t values[] = {box.x, box.y, box.w, box.h};
    Buffer list = {.arena = builder->work->arena};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        buffer_text(&list, i ? ", " : "");
        buffer_text(&list, digits_of(values[i]).text);
    }
    define_text(builder, name, CONSTANT_MACRO, buffer_string(&list));
    for (size_t i = 0; builder->request.splits_lists && i < COUNT_OF(fields); i++)
        define_number(builder, name, fields[i], values[i]);
}

/* The first name that equal bytes get is their symbol's, and the later ones are its aliases. */
static void name_or_alias(ObjectBuilder *builder, Symbol *symbol, const char *name)
{
    if (!symbol->name)
        symbol->name = claim(builder, name);
    else if (builder->request.forms & WITH_SYMBOLS)
        define_text(builder, name, CONSTANT_ALIAS, symbol->name);
}

static void name_payload(ObjectBuilder *builder, const char *name, uint32_t slot)
{
    Symbol *symbol = builder->slots[slot];
    Bytes *all = &builder->object->payloads;
    if (!symbol->name) {
        object_add(builder->object, symbol, SECTION_PAYLOADS, IN_BOTH);
        symbol->needs_chip_memory = builder->object->addressing->chip_memory;
        all->data = all->size ? all->data : symbol->bytes.data;
        all->size = (size_t)(symbol->bytes.data - all->data) + symbol->bytes.size;
    }
    name_or_alias(builder, symbol, name);
    builder->slot_named[slot] = true;
    if (builder->request.forms & AS_BIN_FILE) {
        const char *upper = name_upper(builder->work->arena, name);
        define_number(builder, upper, "OFFSET", symbol->bytes.data - all->data);
        define_number(builder, upper, "BYTES", (int64_t)symbol->bytes.size);
    }
}

/* <sprite>_<frame>[_<flip>][_b<band>], and after that [_p<phase>] or _clip[_p<phase>]. */
static void name_view(ObjectBuilder *builder, const char *view_name, const View *view)
{
    Arena *arena = builder->work->arena;
    for (uint32_t band = 0; band < view->piece_count; band++) {
        const BankPiece piece = bank_piece(builder->bank, view, band);
        if (builder->slot_named[piece.first_slot])
            continue;
        const char *name =
            view->piece_count > 1 ? arena_printf(arena, "%s_b%u", view_name, band) : view_name;
        if (builder->request.forms & WITH_PAYLOADS)
            define_box(builder, name_joined(builder, name_upper(arena, name), "BOX"), piece.box);
        for (uint32_t phase = 0; phase < piece.phases; phase++)
            name_payload(builder,
                         piece.phases > 1 ? arena_printf(arena, "%s_p%u", name, phase) : name,
                         piece.first_slot + phase);
        for (uint32_t phase = 0; phase < piece.fallbacks; phase++)
            name_payload(builder,
                         piece.fallbacks > 1 ? arena_printf(arena, "%s_clip_p%u", name, phase)
                                             : name_joined(builder, name, "clip"),
                         piece.first_slot + piece.phases + phase);
    }
}

/* A view that numbers its patterns, or a map, takes the name that its payload would have. */
static void name_chip_view(ObjectBuilder *builder, const char *name, size_t number)
{
    const bool is_map = builder->chip_maps[number].fields.count;
    const Record *record = &(is_map ? builder->chip_maps : builder->chip_views)[number];
    Symbol *symbol = object_share(builder->object, record, SECTION_PAYLOADS);
    name_or_alias(builder, symbol, name);
    (is_map ? builder->map_symbols : builder->view_symbols)[number] = symbol;
}

static void name_views(ObjectBuilder *builder, const BankSprite *sprite)
{
    const Bank *bank = builder->bank;
    const char *name = name_joined(builder, builder->object->prefix, sprite->name);
    for (uint32_t f = 0; f < sprite->frame_count; f++) {
        const char *frame_name = name_joined(builder, name, digits_of(f).text);
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            const View view = bank_view(bank, sprite->first_frame + f, flip);
            if (!view.stored)
                continue;
            const char *own = flip ? name_joined(builder, frame_name, flip_name(flip)) : frame_name;
            if (builder->view_symbols)
                name_chip_view(builder, own,
                               ((sprite->first_frame + f) << bank->flip_shift) + flip);
            else
                name_view(builder, own, &view);
        }
    }
}

/* ---- Constants ---- */

static void name_chip(ObjectBuilder *builder)
{
    const ChipTables *chip = builder->chip;
    Object *object = builder->object;
    builder->heading = "The sprite chip";
    for (size_t i = 0; i < chip->numbers.count; i++)
        define_number(builder, object->upper, chip->numbers.items[i].name,
                      (int64_t)chip->numbers.items[i].value);
    for (size_t i = 0; i < chip->arrays.count; i++) {
        const ChipArray *array = &chip->arrays.items[i];
        Symbol *symbol = symbol_new(object, claim_symbol(builder, array->name), array->bytes);
        symbol->option = array->option ? claim_constant(builder, array->option) : NULL;
        object_add(object, symbol, SECTION_PAYLOADS, IN_BOTH);
    }
}

/*
 * What spr_save can need for any frame of a sprite, or -1 if it can't save them. The untrimmed
 * `size` makes it hold for any pixels, but for those of a packed frame that is padded in order to
 * snap.
 */
static int64_t room_to_save(const Bank *bank, const BankSprite *sprite, Point size)
{
    const int32_t pixels = bank->target->alignments, columns = (size.x + 2 * (pixels - 1)) / pixels;
    int64_t most = (int64_t)columns * size.y;
    if (bank_shape(bank, sprite->first_frame, 0, 0).size)
        return most;
    if (!bank->packing.planes || bank->target->addressing)
        return -1;
    most *= bank->packing.planes;
    for (uint32_t f = 0; f < sprite->frame_count; f++)
        for (unsigned flip = 0; flip <= (SPR_FLIP_X | SPR_FLIP_Y); flip++) {
            unsigned long bytes;
            if (spr_room(&bank->opened, sprite->first_frame + f, flip, &bytes) == SPR_OK &&
                (int64_t)bytes > most)
                most = (int64_t)bytes;
        }
    return most;
}

static void define_sprite(ObjectBuilder *builder, uint32_t index, const BankSprite *sprite)
{
    const Bank *bank = builder->bank;
    Arena *arena = builder->work->arena;
    const char *upper =
        name_upper(arena, name_joined(builder, builder->object->prefix, sprite->name));
    builder->heading = sprite->name;
    Point size = {0, 0};
    for (uint32_t f = 0; f < sprite->frame_count; f++) {
        const Rect box = bank_frame(bank, sprite->first_frame + f).box;
        size = (Point){max32(size.x, box.w), max32(size.y, box.h)};
    }
    define_number(builder, upper, NULL, sprite->first_frame);
    define_number(builder, upper, "INDEX", index);
    define_number(builder, upper, "FRAMES", sprite->frame_count);
    define_number(builder, upper, "WIDTH", size.x);
    define_number(builder, upper, "HEIGHT", size.y);
    const int64_t room = room_to_save(bank, sprite, size);
    if (room >= 0)
        define_number(builder, upper, "ROOM", room);
    for (uint32_t a = sprite->first_animation;
         a < sprite->first_animation + sprite->animation_count; a++)
        define_number(builder, name_joined(builder, upper, "ANIM"),
                      name_upper(arena, bank_animation(bank, a).name), a);
    for (uint32_t f = sprite->first_frame; f < sprite->first_frame + sprite->frame_count; f++)
        if (bank_frame_name(bank, f))
            define_number(builder, name_joined(builder, upper, "FRAME"),
                          name_upper(arena, bank_frame_name(bank, f)), f);
}

static uint32_t most_phases(const Bank *bank)
{
    uint32_t most = 1;
    for (uint32_t f = 0; f < bank->frame_count; f++) {
        const View view = bank_view(bank, f, 0);
        for (uint32_t p = 0; p < view.piece_count; p++) {
            const uint32_t phases = bank_piece(bank, &view, p).phases;
            most = phases > most ? phases : most;
        }
    }
    return most;
}

static void define_bank(ObjectBuilder *builder)
{
    const Bank *bank = builder->bank;
    const char *upper = builder->object->upper;
    const Gamut *gamut = bank->target->colours;
    const unsigned forms = builder->request.forms;
    const bool is_linked = bank->target->addressing;
    builder->heading = "The bank";
    define_number(builder, upper, "FRAME_COUNT", bank->frame_count);
    /* These can change with the pixels, which the layout id that guards a .spr file leaves out. */
    if (forms & WITH_PAYLOADS)
        define_number(builder, upper, "COLOUR_COUNT", builder->colours->count);
    if (forms & WITH_PAYLOADS && gamut && gamut->attribute)
        define_number(builder, upper, "ATTRIBUTE", gamut->attribute(&bank->palette));
    if (bank->transparent >= 0)
        define_number(builder, upper, "TRANSPARENT_INDEX", bank->transparent);
    if (is_linked && (forms & WITH_SYMBOLS || builder->view_symbols))
        define_number(builder, upper, "FLIP_SHIFT", bank->flip_shift);
    if (bank->target->mode && is_number(bank->target->mode))
        define_number(builder, upper, "MODE", strtol(bank->target->mode, NULL, 10));
    if (is_linked && forms & AS_INCLUDE) {
        define_number(builder, upper, "PHASES", most_phases(bank));
        define_number(builder, upper, "PLANES", bank->packing.planes);
    }
    if (forms & AS_SPR_FILE || (!is_linked && forms & AS_INCLUDE))
        define_number(builder, upper, "FILE_BYTES", (int64_t)bank->file.size);
}

static void define_named_colours(ObjectBuilder *builder)
{
    Arena *arena = builder->work->arena;
    const char *start = name_joined(builder, builder->object->upper, "COLOUR");
    builder->heading = "Named colours";
    LIST_EACH (const BankColour, colour, builder->bank->named_colours) {
        builder->owner = arena_printf(arena, "the colour \"%s\"", colour->name);
        define_number(builder, start, name_upper(arena, colour->name), colour->number);
    }
}

static void define_id(ObjectBuilder *builder, Table *defined, const char *kind, const char *name,
                      uint32_t id)
{
    Arena *arena = builder->work->arena;
    const char *constant = name_joined(builder, name_joined(builder, builder->object->upper, kind),
                                       name_upper(arena, name));
    const size_t count = defined->count;
    builder->owner = arena_printf(arena, "the %s \"%s\"", name_lower(arena, kind), name);
    if (table_put(defined, constant, count) == count)
        define_number(builder, constant, NULL, id);
}

static void define_name_ids(ObjectBuilder *builder)
{
    static const char *const kinds[] = {
        [SPR_MARK_BOX] = "BOX", [SPR_MARK_POINT] = "POINT", [SPR_MARK_PART] = "PART"};
    const Bank *bank = builder->bank;
    Table defined = {.arena = builder->work->arena};
    builder->heading = "Boxes, points, parts and events";
    for (uint32_t m = 0; m < spr_table_count(&bank->opened, SPR_TABLE_MARKS); m++) {
        const BankMark mark = bank_mark(bank, m);
        if (mark.kind < COUNT_OF(kinds))
            define_id(builder, &defined, kinds[mark.kind], mark.name,
                      bank_name_id(bank, SPR_TABLE_MARKS, m));
    }
    for (uint32_t s = 0; s < spr_table_count(&bank->opened, SPR_TABLE_STEPS); s++)
        if (bank_step(bank, s).event)
            define_id(builder, &defined, "EVENT", bank_step(bank, s).event,
                      bank_name_id(bank, SPR_TABLE_STEPS, s));
}

static BankSprite start_sprite(ObjectBuilder *builder, uint32_t index)
{
    const BankSprite sprite = bank_sprite(builder->bank, index);
    builder->owner = arena_printf(builder->work->arena, "the sprite \"%s\"", sprite.name);
    return sprite;
}

/* An include has this already. A spec that is built only as C may keep the name for a sprite. */
static void offer_number(ObjectBuilder *builder, const char *name, int64_t number)
{
    const char *upper = builder->object->upper;
    if (!table_get(&builder->names, name_joined(builder, upper, name), NULL))
        define_number(builder, upper, name, number);
}

void name_everything(ObjectBuilder *builder)
{
    const Bank *bank = builder->bank;
    const char *owner = builder->owner;
    define_bank(builder);
    if (builder->chip)
        name_chip(builder);
    define_named_colours(builder);
    define_name_ids(builder);
    for (uint32_t s = 0; s < bank->sprite_count; s++) {
        const BankSprite sprite = start_sprite(builder, s);
        define_sprite(builder, s, &sprite);
        if (sprite.first_frame < builder->frame_count &&
            (builder->view_symbols || !bank_is_composite(bank, &sprite)))
            name_views(builder, &sprite);
    }
    /* On a packed screen a composite's parts can have payloads of their own. They come last. */
    const bool has_own_parts = bank->packing.planes && !builder->view_symbols;
    for (uint32_t s = 0; has_own_parts && s < bank->sprite_count; s++) {
        const BankSprite sprite = start_sprite(builder, s);
        name_views(builder, &sprite);
    }
    name_maps(builder);
    builder->owner = owner;
    if (builder->object->addressing->chip_memory && builder->request.forms & AS_C_ARRAYS) {
        builder->heading = "What its blitter's routines must be told";
        offer_number(builder, "PHASES", most_phases(bank));
        offer_number(builder, "PLANES", bank->packing.planes);
        builder->heading = NULL;
    }
}
