#include "bank/bank.h"

#include "bank/compress.h"
#include "base/limits.h"
#include "base/names.h"
#include "blit/core/sprshape.h"

#include <string.h>

static SprData record_of(const Bank *bank, int table, uint32_t index)
{
    return spr_record(&bank->opened, table, index);
}

static const char *name_of(const Bank *bank, SprData record)
{
    return (const char *)spr_name(&bank->opened, record);
}

static int32_t number_or_none(SprData field)
{
    return SPR_U16(field) == SPR_NONE ? -1 : (int32_t)SPR_U16(field);
}

bool bank_has_format(const Bank *bank, const Format *format)
{
    for (unsigned id = SPR_ID_SOLID; id < SPR_MAX_FORMATS; id++)
        if (bank->formats[id] == format)
            return true;
    return false;
}

bool bank_has_layout(const Bank *bank, unsigned layout)
{
    for (unsigned id = SPR_ID_SOLID; id < SPR_MAX_FORMATS; id++)
        if (bank->formats[id] && bank->formats[id]->blitter->layout == layout)
            return true;
    return false;
}

BankSprite bank_sprite(const Bank *bank, uint32_t index)
{
    const SprData record = record_of(bank, SPR_TABLE_SPRITES, index);
    return (BankSprite){name_of(bank, record),
                        SPR_U16(record + SPR_SPRITE_FIRST_FRAME),
                        SPR_U16(record + SPR_SPRITE_FRAME_COUNT),
                        SPR_U16(record + SPR_SPRITE_FIRST_ANIMATION),
                        SPR_U16(record + SPR_SPRITE_ANIMATION_COUNT),
                        SPR_I16(record + SPR_SPRITE_PRIORITY),
                        (uint32_t)SPR_U32(record + SPR_SPRITE_FIRST_GLYPH),
                        SPR_U16(record + SPR_SPRITE_GLYPH_COUNT),
                        SPR_I16(record + SPR_SPRITE_LINE_HEIGHT)};
}

BankFrame bank_frame(const Bank *bank, uint32_t index)
{
    const SprData record = record_of(bank, SPR_TABLE_FRAMES, index);
    return (BankFrame){{-SPR_I16(record + SPR_FRAME_ORIGIN_X),
                        -SPR_I16(record + SPR_FRAME_ORIGIN_Y), SPR_I16(record + SPR_FRAME_WIDTH),
                        SPR_I16(record + SPR_FRAME_HEIGHT)},
                       {SPR_I16(record + SPR_FRAME_MIRROR_X), SPR_I16(record + SPR_FRAME_MIRROR_Y)},
                       (uint32_t)SPR_U32(record + SPR_FRAME_FIRST_MARK),
                       SPR_U16(record + SPR_FRAME_MARK_COUNT)};
}

BankMark bank_mark(const Bank *bank, uint32_t index)
{
    const SprData record = record_of(bank, SPR_TABLE_MARKS, index);
    const bool part = record[SPR_MARK_KIND] == SPR_MARK_PART;
    return (BankMark){name_of(bank, record),
                      record[SPR_MARK_KIND],
                      {SPR_I16(record + SPR_MARK_X), SPR_I16(record + SPR_MARK_Y),
                       part ? 0 : SPR_I16(record + SPR_MARK_WIDTH),
                       SPR_I16(record + SPR_MARK_HEIGHT)},
                      part ? SPR_U16(record + SPR_MARK_FRAME) : 0,
                      record[SPR_MARK_FLIP]};
}

BankAnimation bank_animation(const Bank *bank, uint32_t index)
{
    const SprData record = record_of(bank, SPR_TABLE_ANIMATIONS, index);
    return (BankAnimation){
        name_of(bank, record), (uint32_t)SPR_U32(record + SPR_ANIMATION_FIRST_STEP),
        SPR_U16(record + SPR_ANIMATION_STEP_COUNT), number_or_none(record + SPR_ANIMATION_NEXT)};
}

AnimationStep bank_step(const Bank *bank, uint32_t index)
{
    const SprData record = record_of(bank, SPR_TABLE_STEPS, index);
    const bool silent = SPR_U32(record + SPR_STEP_EVENT) == SPR_NO_EVENT;
    return (AnimationStep){SPR_U16(record + SPR_STEP_FRAME), SPR_U16(record + SPR_STEP_MS),
                           silent ? NULL : name_of(bank, record + SPR_STEP_EVENT)};
}

Glyph bank_glyph(const Bank *bank, const BankSprite *font, uint32_t index)
{
    const SprData record = record_of(bank, SPR_TABLE_MARKS, font->first_glyph + index);
    return (Glyph){SPR_U16(record + SPR_MARK_CODE), SPR_U16(record + SPR_MARK_FRAME),
                   SPR_I16(record + SPR_MARK_ADVANCE)};
}

uint32_t bank_name_id(const Bank *bank, int table, uint32_t index)
{
    return (uint32_t)SPR_U32(record_of(bank, table, index) +
                             (table == SPR_TABLE_STEPS ? SPR_STEP_EVENT : SPR_NAME));
}

uint32_t bank_sprite_index(const Bank *bank, uint32_t frame)
{
    uint32_t low = 0, high = bank->sprite_count;
    while (high - low > 1) {
        const uint32_t middle = (low + high) / 2;
        *(bank_sprite(bank, middle).first_frame <= frame ? &low : &high) = middle;
    }
    return low;
}

BankSprite bank_sprite_of(const Bank *bank, uint32_t frame)
{
    return bank_sprite(bank, bank_sprite_index(bank, frame));
}

const char *bank_frame_name(const Bank *bank, uint32_t index)
{
    const BankFrame frame = bank_frame(bank, index);
    const BankMark first = frame.mark_count ? bank_mark(bank, frame.first_mark) : (BankMark){0};
    return first.kind == SPR_MARK_FRAME_NAME ? first.name : NULL;
}

bool bank_frame_has_parts(const Bank *bank, uint32_t index)
{
    const BankFrame frame = bank_frame(bank, index);
    return frame.mark_count &&
           bank_mark(bank, frame.first_mark + frame.mark_count - 1).kind == SPR_MARK_PART;
}

bool bank_is_composite(const Bank *bank, const BankSprite *sprite)
{
    for (uint32_t f = 0; f < sprite->frame_count; f++)
        if (bank_frame_has_parts(bank, sprite->first_frame + f))
            return true;
    return false;
}

static Rect box_of(SprData view)
{
    return (Rect){SPR_I16(view + SPR_VIEW_LEFT), SPR_I16(view + SPR_VIEW_TOP),
                  SPR_I16(view + SPR_VIEW_WIDTH), SPR_I16(view + SPR_VIEW_HEIGHT)};
}

View bank_view(const Bank *bank, uint32_t frame, unsigned flip)
{
    SprData record;
    if (spr_view(&bank->opened, frame, flip, &record) != SPR_OK)
        return (View){0};
    const unsigned id = record[SPR_VIEW_FORMAT];
    return (View){true, box_of(record),
                  id == SPR_ID_PIECES ? SPR_U16(record + SPR_VIEW_COUNT) : id != SPR_ID_BLANK,
                  record};
}

unsigned bank_mirror(const Bank *bank, const BankSprite *sprite)
{
    return (bank_view(bank, sprite->first_frame, FLIP_X).stored ? FLIP_X : 0) |
           (bank_view(bank, sprite->first_frame, FLIP_Y).stored ? FLIP_Y : 0);
}

static EntryStyle style_of(SprData piece)
{
    const uint8_t flags = piece[SPR_ENTRY_FLAGS];
    return (EntryStyle){flags >> SPR_ENTRY_FLIP_SHIFT, flags & ((1 << SPR_ENTRY_FLIP_SHIFT) - 1),
                        piece[SPR_ENTRY_COLOUR]};
}

BankPiece bank_piece(const Bank *bank, const View *view, uint32_t index)
{
    SprData record = view->record;
    if (record[SPR_VIEW_FORMAT] == SPR_ID_PIECES)
        record =
            record_of(bank, SPR_TABLE_VIEWS, (uint32_t)SPR_U32(record + SPR_VIEW_FIRST) + index);
    const unsigned id = record[SPR_VIEW_FORMAT], clipped = record[SPR_VIEW_CLIPPED];
    const Format *format = bank->formats[id];
    const bool is_entry = format->blitter->layout == SPR_LAYOUT_HARDWARE;
    const unsigned phases = SPR_PHASES(format->blitter, record);
    const bool falls_back = clipped != id && clipped != SPR_ID_ABSENT;
    return (BankPiece){box_of(record),
                       format,
                       falls_back ? bank->formats[clipped] : NULL,
                       clipped != SPR_ID_ABSENT,
                       (uint32_t)SPR_U32(record + SPR_VIEW_FIRST),
                       phases,
                       falls_back ? SPR_FALLBACK_PHASES(format->blitter, phases) : 0,
                       is_entry ? 1 : SPR_PHASE_STEP(&bank->packing, phases),
                       is_entry ? style_of(record) : (EntryStyle){0}};
}

Bytes bank_block(const Bank *bank, uint32_t slot)
{
    return (Bytes){spr_block(&bank->opened, slot), spr_block_size(&bank->opened, slot)};
}

Bytes bank_shape(const Bank *bank, uint32_t frame, unsigned flip, uint32_t alignment)
{
    const unsigned slot = spr_shape_slot(&bank->opened, frame, flip, alignment);
    return slot && spr_block(&bank->opened, slot)[SPR_SHAPE_RESULT] == SPR_OK
               ? bank_block(bank, slot)
               : (Bytes){0};
}

static bool same_block(Bytes a, Bytes b)
{
    return a.data == b.data && a.size == b.size;
}

static bool pieces_alike(const Bank *bank, const BankPiece *a, const BankPiece *b)
{
    bool alike = rect_equals(a->box, b->box) && a->format == b->format &&
                 a->fallback == b->fallback && a->clips == b->clips && a->phases == b->phases &&
                 memcmp(&a->entry, &b->entry, sizeof a->entry) == 0;
    for (uint32_t i = 0; alike && i < a->phases + a->fallbacks; i++)
        alike =
            same_block(bank_block(bank, a->first_slot + i), bank_block(bank, b->first_slot + i));
    return alike;
}

static bool views_alike(const Bank *bank, uint32_t one, uint32_t other, unsigned flip)
{
    const View a = bank_view(bank, one, flip), b = bank_view(bank, other, flip);
    bool alike =
        a.stored == b.stored && rect_equals(a.box, b.box) && a.piece_count == b.piece_count;
    for (uint32_t p = 0; alike && p < a.piece_count; p++) {
        const BankPiece piece = bank_piece(bank, &a, p), others = bank_piece(bank, &b, p);
        alike = pieces_alike(bank, &piece, &others);
    }
    for (uint32_t x = 0; alike && a.stored && x < (uint32_t)bank->target->alignments; x++)
        alike = same_block(bank_shape(bank, one, flip, x), bank_shape(bank, other, flip, x));
    return alike;
}

bool bank_frames_alike(const Bank *bank, uint32_t one, uint32_t other)
{
    for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
        if (!views_alike(bank, one, other, flip))
            return false;
    return true;
}

/* A slot's number decides nothing but which bytes are read, so those stand in its place. */
void cache_key_add_view(CacheKey *key, const Bank *bank, const View *view)
{
    if (!key->cache)
        return;
    const int32_t numbers[] = {bank->pitch, bank->transparent, view->stored};
    cache_key_add_pointer(key, bank->target);
    CACHE_KEY_ADD(key, numbers);
    CACHE_KEY_ADD(key, bank->packing);
    CACHE_KEY_ADD(key, bank->chip);
    if (view->stored)
        cache_key_add(key, view->record, SPR_VIEW_FIRST);
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        const uint32_t traits[] = {piece.clips, piece.phases};
        cache_key_add_pointer(key, piece.format);
        cache_key_add_pointer(key, piece.fallback);
        CACHE_KEY_ADD(key, traits);
        CACHE_KEY_ADD(key, piece.box);
        CACHE_KEY_ADD(key, piece.entry);
        for (uint32_t i = 0; i < piece.phases + piece.fallbacks; i++) {
            const Bytes block = bank_block(bank, piece.first_slot + i);
            cache_key_add_block(key, block.data, block.size);
        }
    }
}

uint32_t bank_columns(const Bank *bank, const BankPiece *piece, uint32_t alignment)
{
    SprPacked packed;
    spr_lay_out(&packed, &bank->packing, false, alignment - alignment % piece->step,
                (unsigned)piece->box.w, (unsigned)piece->box.h);
    return packed.columns;
}

const char *bank_clock(const Bank *bank)
{
    return bank->code && bank->code->clock ? bank->code->clock : bank->target->clock;
}

uint32_t bank_cycles(const Bank *bank, const BankPiece *piece, uint32_t alignment, Arena *scratch)
{
    const bool own = alignment != FALLBACK;
    const Payload payload = {.bytes = bank_block(bank, piece_slot(piece, alignment)),
                             .width = piece->box.w,
                             .height = piece->box.h,
                             .phase = own ? (int32_t)(alignment - alignment % piece->step) : 0,
                             .phases = (int32_t)(own ? piece->phases : piece->fallbacks),
                             .pitch = bank->pitch,
                             .transparent = (uint8_t)bank->transparent,
                             .cpu = cpu_of(bank->code),
                             .cache = bank->cache};
    return format_cycles(own ? piece->format : piece->fallback, payload, scratch);
}

static int open_for(Bank *bank, const Target *target)
{
    bank->target = target;
    bank->opened = (SprBank){0};
    for (size_t i = 0; target->formats[i]; i++) {
        const Format *format = target->formats[i];
        bank->blitters[i] = format_blitter(target, format);
        if (format->emulate)
            bank->blitters[i].draw = format->emulate;
        bank->opened.formats[i] = &bank->blitters[i];
    }
    return spr_open_blob(&bank->opened, bank->file.data, (unsigned long)bank->file.size);
}

static int open_for_its_target(Bank *bank)
{
    int result = SPR_WRONG_TARGET;
    for (const Target *row = targets[0]; row && result == SPR_WRONG_TARGET;
         row = next_target_row(row))
        result = open_for(bank, row);
    return result;
}

/* A bank from before CPUs were recorded has only its code to go by. */
static const Format *code_for_cpu(const Bank *bank)
{
    unsigned size;
    const SprData cpu = spr_section(&bank->opened, SPR_TAG_CPU, &size);
    for (const Format *const *format = bank->target->formats; *format; format++)
        if ((*format)->cpu && (size ? cpu_of(*format) == *cpu : bank_has_format(bank, *format)))
            return *format;
    return format_named(bank->target, "code", NULL);
}

static void read_head(Bank *bank)
{
    const SprData head = spr_block(&bank->opened, SPR_SLOT_HEAD);
    SprData rgb;
    bank->palette = (Palette){.count = (int32_t)spr_colours(&bank->opened, &rgb),
                              .reserved_first = SPR_I16(head + SPR_HEAD_RESERVED_FIRST),
                              .reserved_count = SPR_I16(head + SPR_HEAD_RESERVED_COUNT),
                              .name = bank->path};
    for (int32_t i = 0; i < bank->palette.count; i++, rgb += 3)
        bank->palette.colours[i] = colour_of(rgb[0], rgb[1], rgb[2], 0);
    const SprData numbers = spr_colour_numbers(&bank->opened);
    bank->palette.has_hardware = numbers != NULL;
    for (size_t i = 0; numbers && i < (size_t)bank->palette.count; i++)
        bank->palette.hardware[i] = (uint16_t)SPR_U16(numbers + i * 2);
    bank->transparent = number_or_none(head + SPR_HEAD_TRANSPARENT);
    bank->pitch = SPR_I16(head + SPR_HEAD_PITCH);
    bank->packing = bank->opened.state.packing;
    bank->layout_id = (uint32_t)SPR_U32(head + SPR_HEAD_LAYOUT_ID);
    bank->palette_id = (uint32_t)SPR_U32(head + SPR_HEAD_PALETTE_ID);
    for (unsigned id = SPR_ID_SOLID; id < SPR_MAX_FORMATS; id++)
        if (SPR_FORMAT_OF(&bank->opened, id))
            bank->formats[id] =
                bank->target->formats[SPR_FORMAT_OF(&bank->opened, id) - bank->blitters];
    bank->code = code_for_cpu(bank);
    unsigned size;
    const SprData chip = spr_section(&bank->opened, SPR_TAG_CHIP, &size);
    bank->has_chip = size >= SPR_CHIP_BYTES;
    if (bank->has_chip) {
        memcpy(bank->chip.colours, chip + SPR_CHIP_REGISTERS, SPR_CHIP_COLOURS);
        bank->chip.entry_height = chip[SPR_CHIP_ENTRY_HEIGHT];
        bank->chip.first_tile = chip[SPR_CHIP_FIRST_TILE];
    }
    bank->map_registers.data = spr_section(&bank->opened, SPR_TAG_BACKGROUNDS, &size);
    bank->map_registers.size = size;
    bank->flip_shift = head[SPR_HEAD_FLIP_SHIFT];
    bank->sprite_count = (uint32_t)spr_table_count(&bank->opened, SPR_TABLE_SPRITES);
    bank->frame_count = (uint32_t)spr_table_count(&bank->opened, SPR_TABLE_FRAMES);
    bank->slot_count = (uint32_t)SPR_U32(bank->file.data + SPR_FILE_SLOTS);
}

/* Names go into file names and JSON as they are. */
static bool names_are_clean(const Bank *bank, int table)
{
    for (uint32_t i = 0; i < spr_table_count(&bank->opened, table); i++)
        if (!name_is_clean(name_of(bank, record_of(bank, table, i))))
            return false;
    return true;
}

/* The loader skips this section, so nothing has checked it. False if it is damaged. */
static bool read_named_colours(Arena *arena, Bank *bank)
{
    unsigned size;
    const SprData records = spr_section(&bank->opened, SPR_TAG_NAMED_COLOURS, &size);
    for (unsigned at = 0; at + SPR_COLOUR_BYTES <= size; at += SPR_COLOUR_BYTES) {
        const SprData record = records + at, rgb = record + SPR_COLOUR_RGB;
        if (SPR_U32(record + SPR_NAME) >= spr_table_count(&bank->opened, SPR_TABLE_NAMES) ||
            !name_is_clean(name_of(bank, record)))
            return false;
        *LIST_ADD(arena, &bank->named_colours) = (BankColour){
            name_of(bank, record), colour_of(rgb[0], rgb[1], rgb[2], 0), record[SPR_COLOUR_NUMBER]};
    }
    return size % SPR_COLOUR_BYTES == 0;
}

/* The loader asks only the formats of payloads, and a bank may have none that would object. */
static bool suits_target(const Bank *bank)
{
    const Target *target = bank->target;
    for (size_t i = 0; bank->has_chip && i < SPR_CHIP_COLOURS; i++)
        if (bank->chip.colours[i] != SPR_UNSET && bank->chip.colours[i] >= bank->palette.count)
            return false;
    return bank->has_chip == needs_chip_setup(target, bank_has_layout(bank, SPR_LAYOUT_HARDWARE)) &&
           (!target->packing.planes || spr_packing_suits(&bank->packing, &target->packing));
}

/* What the tools rely on, beyond what makes drawing safe. */
static bool is_orderly(const Bank *bank)
{
    uint32_t frames = 0, animations = 0;
    for (uint32_t s = 0; s < bank->sprite_count; s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        if (sprite.first_frame != frames || sprite.first_animation != animations)
            return false;
        frames += sprite.frame_count;
        animations += sprite.animation_count;
    }
    for (uint32_t f = 0; f < bank->frame_count; f++)
        if (rect_is_empty(bank_frame(bank, f).box) || !bank_view(bank, f, 0).stored)
            return false;
    for (uint32_t i = 0; i < spr_table_count(&bank->opened, SPR_TABLE_STEPS); i++)
        if (bank_step(bank, i).event && !name_is_clean(bank_step(bank, i).event))
            return false;
    const Palette *palette = &bank->palette;
    return frames == bank->frame_count && bank->transparent < PALETTE_SIZE && bank->pitch > 0 &&
           palette->reserved_first >= 0 && palette->reserved_count >= 0 &&
           palette->reserved_first + palette->reserved_count <= PALETTE_SIZE &&
           names_are_clean(bank, SPR_TABLE_SPRITES) && names_are_clean(bank, SPR_TABLE_MARKS) &&
           names_are_clean(bank, SPR_TABLE_ANIMATIONS);
}

const Bank *bank_open(Work *work, const char *path, Bytes file)
{
    if (file.size > MAX_FILE_BYTES) {
        work_error(work, place_in(path), "the bank is past the limit of %d MB",
                   MAX_FILE_BYTES >> 20);
        work_hint(work, "split it into several banks");
        return NULL;
    }
    Bank *bank = ARENA_NEW(work->arena, Bank, 1);
    bank->path = path;
    bank->stored = file;
    bank->cache = work->cache;
    int result = expand_file(work->arena, file, &bank->file);
    if (result == SPR_OK)
        result = open_for_its_target(bank);
    if (result == SPR_OK) {
        read_head(bank);
        if (suits_target(bank) && is_orderly(bank) && read_named_colours(work->arena, bank) &&
            bank_read_maps(work->arena, bank))
            return bank;
        result = SPR_DAMAGED;
    }
    if (!path) {
        work_error(work, (Place){0}, "the check failed: the blitter refuses the bank");
        work_hint(work, "this is a fault in sprc; please report it with the art");
        return NULL;
    }
    work_error(work, place_in(path), "%s", spr_message(result));
    work_hint(work, result == SPR_NOT_A_BANK ? "give the .spr file that sprc build wrote"
                    : result == SPR_DAMAGED  ? "build it again"
                                             : "use a later sprc, or build it again");
    return NULL;
}
