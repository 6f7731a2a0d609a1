/* Turns the keys that describe a packed payload into the bank's packing. */
#include "bank/build.h"

typedef struct Choice {
    const char *key;
    GivenNumber asked;
    bool needs_planes;
    uint8_t flags[3]; /* for each of the key's values */
} Choice;

static void apply_choice(Work *work, const Choice *choice, Plan *plan)
{
    SprPacking *packing = &plan->packing;
    if (packing->planes > choice->needs_planes) {
        packing->flags &= (uint8_t) ~(choice->flags[0] | choice->flags[1] | choice->flags[2]);
        packing->flags |= choice->flags[choice->asked.value];
        return;
    }
    work_error(work, choice->asked.place, "\"%s\" means nothing on %s", choice->key,
               plan->target->name);
    work_hint(work, "leave it out, or use the target %s",
              choice->needs_planes ? "ega or amiga" : "cga, ega, spectrum, bbc or amiga");
}

/* One routine draws a whole bank, so either it shifts or every sprite has stored phases. */
static void plan_shifting(Work *work, const Model *model, Plan *plan)
{
    const Sprite *stored = NULL, *shifted = NULL;
    for (size_t s = model->sprites.count; s-- > 0;)
        if (plan->sprites[s].format && !plan->sprites[s].format->place)
            *(plan->sprites[s].phases > 1 ? &stored : &shifted) = &model->sprites.items[s];
    if (stored)
        plan->packing.flags &= (uint8_t)~SPR_PACK_SHIFTED;
    if (stored && shifted) {
        work_error(work, stored->phases.place,
                   "\"%s\" stores phases, but \"%s\" is shifted as it is drawn", stored->name,
                   shifted->name);
        work_hint(work, "give \"phases\" only at the top level, or build two banks");
    }
}

void plan_packing(Work *work, const Model *model, Plan *plan)
{
    const PackingKeys *keys = &model->packing;
    const Choice choices[] = {
        {"mask-polarity", keys->mask_polarity, false, {0, SPR_PACK_SOLID}},
        {"mask-place", keys->mask_place, false, {0, SPR_PACK_MASK_BEFORE, SPR_PACK_MASK_AFTER}},
        {"mask-planes", keys->mask_planes, true, {0, SPR_PACK_MASK_EACH}},
        {"interleave", keys->interleave, true, {0, SPR_PACK_INTERLEAVED}}};
    plan->packing = plan->target->packing;
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (choices[i].asked.value >= 0)
            apply_choice(work, &choices[i], plan);
    if (plan->packing.flags & SPR_PACK_SHIFTED)
        plan_shifting(work, model, plan);
    if (keys->planes.value >= 0 && !plan->target->any_depth) {
        work_error(work, keys->planes.place, "%s has no choice of planes", plan->target->name);
        work_hint(work, "leave it out, or use the target amiga");
    }
}

void plan_planes(const Model *model, Plan *plan)
{
    if (!plan->target->any_depth)
        return;
    int32_t planes = max32(model->packing.planes.value, 1);
    while (1 << planes < model->palette.count)
        planes++;
    plan->packing.planes = (uint8_t)planes;
}
