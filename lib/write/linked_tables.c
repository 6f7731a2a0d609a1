/*
 * A bank for a machine that has no C blitter: small records that point at each other, which the
 * assembler links. sprc-formats(5) gives their bytes.
 *
 *   bank -> views[frame, flip] -> view: pieces -> phase list[alignment] -> payload
 *        -> animations[number] -> steps
 *           marks[frame, flip] -> boxes and points
 */
#include "base/table.h"
#include "blit/pose/sprwalk.h"
#include "write/dialect.h"

enum { NONE = 0xFFFF, MOST_IN_BYTE = 255 };

/* Assembler text, and the bytes that it comes to. */
typedef struct Record {
    Buffer text;
    size_t size;
    const char *directive; /* of the line that is open, or null */
} Record;

typedef struct Linker {
    Work *work;
    const Dialect *dialect;
    const Listing *listing;
    const Bank *bank;
    Record shared; /* the records that are pointed at, each once */
    Table by_text;
    LIST(const char *) labels; /* theirs */
    bool failed;
} Linker;

static Record new_record(const Linker *linker)
{
    return (Record){.text.arena = linker->work->arena};
}

static void end_line(const Linker *linker, Record *record)
{
    if (record->directive)
        buffer_text(&record->text, linker->dialect->line_end);
    record->directive = NULL;
}

/* Motorola's syntax ends the operands at a space. */
static void start_field(const Linker *linker, Record *record, const char *directive, size_t size)
{
    if (record->directive != directive)
        end_line(linker, record);
    buffer_text(&record->text, record->directive ? "," : directive);
    record->directive = directive;
    record->size += size;
}

/* ca65 refuses a negative word, so each goes in as its two's complement. */
static void add_word(const Linker *linker, Record *record, int64_t value)
{
    start_field(linker, record, linker->dialect->words, 2);
    buffer_printf(&record->text, "%u", (unsigned)(uint16_t)value);
}

/* A byte, or a word where that keeps the fields after it aligned. */
static void add_small(const Linker *linker, Record *record, int64_t value)
{
    if (linker->dialect->align) {
        add_word(linker, record, value);
        return;
    }
    start_field(linker, record, linker->dialect->bytes, 1);
    buffer_printf(&record->text, "%u", (unsigned)(uint8_t)value);
}

/* A null label gives 0. */
static void add_address(const Linker *linker, Record *record, const char *label)
{
    const char *offsets = linker->dialect->offsets;
    start_field(linker, record, offsets ? offsets : linker->dialect->words, offsets ? 4 : 2);
    buffer_text(&record->text, label ? label : "0");
    if (label && offsets)
        buffer_printf(&record->text, "-%s_bank", linker->listing->prefix);
    end_line(linker, record);
}

static const char *own_label(const Linker *linker, const char *name)
{
    return arena_printf(linker->work->arena, "%s_%s", linker->listing->prefix, name);
}

static void add_label(const Linker *linker, Record *record, const char *label)
{
    end_line(linker, record);
    dialect_label(linker->dialect, &record->text, label);
}

/* Returns the label of this record, or of an equal one. No payload's name has that shape. */
static const char *share(Linker *linker, Record *record, const char *kind)
{
    Arena *arena = linker->work->arena;
    end_line(linker, record);
    const size_t count = linker->labels.count;
    const size_t first = table_put(&linker->by_text, buffer_string(&record->text), count);
    if (first == count) {
        const char *label = arena_printf(arena, "%s_%s%zu", linker->listing->prefix, kind, count);
        *LIST_ADD(arena, &linker->labels) = label;
        add_label(linker, &linker->shared, label);
        buffer_add(&linker->shared.text, record->text.data, record->text.size);
        linker->shared.size += record->size;
    }
    return linker->labels.items[first];
}

/* Returns `count`, and reports the first of a bank that its field can't hold. */
static int64_t counted(Linker *linker, uint32_t frame, int64_t count, const char *what)
{
    if (count > MOST_IN_BYTE && !linker->dialect->align && !linker->failed) {
        const BankSprite sprite = bank_sprite_of(linker->bank, frame);
        linker->failed = true;
        work_error(linker->work, (Place){0},
                   "frame %u of \"%s\" has %d %s, and the tables for %s hold at most %d",
                   frame - sprite.first_frame, sprite.name, (int)count, what,
                   linker->bank->target->name, MOST_IN_BYTE);
        work_hint(linker->work, "cut it into sprites that are drawn one by one");
    }
    return count;
}

static uint32_t name_id(Linker *linker, uint32_t id)
{
    if (id >= NONE && !linker->failed) {
        linker->failed = true;
        work_error(linker->work, (Place){0}, "the bank has more names than 16-bit ids can number");
        work_hint(linker->work, "split it into several banks");
    }
    return id;
}

/* ---- Views ---- */

static void add_phases(Linker *linker, Record *list, uint32_t frame, const BankPiece *piece,
                       bool fallback)
{
    const Bank *bank = linker->bank;
    const int32_t alignments = bank->packing.flags & SPR_PACK_SHIFTED ? 1 : bank->target->phases;
    for (uint32_t alignment = 0; alignment < (uint32_t)alignments; alignment++) {
        const char *const *names = linker->listing->slot_names;
        add_small(linker, list,
                  counted(linker, frame, bank_columns(bank, piece, alignment), "columns"));
        add_address(linker, list,
                    !fallback         ? names[piece_slot(piece, alignment)]
                    : piece->fallback ? names[fallback_slot(piece, alignment)]
                                      : NULL);
    }
}

static const char *share_chip_view(Linker *linker, const Fields *fields)
{
    Record record = new_record(linker);
    for (const Field *field = fields->items; field < fields->items + fields->count; field++) {
        if (field->starts_line)
            end_line(linker, &record);
        if (field->kind == FIELD_BYTE)
            add_small(linker, &record, field->value);
        else if (field->kind == FIELD_WORD)
            add_word(linker, &record, field->value);
        else if (field->kind == FIELD_NULL)
            add_address(linker, &record, NULL);
        else
            add_address(linker, &record,
                        arena_printf(linker->work->arena, "%s+%d",
                                     linker->listing->slot_names[field->slot], field->value));
    }
    return share(linker, &record, "view");
}

static const char *share_view(Linker *linker, uint32_t frame, unsigned flip)
{
    const Listing *listing = linker->listing;
    const size_t number = (frame << linker->bank->flip_shift) + flip;
    if (listing->view_names)
        return listing->view_names[number];
    if (listing->chip && listing->chip->views[number].count)
        return share_chip_view(linker, &listing->chip->views[number]);
    const View view = bank_view(linker->bank, frame, flip);
    if (!view.stored)
        return NULL;
    int32_t step = 1;
    for (uint32_t p = 0; p < view.piece_count; p++)
        step = max32(step, (int32_t)bank_piece(linker->bank, &view, p).step);
    Record record = new_record(linker);
    add_small(linker, &record, counted(linker, frame, view.piece_count, "pieces"));
    add_small(linker, &record, -step);
    for (uint32_t p = 0; p < view.piece_count; p++) {
        const BankPiece piece = bank_piece(linker->bank, &view, p);
        Record list = new_record(linker);
        add_phases(linker, &list, frame, &piece, false);
        if (piece.format->fallback)
            add_phases(linker, &list, frame, &piece, true);
        end_line(linker, &record);
        add_word(linker, &record, piece.box.x);
        add_word(linker, &record, piece.box.y);
        add_small(linker, &record, counted(linker, frame, piece.box.h, "rows"));
        add_small(linker, &record, piece.format->blitter->id);
        add_address(linker, &record, share(linker, &list, "phases"));
    }
    return share(linker, &record, "view");
}

static const char *map_of(Linker *linker, uint32_t frame, unsigned flip)
{
    return linker->listing->map_names[(frame << linker->bank->flip_shift) + flip];
}

/* ---- Boxes and points ---- */

/* Where the object layer finds a mark in a pose. A point has no size. */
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

static const char *share_marks(Linker *linker, uint32_t frame, unsigned flip)
{
    const SprPose pose = {.bank = &linker->bank->opened, .frame = frame, .flip = flip};
    Table seen = {.arena = linker->work->arena};
    Record record = new_record(linker);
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
        add_word(linker, &record, name_id(linker, name));
        add_word(linker, &record, box.left);
        add_word(linker, &record, box.top);
        add_word(linker, &record, box.right - box.left);
        add_word(linker, &record, box.bottom - box.top);
        end_line(linker, &record);
    }
    add_word(linker, &record, NONE);
    return share(linker, &record, "marks");
}

static bool has_marks(const Bank *bank)
{
    for (uint32_t m = 0; m < spr_table_count(&bank->opened, SPR_TABLE_MARKS); m++)
        if (bank_mark(bank, m).kind == SPR_MARK_BOX || bank_mark(bank, m).kind == SPR_MARK_POINT)
            return true;
    return false;
}

/* ---- The whole ---- */

static const char *share_steps(Linker *linker, uint32_t number)
{
    const BankAnimation animation = bank_animation(linker->bank, number);
    Record record = new_record(linker);
    for (uint32_t s = animation.first_step; s < animation.first_step + animation.step_count; s++) {
        const AnimationStep step = bank_step(linker->bank, s);
        add_word(linker, &record, step.frame);
        add_word(linker, &record, step.ms);
        add_word(linker, &record,
                 step.event ? name_id(linker, bank_name_id(linker->bank, SPR_TABLE_STEPS, s))
                            : NONE);
        end_line(linker, &record);
    }
    add_word(linker, &record, NONE);
    add_word(linker, &record, animation.next == NO_ANIMATION ? NONE : animation.next);
    return share(linker, &record, "steps");
}

static void add_by_view(Linker *linker, Record *top, const char *name,
                        const char *(*share_one)(Linker *linker, uint32_t frame, unsigned flip))
{
    add_label(linker, top, own_label(linker, name));
    for (uint32_t frame = 0; frame < linker->bank->frame_count; frame++)
        for (unsigned flip = 0; flip < 1U << linker->bank->flip_shift; flip++)
            add_address(linker, top, share_one(linker, frame, flip));
}

static Record top_tables(Linker *linker)
{
    const Bank *bank = linker->bank;
    Record top = new_record(linker);
    add_label(linker, &top, own_label(linker, "bank"));
    add_address(linker, &top, own_label(linker, "views"));
    add_address(linker, &top, own_label(linker, "animations"));
    add_small(linker, &top, bank->flip_shift);
    add_small(linker, &top, bank->packing.planes);
    add_by_view(linker, &top, "views", share_view);
    add_label(linker, &top, own_label(linker, "animations"));
    for (uint32_t a = 0; a < spr_table_count(&bank->opened, SPR_TABLE_ANIMATIONS); a++)
        add_address(linker, &top, share_steps(linker, a));
    if (linker->listing->map_names)
        add_by_view(linker, &top, "maps", map_of);
    if (has_marks(bank))
        add_by_view(linker, &top, "marks", share_marks);
    add_label(linker, &top, own_label(linker, "colours"));
    const Palette *colours = listing_colours(linker->listing);
    for (int32_t i = 0; i < colours->count; i++) {
        add_small(linker, &top, colours->hardware[i]);
        end_line(linker, &top);
    }
    return top;
}

static void add_alignment(const Dialect *dialect, Buffer *out)
{
    if (dialect->align)
        buffer_printf(out, "%s%s", dialect->align, dialect->line_end);
}

bool add_linked_tables(Work *work, const Dialect *dialect, const Listing *listing, Buffer *out)
{
    Linker linker = {work,
                     dialect,
                     listing,
                     listing->bank,
                     .shared.text.arena = work->arena,
                     .by_text.arena = work->arena};
    const Record top = top_tables(&linker);
    size_t size = top.size + linker.shared.size;
    dialect_requirements(work->arena, dialect, out, listing);
    dialect_constants(dialect, out, listing, false);
    buffer_text(out, dialect->line_end);
    add_alignment(dialect, out);
    buffer_add(out, top.text.data, top.text.size);
    buffer_add(out, linker.shared.text.data, linker.shared.text.size);
    for (size_t i = listing->first_payload; i < listing->blocks.count; i++) {
        const NamedBlock *payload = &listing->blocks.items[i];
        if (payload->option)
            buffer_printf(out, "%s%s%s", dialect->if_defined, payload->option, dialect->line_end);
        dialect_label(dialect, out, payload->name);
        dialect_bytes(dialect, out, payload->bytes);
        if (payload->option)
            buffer_printf(out, "%s%s", dialect->end_if, dialect->line_end);
        size += payload->bytes.size;
    }
    dialect_label(dialect, out, own_label(&linker, "bank_end"));
    dialect_constants(dialect, out, listing, true);
    if (size < dialect->memory)
        return !linker.failed;
    work_error(work, (Place){0},
               "the include comes to %zu bytes, and the CPU of %s addresses only %u KB", size,
               listing->bank->target->name, dialect->memory / 1024);
    return work_hint(work,
                     "store fewer %sflips, or split it into several banks; sprc info shows where "
                     "the bytes of a .spr file go",
                     listing->bank->packing.planes ? "phases (--phases) or " : "");
}
