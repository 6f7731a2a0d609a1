/* "format": "auto" and "budget": encodes frames every way, and keeps the fastest that fit. */
#include "bank/build.h"
#include "bank/knapsack.h"
#include "base/table.h"

enum { SLOT_BYTES = 6 }; /* an offset and a size in the file */

/* Equal frames share their payloads, so they are one item and get one choice. */
typedef struct Group {
    GivenNumber budget;
    LIST(Item) items;
    Table by_content;
} Group;

typedef struct Chooser {
    Work *work;
    const Model *model;
    const Plan *plan;
    LIST(EncodedFrame *) rounds; /* the frames in each sprite's first way, its second, and so on */
    Item *frames;                /* each frame's own prices */
    Bytes *contents;             /* what tells equal frames */
    size_t *item_of;
    Arena *attempt; /* holds the latest file that was assembled */
    Group *groups;  /* one for each sprite with a budget of its own, and then one for the rest */
} Chooser;

static bool encode_rounds(Chooser *chooser)
{
    const Model *model = chooser->model;
    Plan plan = *chooser->plan;
    plan.sprites = ARENA_NEW(chooser->work->arena, Storage, model->sprites.count);
    for (size_t round = 0;; round++) {
        bool any = round == 0;
        for (size_t s = 0; s < model->sprites.count; s++) {
            const Storages *others = &chooser->plan->alternatives[s];
            plan.sprites[s] = round == 0               ? chooser->plan->sprites[s]
                              : round <= others->count ? others->items[round - 1]
                                                       : (Storage){0};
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
static int64_t piece_cycles(const Chooser *chooser, const Piece *piece, Arena *scratch)
{
    const int32_t alignments = max32(chooser->plan->target->phases, piece->phases);
    const Encoding encoding = {.picture.box = piece->box,
                               .phases = piece->phases,
                               .pitch = chooser->plan->pitch,
                               .packing = chooser->plan->packing,
                               .transparent = (uint8_t)chooser->model->transparent.value,
                               .scratch = scratch};
    const int32_t step = (int32_t)spr_phase_step(&chooser->plan->packing, (unsigned)piece->phases);
    int64_t cycles = 0;
    for (int32_t phase = 0; phase < alignments; phase++) {
        const Block *block = &piece->blocks.items[phase / step % piece->phases];
        cycles += payload_cycles(piece->format, stored_bytes(chooser->plan->payloads, block),
                                 &encoding, phase - phase % step);
    }
    return cycles / alignments;
}

/* False if the bank can't hold the frame this way. */
static bool price_of(const Chooser *chooser, const EncodedFrame *frame, Arena *scratch,
                     Price *price, Buffer *content)
{
    Table seen = {.arena = scratch};
    int64_t flips = 0;
    for (const Pieces *pieces = frame->flips; pieces < frame->flips + FLIP_COUNT; pieces++) {
        flips += pieces->count > 0;
        for (const Piece *piece = pieces->items; piece && piece < pieces->items + pieces->count;
             piece++) {
            if (piece->format->needs_transparent && chooser->model->transparent.value < 0)
                return false;
            price->cycles += piece_cycles(chooser, piece, scratch);
            for (size_t b = 0; b < piece->blocks.count; b++) {
                const Block *block = &piece->blocks.items[b];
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
    const Chooser *chooser = shared;
    const size_t ways = 1 + chooser->plan->alternatives[chooser->model->frame_sprites[index]].count;
    if (model_frame(chooser->model, index)->twin != index)
        return;
    Buffer content = {.arena = work->arena};
    for (size_t round = 0; round < ways; round++) {
        Price price = {.tag = round};
        store_u16(buffer_extend(&content, 2), (int64_t)round);
        if (price_of(chooser, &chooser->rounds.items[round][index], work->scratch, &price,
                     &content))
            *LIST_ADD(work->arena, &chooser->frames[index].prices) = price;
        else
            buffer_u8(&content, 0);
    }
    chooser->contents[index] = buffer_bytes(&content);
}

static void copy_twins_prices(const Chooser *chooser)
{
    for (size_t f = 0; f < chooser->model->frame_count; f++) {
        const uint32_t twin = model_frame(chooser->model, f)->twin;
        const Item *priced = &chooser->frames[twin];
        for (size_t p = 0; twin != f && p < priced->prices.count; p++)
            *LIST_ADD(chooser->work->arena, &chooser->frames[f].prices) = priced->prices.items[p];
        chooser->contents[f] = chooser->contents[twin];
    }
}

static Group *group_of(const Chooser *chooser, size_t frame)
{
    const uint32_t sprite = chooser->model->frame_sprites[frame];
    const bool own = chooser->model->sprites.items[sprite].budget.value >= 0;
    return &chooser->groups[own ? sprite : chooser->model->sprites.count];
}

static int64_t slot_bytes(const EncodedFrame *frame)
{
    size_t slots = 0;
    for (const Pieces *pieces = frame->flips; pieces < frame->flips + FLIP_COUNT; pieces++)
        for (size_t p = 0; p < pieces->count; p++)
            slots += pieces->items[p].blocks.count;
    return (int64_t)slots * SLOT_BYTES;
}

static void join_item(Chooser *chooser, size_t frame)
{
    Group *group = group_of(chooser, frame);
    const Item *own = &chooser->frames[frame];
    const Bytes content = chooser->contents[frame];
    const size_t index = chooser->item_of[frame] =
        table_put_hashed(&group->by_content, content, hash_bytes(content), group->items.count);
    const bool first = index == group->items.count;
    if (first)
        *LIST_ADD(chooser->work->arena, &group->items) = *own;
    for (size_t p = 0; p < own->prices.count; p++) {
        Price *price = &group->items.items[index].prices.items[p];
        price->cycles += first ? 0 : own->prices.items[p].cycles;
        /* The bank's budget is for the whole file, and a sprite's for its payloads. */
        if (group == &chooser->groups[chooser->model->sprites.count])
            price->bytes += slot_bytes(&chooser->rounds.items[price->tag][frame]);
    }
}

/* Returns the bytes that the choice comes to. */
static int64_t choose(const Chooser *chooser, Group *group, int64_t bytes)
{
    knapsack_choose(chooser->work->scratch, group->items.items, group->items.count, bytes);
    arena_clear(chooser->work->scratch);
    int64_t total = 0;
    for (size_t i = 0; i < group->items.count; i++)
        total += group->items.items[i].prices.items[group->items.items[i].chosen].bytes;
    return total;
}

/* The file lasts until the next call. */
static Bytes assemble_choice(const Chooser *chooser)
{
    const Model *model = chooser->model;
    Arena *arena = chooser->attempt;
    arena_clear(arena);
    Plan plan = *chooser->plan;
    plan.payloads = &(Table){.arena = arena};
    EncodedFrame *frames = ARENA_NEW(arena, EncodedFrame, model->frame_count);
    for (size_t f = 0; f < model->frame_count; f++) {
        const Item *item = &group_of(chooser, f)->items.items[chooser->item_of[f]];
        frames[f] =
            copy_frame(arena, &chooser->rounds.items[item->prices.items[item->chosen].tag][f],
                       chooser->plan->payloads, plan.payloads);
    }
    return assemble_bank(chooser->work, model, &plan, frames);
}

static bool refuse_budget(Work *work, GivenNumber budget, const char *what, int64_t least)
{
    work_error(work, budget.place, "nothing fits in %d bytes: at its smallest %s takes %lld",
               budget.value, what, (long long)least);
    return work_hint(work, "raise the budget; or save with \"format\": \"auto\", \"clip\": false, "
                           "fewer flips or fewer frames");
}

static Bytes fit_bank(const Chooser *chooser, Group *group)
{
    if (group->budget.value < 0) {
        choose(chooser, group, INT64_MAX);
        return assemble_choice(chooser);
    }
    const int64_t least = choose(chooser, group, 0);
    Bytes file = assemble_choice(chooser);
    if (!file.data)
        return file;
    if (file.size > (size_t)group->budget.value) {
        refuse_budget(chooser->work, group->budget, "the bank", (int64_t)file.size);
        return (Bytes){0};
    }
    /* Payloads that frames share, and bands, make the estimate inexact; the file decides. */
    int64_t allowed = least + group->budget.value - (int64_t)file.size;
    for (int64_t caution = 1;; caution *= 2) {
        const int64_t spent = choose(chooser, group, allowed);
        file = assemble_choice(chooser);
        if (file.size <= (size_t)group->budget.value)
            return file;
        allowed = spent - ((int64_t)file.size - group->budget.value) * caution;
    }
}

static bool has_choice_or_budget(const Model *model, const Plan *plan)
{
    bool any = model->budget.value >= 0;
    for (size_t s = 0; s < model->sprites.count; s++)
        any |= plan->alternatives[s].count || model->sprites.items[s].budget.value >= 0;
    return any;
}

Bytes build_bank(Work *work, const Model *model, const Plan *plan)
{
    Chooser chooser = {work, model, .plan = plan};
    if (!encode_rounds(&chooser))
        return (Bytes){0};
    if (!has_choice_or_budget(model, plan))
        return assemble_bank(work, model, plan, chooser.rounds.items[0]);

    const size_t sprites = model->sprites.count;
    chooser.frames = ARENA_NEW(work->arena, Item, model->frame_count);
    chooser.contents = ARENA_NEW(work->arena, Bytes, model->frame_count);
    chooser.attempt = arena_child(work->arena);
    chooser.item_of = ARENA_NEW(work->arena, size_t, model->frame_count);
    chooser.groups = ARENA_NEW(work->arena, Group, sprites + 1);
    for (size_t g = 0; g <= sprites; g++)
        chooser.groups[g] = (Group){g < sprites ? model->sprites.items[g].budget : model->budget,
                                    .by_content.arena = work->arena};
    work->stage = "pricing";
    work_parallel(work, model->frame_count, price_frame, &chooser);
    copy_twins_prices(&chooser);
    for (size_t f = 0; f < model->frame_count; f++)
        join_item(&chooser, f);
    bool fits = true;
    for (size_t g = 0; g <= sprites; g++) {
        Group *group = &chooser.groups[g];
        for (size_t i = 0; i < group->items.count; i++)
            item_prune(&group->items.items[i]);
        const int64_t spent =
            g < sprites && group->items.count ? choose(&chooser, group, group->budget.value) : 0;
        if (spent && spent > group->budget.value)
            fits = refuse_budget(work, group->budget, "the sprite", spent);
    }
    return fits ? fit_bank(&chooser, &chooser.groups[sprites]) : (Bytes){0};
}
