#include "write/listing.h"

#include "base/names.h"
#include "model/gamut.h"
#include "write/write.h"

#include <string.h>

const NameLimit name_limits[NAME_LIMITS] = {{31, "defined(__TURBOC__) && defined(__MSDOS__)"},
                                            {64, "defined(__CC65__)"}};

typedef struct Lister {
    Work *work;
    Listing *listing;
    unsigned groups;
    Table symbols, short_symbols;
    LIST(const char *) owners; /* who made each symbol */
    const char *owner, *heading;
    LIST(NamedBlock) payloads;
    Table views; /* a chip's, by their bytes */
} Lister;

static const char *claim(Lister *lister, const char *symbol)
{
    Work *work = lister->work;
    const size_t index = lister->owners.count, first = table_put(&lister->symbols, symbol, index);
    *LIST_ADD(work->arena, &lister->owners) = lister->owner;
    if (first != index) {
        work_error(work, (Place){0}, "%s and %s would both define %s", lister->owners.items[first],
                   lister->owner, symbol);
        work_hint(work, "rename the sprite");
    }
    const size_t length = strlen(symbol);
    for (size_t i = 0; i < NAME_LIMITS && length >= name_limits[i].significant; i++) {
        bool *passed = &lister->listing->passes_limit[i];
        *passed = *passed || table_put(&lister->short_symbols,
                                       arena_text(work->arena, symbol, name_limits[i].significant),
                                       index) != index;
    }
    return symbol;
}

/* A name that had to start with an underscore needs no second one. */
static const char *joined(const Lister *lister, const char *start, const char *name)
{
    const size_t length = strlen(start), more = strlen(name += *name == '_');
    char *text = ARENA_NEW(lister->work->arena, char, length + more + 2);
    memcpy(text, start, length + 1);
    text[length] = '_';
    memcpy(text + length + 1, name, more + 1);
    return text;
}

static void define(Lister *lister, const char *name, const char *value, ConstantKind kind)
{
    *LIST_ADD(lister->work->arena, &lister->listing->constants) =
        (Constant){lister->heading, claim(lister, name), value, kind};
    lister->heading = NULL;
}

static void define_number(Lister *lister, const char *start, const char *name, size_t value)
{
    define(lister, name ? joined(lister, start, name) : start,
           arena_printf(lister->work->arena, "%zu", value), CONSTANT_NUMBER);
}

static void define_box(Lister *lister, const char *name, Rect box)
{
    static const char *const fields[] = {"X", "Y", "WIDTH", "HEIGHT"};
    const int32_t values[] = {box.x, box.y, box.w, box.h};
    Arena *arena = lister->work->arena;
    define(lister, name, arena_printf(arena, "%d, %d, %d, %d", box.x, box.y, box.w, box.h),
           CONSTANT_LIST);
    for (size_t i = 0; lister->groups & LIST_TABLES && i < COUNT_OF(fields); i++)
        define(lister, joined(lister, name, fields[i]), arena_printf(arena, "%d", values[i]),
               CONSTANT_NUMBER);
}

static void name_payload(Lister *lister, const char *name, uint32_t slot, Table *by_offset)
{
    Listing *listing = lister->listing;
    Arena *arena = lister->work->arena;
    const Bytes bytes = bank_block(listing->bank, slot);
    const size_t offset = bank_offset(listing->bank, bytes), count = lister->payloads.count;
    const Bytes key = {listing->bank->file.data + SPR_FILE_OFFSETS + (size_t)slot * 4, 4};
    const size_t first = table_put_hashed(by_offset, key, hash_bytes(key), count);
    if (first == count) {
        *LIST_ADD(arena, &lister->payloads) = (NamedBlock){claim(lister, name), bytes, NULL};
        listing->payloads_start = count ? listing->payloads_start : offset;
        listing->payloads_end = offset + bytes.size;
    } else if (lister->groups & LIST_TWINS) {
        define(lister, name, lister->payloads.items[first].name, CONSTANT_TWIN);
    }
    listing->slot_names[slot] = lister->payloads.items[first].name;
    if (lister->groups & LIST_OFFSETS) {
        const char *upper = name_upper(arena, name);
        define_number(lister, upper, "OFFSET", offset - listing->payloads_start);
        define_number(lister, upper, "BYTES", bytes.size);
    }
}

/* <sprite>_<frame>[_<flip>][_b<band>], and after that [_p<phase>] or _clip[_p<phase>]. */
static void name_view(Lister *lister, const char *frame_name, const View *view, Table *by_offset)
{
    Arena *arena = lister->work->arena;
    for (uint32_t band = 0; band < view->piece_count; band++) {
        const BankPiece piece = bank_piece(lister->listing->bank, view, band);
        if (lister->listing->slot_names[piece.first_slot])
            continue;
        const char *name =
            view->piece_count > 1 ? arena_printf(arena, "%s_b%u", frame_name, band) : frame_name;
        if (lister->groups & LIST_BOXES)
            define_box(lister, joined(lister, name_upper(arena, name), "BOX"), piece.box);
        for (uint32_t phase = 0; phase < piece.phases; phase++)
            name_payload(lister,
                         piece.phases > 1 ? arena_printf(arena, "%s_p%u", name, phase) : name,
                         piece.first_slot + phase, by_offset);
        for (uint32_t phase = 0; phase < piece.fallbacks; phase++)
            name_payload(lister,
                         piece.fallbacks > 1 ? arena_printf(arena, "%s_clip_p%u", name, phase)
                                             : joined(lister, name, "clip"),
                         piece.first_slot + piece.phases + phase, by_offset);
    }
}

/* Where views number their patterns, a view takes the name that its payload would have. */
static void name_chip_view(Lister *lister, const char *name, size_t number)
{
    Listing *listing = lister->listing;
    Arena *arena = lister->work->arena;
    const bool is_map = listing->map_names && listing->chip->maps[number].count;
    const Fields *fields = &(is_map ? listing->chip->maps : listing->chip->views)[number];
    Buffer record = {.arena = arena};
    for (size_t i = 0; i < fields->count; i++)
        buffer_u8(&record, (uint8_t)fields->items[i].value);
    const Bytes bytes = buffer_bytes(&record);
    const size_t count = lister->payloads.count;
    const size_t first = table_put_hashed(&lister->views, bytes, hash_bytes(bytes), count);
    if (first == count)
        *LIST_ADD(arena, &lister->payloads) = (NamedBlock){claim(lister, name), bytes, NULL};
    else if (lister->groups & LIST_TWINS)
        define(lister, name, lister->payloads.items[first].name, CONSTANT_TWIN);
    (is_map ? listing->map_names : listing->view_names)[number] =
        lister->payloads.items[first].name;
}

static void list_chip(Lister *lister)
{
    const Listing *listing = lister->listing;
    const ChipTables *chip = listing->chip;
    lister->owner = "the bank itself";
    lister->heading = "The sprite chip";
    for (size_t i = 0; i < chip->numbers.count; i++)
        define_number(lister, listing->upper, chip->numbers.items[i].name,
                      chip->numbers.items[i].value);
    for (size_t i = 0; i < chip->arrays.count; i++) {
        const ChipArray *array = &chip->arrays.items[i];
        *LIST_ADD(lister->work->arena, &lister->payloads) = (NamedBlock){
            claim(lister, joined(lister, listing->prefix, array->name)), array->bytes,
            array->option ? claim(lister, joined(lister, listing->upper, array->option)) : NULL};
    }
}

static void name_views(Lister *lister, const BankSprite *sprite, Table *by_offset)
{
    const char *name = joined(lister, lister->listing->prefix, sprite->name);
    for (uint32_t f = 0; f < sprite->frame_count; f++) {
        const char *frame_name = arena_printf(lister->work->arena, "%s_%u", name, f);
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            const Bank *bank = lister->listing->bank;
            const View view = bank_view(bank, sprite->first_frame + f, flip);
            if (!view.stored)
                continue;
            const char *own = flip ? joined(lister, frame_name, flip_name(flip)) : frame_name;
            if (lister->listing->view_names)
                name_chip_view(lister, own, ((sprite->first_frame + f) << bank->flip_shift) + flip);
            else
                name_view(lister, own, &view, by_offset);
        }
    }
}

static void list_sprite(Lister *lister, uint32_t index, const BankSprite *sprite, Table *by_offset)
{
    const Bank *bank = lister->listing->bank;
    Arena *arena = lister->work->arena;
    const char *name = joined(lister, lister->listing->prefix, sprite->name);
    const char *upper = name_upper(arena, name);
    lister->owner = arena_printf(arena, "the sprite \"%s\"", sprite->name);
    lister->heading = sprite->name;
    Point size = {0, 0};
    for (uint32_t f = 0; f < sprite->frame_count; f++) {
        const Rect box = bank_frame(bank, sprite->first_frame + f).box;
        size = (Point){max32(size.x, box.w), max32(size.y, box.h)};
    }
    define_number(lister, upper, NULL, sprite->first_frame);
    define_number(lister, upper, "INDEX", index);
    define_number(lister, upper, "FRAMES", sprite->frame_count);
    define_number(lister, upper, "WIDTH", (size_t)size.x);
    define_number(lister, upper, "HEIGHT", (size_t)size.y);
    /* Untrimmed, so that it holds for any pixels, and at the worst alignment. */
    const int32_t pixels = bank->target->phases, columns = (size.x + 2 * (pixels - 1)) / pixels;
    if (bank_shape(bank, sprite->first_frame, 0, 0).size)
        define_number(lister, upper, "ROOM", (size_t)columns * (size_t)size.y);
    for (uint32_t a = sprite->first_animation;
         a < sprite->first_animation + sprite->animation_count; a++)
        define_number(lister, joined(lister, upper, "ANIM"),
                      name_upper(arena, bank_animation(bank, a).name), a);
    for (uint32_t f = sprite->first_frame; f < sprite->first_frame + sprite->frame_count; f++)
        if (bank_frame_name(bank, f))
            define_number(lister, joined(lister, upper, "FRAME"),
                          name_upper(arena, bank_frame_name(bank, f)), f);
    if (lister->listing->view_names || !bank_is_composite(bank, sprite))
        name_views(lister, sprite, by_offset);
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

static void list_bank(Lister *lister)
{
    /* The writers define these themselves. */
    static const char *const own_macros[] = {"BANK",       "DATA",      "FAR",
                                             "H_INCLUDED", "LAYOUT_ID", "PALETTE_ID"};
    const Listing *listing = lister->listing;
    const Bank *bank = listing->bank;
    lister->owner = "the bank itself";
    for (size_t i = 0; i < COUNT_OF(own_macros); i++)
        claim(lister, joined(lister, listing->upper, own_macros[i]));
    if (!bank->target->colours)
        lister->listing->dac =
            (NamedBlock){claim(lister, joined(lister, listing->prefix, "dac")),
                         dac_table(lister->work->arena, &bank->palette, bank->palette.count), NULL};
    lister->heading = "The bank";
    define_number(lister, listing->upper, "FRAME_COUNT", bank->frame_count);
    /* It can change with the pixels, which the layout id leaves out. */
    if (lister->groups & LIST_BOXES)
        define_number(lister, listing->upper, "COLOUR_COUNT",
                      (size_t)listing_colours(listing)->count);
    const Gamut *gamut = bank->target->colours;
    if (gamut && gamut->attribute && lister->groups & LIST_BOXES)
        define_number(lister, listing->upper, "ATTRIBUTE", gamut->attribute(&bank->palette));
    if (bank->transparent >= 0)
        define_number(lister, listing->upper, "TRANSPARENT_INDEX", (size_t)bank->transparent);
    if (lister->groups & LIST_TABLES || listing->view_names)
        define_number(lister, listing->upper, "FLIP_SHIFT", bank->flip_shift);
    if (lister->groups & LIST_TABLES) {
        claim(lister, joined(lister, listing->upper, "UNCHECKED")); /* the game defines it */
        define_number(lister, listing->upper, "PHASES", most_phases(bank));
        define_number(lister, listing->upper, "PLANES", bank->packing.planes);
    }
    if (lister->groups & LIST_FILE)
        define_number(lister, listing->upper, "FILE_BYTES", bank->file.size);
}

static void define_id(Lister *lister, Table *defined, const char *kind, const char *name,
                      uint32_t id)
{
    Arena *arena = lister->work->arena;
    const char *symbol =
        joined(lister, joined(lister, lister->listing->upper, kind), name_upper(arena, name));
    const size_t count = defined->count;
    lister->owner = arena_printf(arena, "the %s \"%s\"", name_lower(arena, kind), name);
    if (table_put(defined, symbol, count) == count)
        define_number(lister, symbol, NULL, id);
}

static void list_name_ids(Lister *lister)
{
    static const char *const kinds[] = {
        [SPR_MARK_BOX] = "BOX", [SPR_MARK_POINT] = "POINT", [SPR_MARK_PART] = "PART"};
    const Bank *bank = lister->listing->bank;
    Table defined = {.arena = lister->work->arena};
    lister->heading = "Boxes, points, parts and events";
    for (uint32_t m = 0; m < spr_table_count(&bank->opened, SPR_TABLE_MARKS); m++) {
        const BankMark mark = bank_mark(bank, m);
        if (mark.kind < COUNT_OF(kinds))
            define_id(lister, &defined, kinds[mark.kind], mark.name,
                      bank_name_id(bank, SPR_TABLE_MARKS, m));
    }
    for (uint32_t s = 0; s < spr_table_count(&bank->opened, SPR_TABLE_STEPS); s++)
        if (bank_step(bank, s).event)
            define_id(lister, &defined, "EVENT", bank_step(bank, s).event,
                      bank_name_id(bank, SPR_TABLE_STEPS, s));
}

static void name_tables(Lister *lister)
{
    Listing *listing = lister->listing;
    Arena *arena = lister->work->arena;
    Table by_offset = {.arena = arena};
    lister->owner = "the bank itself";
    for (uint32_t slot = 0, tables = 0; slot < listing->bank->slot_count; slot++) {
        if (listing->slot_names[slot])
            continue;
        const Bytes key = {listing->bank->file.data + SPR_FILE_OFFSETS + (size_t)slot * 4, 4};
        const size_t first = table_put_hashed(&by_offset, key, hash_bytes(key), slot);
        listing->slot_names[slot] = listing->slot_names[first];
        if (first != slot)
            continue;
        const char *name =
            slot == SPR_SLOT_PALETTE ? "palette" : arena_printf(arena, "table%u", tables++);
        listing->slot_names[slot] = claim(lister, joined(lister, listing->prefix, name));
        *LIST_ADD(arena, &listing->blocks) =
            (NamedBlock){listing->slot_names[slot], bank_block(listing->bank, slot), NULL};
    }
}

bool listing_make(Work *work, const Bank *bank, const char *prefix, unsigned groups,
                  Listing *listing)
{
    const size_t errors_before = work->errors;
    *listing = (Listing){.bank = bank,
                         .prefix = prefix,
                         .upper = name_upper(work->arena, prefix),
                         .slot_names = ARENA_NEW(work->arena, const char *, bank->slot_count)};
    Lister lister = {work,
                     listing,
                     groups,
                     .symbols.arena = work->arena,
                     .short_symbols.arena = work->arena,
                     .views.arena = work->arena};
    const ChipLayout *layout = bank->target->layout;
    listing->chip = layout ? chip_tables(work, bank) : NULL;
    if (layout && !listing->chip)
        return false;
    if (layout && layout->numbers_patterns)
        listing->view_names =
            ARENA_NEW(work->arena, const char *, (size_t)bank->frame_count << bank->flip_shift);
    if (layout && listing->chip->maps)
        listing->map_names =
            ARENA_NEW(work->arena, const char *, (size_t)bank->frame_count << bank->flip_shift);
    Table by_offset = {.arena = work->arena};
    list_bank(&lister);
    if (layout)
        list_chip(&lister);
    list_name_ids(&lister);
    for (uint32_t s = 0; s < bank->sprite_count; s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        list_sprite(&lister, s, &sprite, &by_offset);
    }
    /* On a packed screen a composite's parts can have payloads of their own. They come last. */
    for (uint32_t s = 0; bank->packing.planes && !listing->view_names && s < bank->sprite_count;
         s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        lister.owner = arena_printf(work->arena, "the sprite \"%s\"", sprite.name);
        name_views(&lister, &sprite, &by_offset);
    }
    if (!listing->view_names)
        name_tables(&lister);
    listing->first_payload = listing->blocks.count;
    for (size_t i = 0; i < lister.payloads.count; i++)
        *LIST_ADD(work->arena, &listing->blocks) = lister.payloads.items[i];
    return work->errors == errors_before;
}
