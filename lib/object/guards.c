/* What stops a program from being built if it would draw a bank wrongly, or slowly. */
#include "object/build.h"
#include "tables/tables.h"

#include <string.h>

/* Code that the program can't run would draw from its fallback, several times slower. */
void add_cpu_refusals(ObjectBuilder *builder)
{
    static const struct {
        const char *cpu;
        Condition condition;
        const char *program, *right_cpu;
    } mismatches[] = {{"386", {PROGRAM_16_BIT, "SPR_ALLOW_FALLBACK"}, "16-bit", "8086"},
                      {"8086", {PROGRAM_32_BIT, "SPR_ALLOW_FALLBACK"}, "32-bit", "386"}};
    const Bank *bank = builder->bank;
    Arena *arena = builder->work->arena;
    for (size_t i = 0; i < COUNT_OF(mismatches); i++) {
        const Format *code = format_named(bank->target, "code", mismatches[i].cpu);
        if (code && bank_has_format(bank, code))
            *LIST_ADD(arena, &builder->object->refusals) = (Refusal){
                mismatches[i].condition,
                arena_printf(arena,
                             "%s code in a %s program: rebuild with --cpu %s and no other cpu key, "
                             "or -DSPR_ALLOW_FALLBACK (slower)",
                             mismatches[i].cpu, mismatches[i].program, mismatches[i].right_cpu)};
    }
}

/*
 * On a packed screen, sprblit's 16-bit routines read only the default layout. The others are for a
 * game's own routines, so what fails is not the header but its use with sprblit: the macro that
 * starts an SprBank becomes an undeclared name, which says what to change.
 */
void add_layout_guard(ObjectBuilder *builder, const char *bank_macro)
{
    static const Condition in_16_bits = {PROGRAM_16_BIT, "SPR_ALLOW_LAYOUT"};
    static const struct {
        unsigned flags;
        const char *name;
    } keys[] = {{SPR_PACK_SOLID, "_mask_polarity"},
                {SPR_PACK_MASK_BEFORE | SPR_PACK_MASK_AFTER, "_mask_place"},
                {SPR_PACK_MASK_EACH, "_mask_planes"},
                {SPR_PACK_INTERLEAVED, "_interleave"}};
    const Target *target = builder->bank->target;
    const unsigned changed = builder->bank->packing.flags ^ target->packing.flags;
    if (!changed || target->addressing)
        return;
    Buffer text = {.arena = builder->work->arena};
    buffer_text(&text, "{rebuild_without");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (changed & keys[i].flags)
            buffer_text(&text, keys[i].name);
    buffer_text(&text, "}");
    builder->heading = "In 16 bits sprblit draws only the default layout. To open this bank all "
                       "the same: -DSPR_ALLOW_LAYOUT";
    add_constant(builder, (NamedConstant){.name = bank_macro,
                                          .kind = CONSTANT_MACRO,
                                          .text = buffer_string(&text),
                                          .languages = IN_C,
                                          .replaces = &in_16_bits});
}

/* A value of a key that lays out masks, which some target's routines read. */
typedef struct MaskLayout {
    const char *name, *key, *option;
    uint8_t key_flags, value_flags; /* of the packing */
    bool needs_planes;              /* with one plane, all of the key's values are alike */
} MaskLayout;

enum { MASK_PLACES = SPR_PACK_MASK_BEFORE | SPR_PACK_MASK_AFTER };

/* clang-format off */
static const MaskLayout layouts[] = {
    {"mask_polarity_keep",  "mask-polarity", "--mask-polarity keep",  SPR_PACK_SOLID, 0, false},
    {"mask_polarity_solid", "mask-polarity", "--mask-polarity solid", SPR_PACK_SOLID, SPR_PACK_SOLID, false},
    {"mask_place_mixed",    "mask-place",    "--mask-place mixed",    MASK_PLACES, 0, false},
    {"mask_place_after",    "mask-place",    "--mask-place after",    MASK_PLACES, SPR_PACK_MASK_AFTER, false},
    {"mask_planes_each",    "mask-planes",   "--mask-planes each",    SPR_PACK_MASK_EACH, SPR_PACK_MASK_EACH, true},
    {"interleave",          "interleave",    "--interleave",          SPR_PACK_INTERLEAVED, SPR_PACK_INTERLEAVED, true}};
/* clang-format on */

static void lack_mask_layouts(const Bank *bank, Object *object)
{
    for (const MaskLayout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        const bool is_read =
            (bank->target->packing.flags & layout->key_flags) == layout->value_flags;
        const bool has_it = (bank->packing.flags & layout->key_flags) == layout->value_flags;
        if (is_read && !has_it && (!layout->needs_planes || bank->packing.planes > 1))
            *LIST_ADD(object->arena, &object->requirements) = (Requirement){
                layout->name, false,
                arena_printf(object->arena, "the routines read another %s", layout->key),
                layout->option};
    }
}

/* Only routines that are written for the include's assembler can share a program with it. */
static void lack_other_targets(const Target *own, const char *assembler, Object *object)
{
    Arena *arena = object->arena;
    for (const Target *const *other = targets; *other; other++) {
        const char *name = (*other)->name;
        if (*other != own && (*other)->assembler && strcmp((*other)->assembler, assembler) == 0)
            *LIST_ADD(arena, &object->requirements) =
                (Requirement){arena_printf(arena, "target_%s", name), false,
                              arena_printf(arena, "its target is %s, and the routines are for %s",
                                           own->name, name),
                              arena_printf(arena, "--target %s", name)};
    }
}

void add_requirements(ObjectBuilder *builder)
{
    const Bank *bank = builder->bank;
    Object *object = builder->object;
    lack_other_targets(bank->target, builder->request.assembler, object);
    if (bank->target->addressing && bank_has_layout(bank, SPR_LAYOUT_MASK))
        lack_mask_layouts(bank, object);
    if (builder->chip && builder->chip->requirement.name)
        *LIST_ADD(object->arena, &object->requirements) = builder->chip->requirement;
    if (object->requirements.count)
        claim_constant(builder, "UNCHECKED"); /* the game defines it */
}
