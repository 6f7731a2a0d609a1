/* What stops a program from being built if it would draw a bank wrongly, or slowly. */
#include "base/names.h"
#include "object/build.h"
#include "packed.h"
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
                      {"8086", {PROGRAM_32_BIT, "SPR_ALLOW_FALLBACK"}, "32-bit", "386"},
                      {"386-real", {PROGRAM_32_BIT, "SPR_ALLOW_FALLBACK"}, "32-bit", "386"}};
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

static bool is_changed(const Bank *bank, const PackingKey *key)
{
    return (bank->packing.flags ^ bank->target->packing.flags) & (key->flags[1] | key->flags[2]);
}

/*
 * On a packed screen, sprblit's 16-bit routines read only the default layout. The others are for a
 * game's own routines, so what fails is not the header but its use with sprblit: the macro that
 * starts an SprBank becomes an undeclared name, which says what to change.
 */
void add_layout_guard(ObjectBuilder *builder, const char *bank_macro)
{
    static const Condition in_16_bits = {PROGRAM_16_BIT, "SPR_ALLOW_LAYOUT"};
    const Bank *bank = builder->bank;
    if (bank->packing.flags == bank->target->packing.flags || bank->target->addressing)
        return;
    Buffer text = {.arena = builder->work->arena};
    buffer_text(&text, "{rebuild_without");
    for (const PackingKey *each = packing_keys; each < packing_keys + PACKING_KEYS; each++)
        if (is_changed(bank, each))
            buffer_printf(&text, "_%s", name_cleaned(text.arena, each->key->option.name));
    buffer_text(&text, "}");
    builder->heading = "In 16 bits sprblit draws only the default layout. To open this bank all "
                       "the same: -DSPR_ALLOW_LAYOUT";
    add_constant(builder, (NamedConstant){.name = bank_macro,
                                          .kind = CONSTANT_MACRO,
                                          .text = buffer_string(&text),
                                          .languages = IN_C,
                                          .replaces = &in_16_bits});
}

static void lack_mask_layouts(const Bank *bank, Object *object)
{
    Arena *arena = object->arena;
    for (const PackingKey *each = packing_keys; each < packing_keys + PACKING_KEYS; each++) {
        if (!is_changed(bank, each) || (each->needs_planes && bank->packing.planes == 1))
            continue;
        /* The routines read the target's default. */
        const uint8_t usual = bank->target->packing.flags;
        const size_t value = usual & each->flags[2] ? 2 : (usual & each->flags[1]) != 0;
        const char *key = each->key->option.name;
        const char *option = each->key->words
                                 ? arena_printf(arena, "%s %s", key, each->key->words[value])
                                 : arena_printf(arena, "%s%s", value ? "" : "no-", key);
        *LIST_ADD(arena, &object->requirements) =
            (Requirement){name_cleaned(arena, option), false,
                          arena_printf(arena, "the routines read another %s", key),
                          arena_printf(arena, "--%s", option), IN_BOTH};
    }
}

/*
 * Only routines for the CPU of an include's assembler can share a program with it. But any home
 * machine's compiler takes another's C.
 */
static void lack_other_targets(const ObjectBuilder *builder)
{
    const Target *own = builder->bank->target;
    Arena *arena = builder->object->arena;
    for (const Target *const *other = targets; *other; other++) {
        const char *name = (*other)->name, *assembler = (*other)->assembler;
        const bool shares_assembler = builder->request.forms & AS_INCLUDE && assembler &&
                                      strcmp(assembler, builder->request.assembler) == 0;
        const unsigned languages = (shares_assembler ? IN_ASSEMBLER : 0U) |
                                   (own->addressing && (*other)->addressing ? IN_C : 0U);
        if (strcmp(name, own->name) != 0 && languages)
            *LIST_ADD(arena, &builder->object->requirements) =
                (Requirement){arena_printf(arena, "target_%s", name), false,
                              arena_printf(arena, "its target is %s, and the routines are for %s",
                                           own->name, name),
                              arena_printf(arena, "--target %s", name), languages};
    }
}

void add_requirements(ObjectBuilder *builder)
{
    const Bank *bank = builder->bank;
    Object *object = builder->object;
    if (bank->target->addressing && bank_has_layout(bank, SPR_LAYOUT_MASK))
        lack_mask_layouts(bank, object);
    lack_other_targets(builder);
    if (builder->chip && builder->chip->requirement.name)
        *LIST_ADD(object->arena, &object->requirements) = builder->chip->requirement;
    unsigned languages = 0;
    LIST_EACH (const Requirement, requirement, object->requirements)
        languages |= requirement->languages;
    if (builder->request.forms & AS_INCLUDE && languages & IN_ASSEMBLER)
        claim_constant(builder, "UNCHECKED"); /* the game defines it */
}

/* Of all that the header says. That can change with the pixels, which the layout id leaves out. */
static uint32_t header_checksum(const Object *object)
{
    Buffer text = {.arena = object->arena};
    buffer_u8(&text, object->is_flat);
    LIST_EACH (const NamedConstant, constant, object->constants)
        buffer_printf(&text, "%s %s\n", constant->name,
                      constant->text ? constant->text : digits_of(constant->number).text);
    LIST_EACH (Symbol *const, symbol, object->symbols)
        buffer_printf(&text, "%s %zu\n", (*symbol)->name, (*symbol)->bytes.size);
    return hash_bytes(buffer_bytes(&text));
}

/*
 * No compiler sees an .obj, and a linker takes one whose pointers are of the wrong kind. So the
 * header refuses such programs, and asks for a symbol that only the .obj of its own build has.
 */
void add_obj_guards(ObjectBuilder *builder)
{
    Object *object = builder->object;
    Arena *arena = object->arena;
    const char *waiver = object->requirements.count
                             ? name_joined(builder, object->upper, "UNCHECKED")
                             : claim_constant(builder, "UNCHECKED");
    object->link_waiver = waiver;
    object->link_guard =
        claim_symbol(builder, arena_printf(arena, "needs_the_obj_built_with_its_header_%08X",
                                           (unsigned)header_checksum(object)));
    if (!object->is_flat) {
        *LIST_ADD(arena, &object->refusals) = (Refusal){
            {PROGRAM_32_BIT, waiver},
            builder->bank->code
                ? "A 16-bit .obj in a 32-bit program: rebuild with --cpu 386 and no other cpu key"
                : "A 16-bit .obj in a 32-bit program: write a .c file instead"};
        return;
    }
    *LIST_ADD(arena, &object->refusals) =
        (Refusal){{PROGRAM_16_BIT, waiver},
                  "A 32-bit .obj in a 16-bit program: rebuild with --cpu 8086 or 386-real"};
    *LIST_ADD(arena, &object->refusals) = (Refusal){
        {PROGRAM_32_BIT_FAR_DATA, waiver},
        "A 32-bit .obj has near pointers: compile with -mf or -ms, or write a .c file instead"};
}
