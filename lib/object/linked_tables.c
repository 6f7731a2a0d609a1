/*
 * A bank for a machine that has no C blitter: small records that point at each other, which the
 * game's tools link. sprc-formats(5) gives their bytes.
 *
 *   bank -> views[frame, flip] -> view: pieces -> phase list[alignment] -> payload
 *        -> jumps[flip][frame] -> a routine that writes a chip's view
 *        -> animations[number] -> steps
 *        -> marks[frame, flip] -> boxes and points
 */
#include "bank/scanlines.h"
#include "blit/pose/sprwalk.h"
#include "model/gamut.h"
#include "object/build.h"
#include "tables/tables.h"

enum { NONE = 0xFFFF };

/* The formats of a piece that only colours cells: all of them alike, or each by itself. */
enum { FORMAT_TINT = 64, FORMAT_CELLS };

/* ---- A sprite chip's views, which the machine's own tables.c writes ---- */

static void lay_out_chip_view(ObjectBuilder *builder, ChipTables *chip, uint32_t frame,
                              unsigned flip)
{
    const Bank *bank = builder->bank;
    Arena *arena = builder->work->arena;
    const View view = bank_view(bank, frame, flip);
    const size_t number = ((size_t)frame << bank->flip_shift) + flip;
    if (!view.stored)
        return;
    const BankSprite sprite = bank_sprite_of(bank, frame);
    ViewEntry *entries = ARENA_NEW(arena, ViewEntry, view.piece_count);
    const ChipView plain = {.entries = entries,
                            .count = view.piece_count,
                            .box = view.box,
                            .sprite = sprite.name,
                            .frame = frame - sprite.first_frame,
                            .flip = flip,
                            .is_composite = bank_frame_has_parts(bank, frame)};
    bool has_entries = false, has_tiles = false;
    for (uint32_t p = 0; p < view.piece_count; p++) {
        const BankPiece piece = bank_piece(bank, &view, p);
        entries[view.piece_count - 1 - p] =
            (ViewEntry){piece.box, piece.entry, builder->slots[piece.first_slot]};
        has_entries |= piece_is_entry(&piece);
        has_tiles |= piece.format->blitter->layout == SPR_LAYOUT_TILES;
    }
    Record *record = &(has_tiles ? builder->chip_maps : builder->chip_views)[number];
    *record = record_new(builder->object);
    if (has_tiles)
        write_map(chip, &plain, record);
    else if (has_entries || chip->layout->numbers_patterns)
        chip->layout->write_view(chip, &plain, record);
}

bool lay_out_chip(ObjectBuilder *builder)
{
    const size_t errors_before = builder->work->errors;
    const Bank *bank = builder->bank;
    Arena *arena = builder->work->arena;
    ChipTables *chip = ARENA_NEW(arena, ChipTables, 1);
    *chip = (ChipTables){.work = builder->work,
                         .layout = bank->target->layout,
                         .background = target_background(bank->target),
                         .setup = &bank->chip,
                         .palette = &bank->palette,
                         .has_entries = bank_has_layout(bank, SPR_LAYOUT_HARDWARE),
                         .patterns = {{.arena = arena}, {.arena = arena}},
                         .colours = bank->palette};
    const bool has_frames_of_tiles = bank_has_layout(bank, SPR_LAYOUT_TILES);
    if (chip->background && (has_frames_of_tiles || bank->maps.count)) {
        Backgrounds *backgrounds = ARENA_NEW(arena, Backgrounds, 1);
        if (!bank_backgrounds(builder->work, bank, backgrounds))
            return false;
        builder->backgrounds = backgrounds;
        chip->tiles = backgrounds->patterns;
    }
    builder->chip = chip;
    builder->colours = &chip->colours;
    builder->chip_views = ARENA_NEW(arena, Record, builder->view_count);
    builder->chip_maps = ARENA_NEW(arena, Record, builder->view_count);
    for (uint32_t frame = 0; frame < builder->frame_count; frame++) {
        chip->refused &= frame != bank_sprite_of(bank, frame).first_frame;
        for (unsigned flip = 0; flip < 1U << bank->flip_shift; flip++)
            lay_out_chip_view(builder, chip, frame, flip);
    }
    /* Halves have no registers to load. */
    if (bank->target->colours->half_brite_from)
        chip->colours.count = min32(chip->colours.count, bank->target->colours->half_brite_from);
    chip->layout->finish(chip);
    if (chip->layout->numbers_patterns) {
        builder->view_symbols = ARENA_NEW(arena, const Symbol *, builder->view_count);
        builder->object->payloads = builder->object->patterns = (Bytes){
            (const uint8_t *)buffer_string(&chip->patterns.bytes), chip->patterns.bytes.size};
    }
    if (has_frames_of_tiles)
        builder->map_symbols = ARENA_NEW(arena, const Symbol *, builder->view_count);
    builder->object->tiles = buffer_bytes(&chip->tiles.store);
    return builder->work->errors == errors_before;
}

/* ---- Records ---- */

typedef struct Linker {
    ObjectBuilder *builder;
    const Bank *bank;
    Object *object;
    size_t record_count;
    bool views_overflow, ids_overflow; /* a number was too large for its field */
} Linker;

/* The symbol of this record, or of an equal one. No payload has a name of this shape. */
static const Symbol *share(Linker *linker, const Record *record, const char *kind)
{
    Object *object = linker->object;
    Symbol *symbol = object_share(object, record, SECTION_RECORDS);
    if (!symbol->name)
        symbol->name =
            arena_printf(object->arena, "%s_%s%zu", object->prefix, kind, linker->record_count++);
    return symbol;
}

/* For an include, the first frame with too many is an error. */
static void add_piece_count(Linker *linker, Record *record, uint32_t frame, uint32_t count)
{
    Work *work = linker->builder->work;
    record_small(record, count);
    if (count <= UINT8_MAX || record->addressing->word_aligned || linker->views_overflow)
        return;
    linker->views_overflow = true;
    if (!(linker->builder->request.forms & AS_INCLUDE))
        return;
    const BankSprite sprite = bank_sprite_of(linker->bank, frame);
    work_error(
        work, (Place){0}, "frame %u of \"%s\" has %u pieces, and the tables for %s hold at most %d",
        frame - sprite.first_frame, sprite.name, count, linker->bank->target->name, UINT8_MAX);
    work_hint(work, "cut it into sprites that are drawn one by one");
}

static void add_name_id(Linker *linker, Record *record, uint32_t id)
{
    Work *work = linker->builder->work;
    record_word(record, id);
    if (id < NONE || linker->ids_overflow)
        return;
    linker->ids_overflow = true;
    work_error(work, (Place){0}, "the bank has more names than 16-bit ids can number");
    work_hint(work, "split it into several banks");
}

/* Encoding has cut the pieces so that their columns and rows fit in a byte. */
static void add_phases(Linker *linker, Record *list, const BankPiece *piece, bool fallback,
                       size_t skipped)
{
    const Bank *bank = linker->bank;
    Symbol *const *slots = linker->builder->slots;
    const int32_t alignments =
        bank->packing.flags & SPR_PACK_SHIFTED ? 1 : bank->target->alignments;
    for (uint32_t alignment = 0; alignment < (uint32_t)alignments; alignment++) {
        record_small(list, bank_columns(bank, piece, alignment));
        record_address(list,
                       !fallback         ? slots[piece_slot(piece, alignment)]
                       : piece->fallback ? slots[fallback_slot(piece, alignment)]
                                         : NULL,
                       skipped);
    }
}

static void add_piece(Linker *linker, Record *view, Rect box, unsigned format, const Record *list)
{
    record_word(view, box.x);
    record_word(view, box.y);
    record_small(view, box.h);
    record_small(view, format);
    record_address(view, share(linker, list, "phases"), 0);
}

/* A payload that starts with its cells' colours becomes two pieces. */
static void add_pieces(Linker *linker, Record *view, const BankPiece *piece)
{
    const CellColours *cells = linker->bank->target->cells;
    size_t colour_bytes = 0;
    if (cells) {
        colour_bytes =
            cells->colour_bytes((unsigned)piece->box.w, (unsigned)piece->box.h, piece->phases);
        Record colours = record_new(linker->object);
        add_phases(linker, &colours, piece, false, 0);
        add_piece(linker, view, piece->box, piece->phases == 1 ? FORMAT_CELLS : FORMAT_TINT,
                  &colours);
    }
    Record list = record_new(linker->object);
    add_phases(linker, &list, piece, false, colour_bytes);
    if (piece->format->fallback)
        add_phases(linker, &list, piece, true, colour_bytes);
    add_piece(linker, view, piece->box, piece->format->blitter->layout, &list);
}

static const Symbol *view_of(Linker *linker, uint32_t frame, unsigned flip)
{
    const ObjectBuilder *builder = linker->builder;
    const size_t number = ((size_t)frame << linker->bank->flip_shift) + flip;
    if (builder->view_symbols)
        return builder->view_symbols[number];
    if (builder->chip && builder->chip_views[number].fields.count)
        return share(linker, &builder->chip_views[number], "view");
    const View view = bank_view(linker->bank, frame, flip);
    if (!view.stored)
        return NULL;
    int32_t step = 1;
    for (uint32_t p = 0; p < view.piece_count; p++)
        step = max32(step, (int32_t)bank_piece(linker->bank, &view, p).step);
    Record record = record_new(linker->object);
    add_piece_count(linker, &record, frame,
                    view.piece_count * (linker->bank->target->cells ? 2 : 1));
    record_small(&record, -step);
    record_end_line(&record);
    for (uint32_t p = 0; p < view.piece_count; p++) {
        const BankPiece piece = bank_piece(linker->bank, &view, p);
        add_pieces(linker, &record, &piece);
    }
    return share(linker, &record, "view");
}

static const Symbol *map_of(Linker *linker, uint32_t frame, unsigned flip)
{
    return linker->builder->map_symbols[((size_t)frame << linker->bank->flip_shift) + flip];
}

/* For a view that another library can draw in one go. */
static const Symbol *graphic_of(Linker *linker, uint32_t frame, unsigned flip)
{
    const View view = bank_view(linker->bank, frame, flip);
    if (view.piece_count != 1)
        return NULL;
    const BankPiece piece = bank_piece(linker->bank, &view, 0);
    return piece.format->for_library ? linker->builder->slots[piece.first_slot] : NULL;
}

static bool has_graphics(const Bank *bank)
{
    bool any = false;
    for (unsigned id = 0; id < SPR_MAX_FORMATS; id++)
        any |= bank->formats[id] && bank->formats[id]->for_library;
    return any;
}

/* Where the pose layer finds a mark. A point has no size. */
static bool find_mark(const SprPose *pose, unsigned kind, SprName name, SprBox *box)
{
    SprPoint point = {0, 0};
    const SprPoint origin = {0, 0};
    if (kind == SPR_MARK_BOX)
        return spr_box(pose, &origin, name, box) == SPR_OK;
    const int result = spr_point(pose, &origin, name, &point);
    *box = (SprBox){.left = point.x, .top = point.y, .right = point.x, .bottom = point.y};
    return result == SPR_OK;
}

static const Symbol *marks_of(Linker *linker, uint32_t frame, unsigned flip)
{
    const SprPose pose = {.bank = &linker->bank->opened, .frame = frame, .flip = flip};
    Table seen = {.arena = linker->object->arena};
    Record record = record_new(linker->object);
    SprWalk walk;
    spr_walk(&walk, &pose);
    for (SprData mark; (mark = spr_next_mark(&walk));) {
        const unsigned kind = mark[SPR_MARK_KIND];
        if (kind == SPR_MARK_PART)
            spr_enter_part(&walk, mark);
        if (kind != SPR_MARK_BOX && kind != SPR_MARK_POINT)
            continue;
        const Bytes name_and_kind = {mark + SPR_NAME, SPR_MARK_KIND + 1};
        const size_t count = seen.count;
        const SprName name = SPR_NUMBER(mark + SPR_NAME);
        SprBox box;
        if (table_put_hashed(&seen, name_and_kind, hash_bytes(name_and_kind), count) != count ||
            !find_mark(&pose, kind, name, &box))
            continue;
        add_name_id(linker, &record, name);
        record_word(&record, box.left);
        record_word(&record, box.top);
        record_word(&record, box.right - box.left);
        record_word(&record, box.bottom - box.top);
        record_end_line(&record);
    }
    record_word(&record, NONE);
    return share(linker, &record, "marks");
}

static bool has_marks(const Bank *bank)
{
    for (uint32_t m = 0; m < spr_table_count(&bank->opened, SPR_TABLE_MARKS); m++)
        if (bank_mark(bank, m).kind == SPR_MARK_BOX || bank_mark(bank, m).kind == SPR_MARK_POINT)
            return true;
    return false;
}

static const Symbol *steps_of(Linker *linker, uint32_t number)
{
    const BankAnimation animation = bank_animation(linker->bank, number);
    Record record = record_new(linker->object);
    for (uint32_t s = animation.first_step; s < animation.first_step + animation.step_count; s++) {
        const AnimationStep step = bank_step(linker->bank, s);
        record_word(&record, step.frame);
        record_word(&record, step.ms);
        if (step.event)
            add_name_id(linker, &record, bank_name_id(linker->bank, SPR_TABLE_STEPS, s));
        else
            record_word(&record, NONE);
        record_end_line(&record);
    }
    record_word(&record, NONE);
    record_word(&record, animation.next == NO_ANIMATION ? NONE : animation.next);
    return share(linker, &record, "steps");
}

/* ---- The tables that lead to them ---- */

static Symbol *new_table(Linker *linker, const char *name, Section section, unsigned languages)
{
    Symbol *symbol = symbol_new(linker->object, claim_symbol(linker->builder, name), (Bytes){0});
    return object_add(linker->object, symbol, section, languages);
}

static Symbol *add_table(Linker *linker, const char *name, const Record *record)
{
    Symbol *symbol = new_table(linker, name, SECTION_TABLES, IN_BOTH);
    symbol_fill(symbol, record);
    return symbol;
}

static Symbol *add_table_by_view(Linker *linker, const char *name,
                                 const Symbol *(*item_of)(Linker *, uint32_t frame, unsigned flip))
{
    Record record = record_new(linker->object);
    for (uint32_t frame = 0; frame < linker->builder->frame_count; frame++)
        for (unsigned flip = 0; flip < 1U << linker->bank->flip_shift; flip++)
            record_address(&record, item_of(linker, frame, flip), 0);
    return add_table(linker, name, &record);
}

/* What a game hands to the routines. */
static void fill_bank(Linker *linker, Symbol *root, const Symbol *views, const Symbol *animations,
                      const Symbol *marks, SymbolList jumps)
{
    const SprPacking *packing = &linker->bank->packing;
    Record head = record_new(linker->object);
    record_address(&head, views, 0);
    record_address(&head, animations, 0);
    record_small(&head, linker->bank->flip_shift);
    /* A chip's machine has no depth, so one field serves for both. */
    record_small(&head, jumps.count ? (int)jumps.count : packing->planes * packing->pixel_bits);
    record_address(&head, marks, 0);
    LIST_EACH (Symbol *const, table, jumps)
        record_address(&head, *table, 0);
    symbol_fill(root, &head);
}

/* A register of 24 bits is loaded in two writes, of 4 bits a channel each. */
static void add_colours(Linker *linker)
{
    const Palette *palette = linker->builder->colours;
    Record numbers = record_new(linker->object), low = record_new(linker->object);
    for (int32_t i = 0; i < palette->count; i++) {
        record_small(&numbers, palette->hardware[i]);
        record_word(&low, colour_high_nibbles(palette->colours[i] << 4));
    }
    add_table(linker, "colours", &numbers);
    if (linker->bank->target->colours->has_24_bits)
        add_table(linker, "low_colours", &low);
}

void add_linked_tables(ObjectBuilder *builder)
{
    const Bank *bank = builder->bank;
    Object *object = builder->object;
    Linker linker = {.builder = builder, .bank = bank, .object = object};
    const size_t first_for_drawing = object->symbols.count;
    Symbol *root = new_table(&linker, "bank", SECTION_TABLES, IN_BOTH);
    const Symbol *views = add_table_by_view(&linker, "views", view_of);
    if (linker.views_overflow)
        for (size_t i = first_for_drawing; i < object->symbols.count; i++)
            object->symbols.items[i]->languages = IN_ASSEMBLER;

    Record steps = record_new(object);
    for (uint32_t a = 0; a < spr_table_count(&bank->opened, SPR_TABLE_ANIMATIONS); a++)
        record_address(&steps, steps_of(&linker, a), 0);
    const Symbol *animations = add_table(&linker, "animations", &steps);
    const Symbol *marks = has_marks(bank) ? add_table_by_view(&linker, "marks", marks_of) : NULL;
    fill_bank(&linker, root, views, animations, marks, add_view_code(builder));
    if (has_graphics(bank))
        add_table_by_view(&linker, "graphics", graphic_of);
    if (builder->map_symbols) {
        const Symbol *maps = add_table_by_view(&linker, "maps", map_of);
        fill_bank(&linker, new_table(&linker, "bg_bank", SECTION_TABLES, IN_BOTH), maps, animations,
                  marks, (SymbolList){0});
    }
    add_colours(&linker);
    if (bank->maps.count)
        add_map_tables(builder);
    new_table(&linker, "bank_end", SECTION_PAYLOADS, IN_ASSEMBLER);
}
