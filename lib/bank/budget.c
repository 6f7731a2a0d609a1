/* "format": "auto" and "budget": encodes frames every way, and keeps the fastest that fit. */
#include "bank/build.h"
#include "bank/knapsack.h"

enum { SLOT_BYTES = 6 }; /* an offset and a size in the file */

/* The frames under one budget. Equal ones share their payloads, so they are one item. */
typedef struct BudgetGroup {
    GivenNumber budget;
    LIST(KnapsackItem) items;
    Table by_content;
} BudgetGroup;

typedef struct FormatChooser {
    Work *work;
    const Model *model;
    const BankPlan *plan;
    LIST(EncodedFrame *) rounds; /* round n has each sprite's frames in its nth storage */
    KnapsackItem *frames;        /* each frame's own options */
    Bytes *contents;             /* each frame's payloads' hashes, by which equal ones are found */
    size_t *item_of;             /* each frame's item in its group */
    Arena *attempt;              /* holds the latest file that was laid out */
    BudgetGroup
        *groups; /* one for each sprite with a budget of its own, and then one for the rest */
} FormatChooser;

static bool encode_rounds(FormatChooser *chooser)
{
    const Model *model = chooser->model;
    BankPlan plan = *chooser->plan;
    plan.sprites = ARENA_NEW(chooser->work->arena, SpriteStorage, model->sprites.count);
    for (size_t round = 0;; round++) {
        bool any = round == 0;
        for (size_t s = 0; s < model->sprites.count; s++) {
            const StorageList *others = &chooser->plan->alternatives[s];
            plan.sprites[s] = round == 0               ? chooser->plan->sprites[s]
                              : round <= others->count ? others->items[round - 1]
                                                       : (SpriteStorage){0};
            any |= plan.sprites[s].format != NULL;
        }
        if (!any)
            return true;
        if (!(*LIST_ADD(chooser->work->arena, &chooser->rounds) =
                  encode_frames(chooser->work, model, &plan)))
            return false;
    }
}

/* The mean over the alignments. */
static int64_t piece_cycles(const FormatChooser *chooser, const EncodedPiece *piece, Arena *scratch)
{
    const int32_t alignments = max32(chooser->plan->target->alignments, piece->phases);
    const Encoding encoding = {.picture.box = piece->box,
                               .phases = piece->phases,
                               .pitch = chooser->plan->pitch,
                               .packing = chooser->plan->packing,
                               .transparent = (uint8_t)chooser->model->transparent.value,
                               .cpu = cpu_of(chooser->plan->code),
                               .cache = chooser->work->cache,
                               .scratch = scratch};
    const int32_t step = (int32_t)SPR_PHASE_STEP(&chooser->plan->packing, (unsigned)piece->phases);
    int64_t cycles = 0;
    for (int32_t phase = 0; phase < alignments; phase++) {
        const PendingBlock *block = &piece->blocks.items[phase / step % piece->phases];
        cycles += payload_cycles(piece->format, stored_bytes(chooser->plan->payloads, block),
                                 &encoding, phase - phase % step);
    }
    return cycles / alignments;
}

/* False if the bank can't hold the frame this way. */
static bool price_of(const FormatChooser *chooser, const EncodedFrame *frame, Arena *scratch,
                     KnapsackOption *price, Buffer *content)
{
    Table seen = {.arena = scratch};
    int64_t flips = 0;
    for (const PieceList *pieces = frame->flips; pieces < frame->flips + FLIP_COUNT; pieces++) {
        flips += pieces->count > 0;
        for (const EncodedPiece *piece = pieces->items;
             piece && piece < pieces->items + pieces->count; piece++) {
            if (piece->format->needs_transparent && chooser->model->transparent.value < 0)
                return false;
            price->cycles += piece_cycles(chooser, piece, scratch);
            for (size_t b = 0; b < piece->blocks.count; b++) {
                const PendingBlock *block = &piece->blocks.items[b];
                const size_t number = seen.count;
                const Bytes bytes = stored_bytes(chooser->plan->payloads, block);
                if (table_put_hashed(&seen, bytes, block->hash, number) == number)
                    price->bytes += (int64_t)block->bytes.size;
                store_u32(buffer_extend(content, 4), block->hash);
            }
        }
    }
    price->cycles /= flips ? flips : 1;
    return true;
}

static void price_frame(Work *work, size_t index, void *shared)
{
    const FormatChooser *chooser = shared;
    const size_t ways = 1 + chooser->plan->alternatives[chooser->model->frame_sprites[index]].count;
    if (model_frame(chooser->model, index)->twin != index)
        return;
    Buffer content = {.arena = work->arena};
    for (size_t round = 0; round < ways; round++) {
        KnapsackOption price = {.tag = round};
        store_u16(buffer_extend(&content, 2), (int64_t)round);
        if (price_of(chooser, &chooser->rounds.items[round][index], work->scratch, &price,
                     &content))
            *LIST_ADD(work->arena, &chooser->frames[index].options) = price;
        else
            buffer_u8(&content, 0);
    }
    chooser->contents[index] = buffer_bytes(&content);
}

static void copy_twins_prices(const FormatChooser *chooser)
{
    for (size_t f = 0; f < chooser->model->frame_count; f++) {
        const uint32_t twin = model_frame(chooser->model, f)->twin;
        const KnapsackItem *priced = &chooser->frames[twin];
        for (size_t p = 0; twin != f && p < priced->options.count; p++)
            *LIST_ADD(chooser->work->arena, &chooser->frames[f].options) = priced->options.items[p];
        chooser->contents[f] = chooser->contents[twin];
    }
}

static BudgetGroup *group_of(const FormatChooser *chooser, size_t frame)
{
    const uint32_t sprite = chooser->model->frame_sprites[frame];
    const bool own = chooser->model->sprites.items[sprite].budget.value >= 0;
    return &chooser->groups[own ? sprite : chooser->model->sprites.count];
}

static int64_t slot_bytes(const EncodedFrame *frame)
{
    size_t slots = 0;
    for (const PieceList *pieces = frame->flips; pieces < frame->flips + FLIP_COUNT; pieces++)
        for (size_t p = 0; p < pieces->count; p++)
            slots += pieces->items[p].blocks.count;
    return (int64_t)slots * SLOT_BYTES;
}

static void join_item(FormatChooser *chooser, size_t frame)
{
    BudgetGroup *group = group_of(chooser, frame);
    const KnapsackItem *own = &chooser->frames[frame];
    const Bytes content = chooser->contents[frame];
    const size_t index = chooser->item_of[frame] =
        table_put_hashed(&group->by_content, content, hash_bytes(content), group->items.count);
    const bool first = index == group->items.count;
    if (first)
        *LIST_ADD(chooser->work->arena, &group->items) = *own;
    for (size_t p = 0; p < own->options.count; p++) {
        KnapsackOption *price = &group->items.items[index].options.items[p];
        price->cycles += first ? 0 : own->options.items[p].cycles;
        /* The bank's budget is for the whole file, and a sprite's for its payloads. */
        if (group == &chooser->groups[chooser->model->sprites.count])
            price->bytes += slot_bytes(&chooser->rounds.items[price->tag][frame]);
    }
}

/* Returns the bytes that the choice comes to. */
static int64_t choose(const FormatChooser *chooser, BudgetGroup *group, int64_t bytes)
{
    knapsack_choose(chooser->work->scratch, group->items.items, group->items.count, bytes);
    arena_clear(chooser->work->scratch);
    int64_t total = 0;
    for (size_t i = 0; i < group->items.count; i++)
        total += group->items.items[i].options.items[group->items.items[i].chosen].bytes;
    return total;
}

/* The file lasts until the next call. */
static Bytes lay_out_choice(const FormatChooser *chooser)
{
    const Model *model = chooser->model;
    Arena *arena = chooser->attempt;
    arena_clear(arena);
    BankPlan plan = *chooser->plan;
    plan.payloads = &(Table){.arena = arena};
    EncodedFrame *frames = ARENA_NEW(arena, EncodedFrame, model->frame_count);
    for (size_t f = 0; f < model->frame_count; f++) {
        const KnapsackItem *item = &group_of(chooser, f)->items.items[chooser->item_of[f]];
        frames[f] =
            copy_frame(arena, &chooser->rounds.items[item->options.items[item->chosen].tag][f],
                       chooser->plan->payloads, plan.payloads);
    }
    return lay_out_bank(chooser->work, model, &plan, frames);
}

static bool refuse_budget(Work *work, GivenNumber budget, const char *what, int64_t least)
{
    work_error(work, budget.place, "nothing fits in %d bytes: at its smallest %s takes %lld",
               budget.value, what, (long long)least);
    return work_hint(work, "raise the budget; or save with \"format\": \"auto\", \"clip\": false, "
                           "fewer flips or fewer frames");
}

static Bytes fit_bank(const FormatChooser *chooser, BudgetGroup *group)
{
    if (group->budget.value < 0) {
        choose(chooser, group, INT64_MAX);
        return lay_out_choice(chooser);
    }
    const int64_t least = choose(chooser, group, 0);
    Bytes file = lay_out_choice(chooser);
    if (!file.data)
        return file;
    if (file.size > (size_t)group->budget.value) {
        refuse_budget(chooser->work, group->budget, "the bank", (int64_t)file.size);
        return (Bytes){0};
    }
    /*
     * Shared payloads and bands make the options' bytes inexact. So where the file is too large,
     * choose again with that much less, and double the cut each time.
     */
    int64_t allowed = least + group->budget.value - (int64_t)file.size;
    for (int64_t factor = 1;; factor *= 2) {
        const int64_t spent = choose(chooser, group, allowed);
        file = lay_out_choice(chooser);
        if (file.size <= (size_t)group->budget.value)
            return file;
        allowed = spent - ((int64_t)file.size - group->budget.value) * factor;
    }
}

static bool has_choice_or_budget(const Model *model, const BankPlan *plan)
{
    bool any = model->budget.value >= 0;
    for (size_t s = 0; s < model->sprites.count; s++)
        any |= plan->alternatives[s].count || model->sprites.items[s].budget.value >= 0;
    return any;
}

Bytes build_bank(Work *work, const Model *model, const BankPlan *plan)
{
    FormatChooser chooser = {work, model, .plan = plan};
    if (!encode_rounds(&chooser))
        return (Bytes){0};
    if (!has_choice_or_budget(model, plan))
        return lay_out_bank(work, model, plan, chooser.rounds.items[0]);

    const size_t sprites = model->sprites.count;
    chooser.frames = ARENA_NEW(work->arena, KnapsackItem, model->frame_count);
    chooser.contents = ARENA_NEW(work->arena, Bytes, model->frame_count);
    chooser.attempt = arena_child(work->arena);
    chooser.item_of = ARENA_NEW(work->arena, size_t, model->frame_count);
    chooser.groups = ARENA_NEW(work->arena, BudgetGroup, sprites + 1);
    for (size_t g = 0; g <= sprites; g++)
        chooser.groups[g] =
            (BudgetGroup){g < sprites ? model->sprites.items[g].budget : model->budget,
                          .by_content.arena = work->arena};
    work->stage = "pricing";
    work_parallel(work, model->frame_count, price_frame, &chooser);
    copy_twins_prices(&chooser);
    for (size_t f = 0; f < model->frame_count; f++)
        join_item(&chooser, f);
    bool fits = true;
    for (size_t g = 0; g <= sprites; g++) {
        BudgetGroup *group = &chooser.groups[g];
        for (size_t i = 0; i < group->items.count; i++)
            knapsack_prune(&group->items.items[i]);
        const int64_t spent =
            g < sprites && group->items.count ? choose(&chooser, group, group->budget.value) : 0;
        if (spent && spent > group->budget.value)
            fits = refuse_budget(work, group->budget, "the sprite", spent);
    }
    return fits ? fit_bank(&chooser, &chooser.groups[sprites]) : (Bytes){0};
}
