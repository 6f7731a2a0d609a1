#include "tables/requirements.h"

#include <string.h>

/* A value of a key that lays out masks, which some target's routines read. */
typedef struct Layout {
    const char *name, *key, *option;
    uint8_t key_flags, value_flags; /* of the packing */
    bool needs_planes;              /* with one plane, all of the key's values are alike */
} Layout;

enum { MASK_PLACES = SPR_PACK_MASK_BEFORE | SPR_PACK_MASK_AFTER };

/* clang-format off */
static const Layout layouts[] = {
    {"mask_polarity_keep",  "mask-polarity", "--mask-polarity keep",  SPR_PACK_SOLID, 0, false},
    {"mask_polarity_solid", "mask-polarity", "--mask-polarity solid", SPR_PACK_SOLID, SPR_PACK_SOLID, false},
    {"mask_place_mixed",    "mask-place",    "--mask-place mixed",    MASK_PLACES, 0, false},
    {"mask_place_after",    "mask-place",    "--mask-place after",    MASK_PLACES, SPR_PACK_MASK_AFTER, false},
    {"mask_planes_each",    "mask-planes",   "--mask-planes each",    SPR_PACK_MASK_EACH, SPR_PACK_MASK_EACH, true},
    {"interleave",          "interleave",    "--interleave",          SPR_PACK_INTERLEAVED, SPR_PACK_INTERLEAVED, true}};
/* clang-format on */

static void add_layouts(Arena *arena, const Bank *bank, Requirements *list)
{
    for (const Layout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        const bool is_read =
            (bank->target->packing.flags & layout->key_flags) == layout->value_flags;
        const bool has_it = (bank->packing.flags & layout->key_flags) == layout->value_flags;
        if (is_read && !has_it && (!layout->needs_planes || bank->packing.planes > 1))
            *LIST_ADD(arena, list) = (Requirement){
                layout->name, false,
                arena_printf(arena, "the routines read another %s", layout->key), layout->option};
    }
}

/* The routines of a target with another assembler can't share a program with the include. */
static void add_targets(Arena *arena, const Target *own, Requirements *list)
{
    for (const Target *const *other = targets; *other; other++) {
        const char *name = (*other)->name;
        if (*other != own && (*other)->assembler &&
            strcmp((*other)->assembler, own->assembler) == 0)
            *LIST_ADD(arena, list) =
                (Requirement){arena_printf(arena, "target_%s", name), false,
                              arena_printf(arena, "its target is %s, and the routines are for %s",
                                           own->name, name),
                              arena_printf(arena, "--target %s", name)};
    }
}

Requirements bank_requirements(Arena *arena, const Bank *bank)
{
    Requirements list = {0};
    add_targets(arena, bank->target, &list);
    if (bank->formats_used >> SPR_ID_MASK & 1)
        add_layouts(arena, bank, &list);
    if (bank->target->id == SPR_TARGET_NES && bank->formats_used >> SPR_ID_HARDWARE & 1) {
        const bool tall = bank->chip.entry_height > 8;
        *LIST_ADD(arena, &list) =
            (Requirement){"entry_height_8", !tall,
                          "the PPU has one entry-height, and an earlier bank has another",
                          tall ? "--entry-height 8" : "--entry-height 16"};
    }
    return list;
}
