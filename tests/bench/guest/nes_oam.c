/*
 * Times pages of COUNT objects, from assembler (nes_oam_games.s) and from C. The objects take
 * FRAMES frames from FIRST, and FLIPS flips, in turn. Under AT_EDGES each lies across an edge.
 */
#include <nes.h>

#include "art.h"
#include "calls.h"
#include "orders.h"
#include "sprnes.h"

#define OAM ((const SprOamEntry *)0x200)
#define LINES 239

unsigned char __fastcall__ oam_meta_spr(unsigned char x, unsigned char y, unsigned char sprid,
                                        const unsigned char *view);
void __fastcall__ oam_hide_rest(unsigned char sprid);
void rival_from_assembler(void), fixed_from_assembler(void), queued_from_assembler(void);
void jumps_from_assembler(void);

/* The rival's game keeps what its call takes, and so never looks a view up. */
typedef struct RivalObject {
    unsigned char x, line;
    const unsigned char *view;
} RivalObject;

SprObject objects[15];
RivalObject rivals[15];
const SprPoint edges[] = {{2, 100}, {254, 140}, {100, 3}, {160, 237}};

/* calls.h repeats each for every object, so that no loop of the game's own is timed. */
#define RIVAL(i) sprid = oam_meta_spr(rivals[i].x, rivals[i].line, sprid, rivals[i].view)
#define FIXED(i) spr_oam_fixed(&objects[i])
#define QUEUED(i) spr_oam_add(&objects[i])

static void rival_from_c(void)
{
    static unsigned char sprid;
    sprid = 0;
    EACH_RIVAL;
    oam_hide_rest(sprid);
}

static void fixed_from_c(void)
{
    spr_oam_begin();
    EACH_FIXED;
    spr_oam_publish();
}

static void queued_from_c(void)
{
    spr_oam_begin();
    EACH_QUEUED;
    spr_oam_publish();
}

static void nothing(void)
{
}

static void place(SprObject *object, RivalObject *rival, unsigned char i)
{
    object->bank = &art_bank;
    object->frame = FIRST + i % FRAMES;
    object->flip = i % FLIPS;
#if AT_EDGES
    object->x = edges[i % 4].x;
    object->y = edges[i % 4].y;
#else
    object->x = 30 + 14 * i;
    object->y = 30 + i * 7 % 15 * 12;
#endif
    rival->x = object->x;
    rival->line = object->y - 1;
    rival->view = art_views[(object->frame << ART_FLIP_SHIFT) + object->flip];
}

/* Of the entries that show, in any order. */
static unsigned page_sum(void)
{
    const SprOamEntry *entry;
    unsigned sum = 0;
    for (entry = OAM; entry < OAM + 64; entry++)
        if (entry->line < LINES)
            sum += (entry->column + 3 * entry->line) * (entry->tile + 1) +
                   (entry->attributes & ~SPR_OAM_BEHIND);
    return sum;
}

/* Times a page that follows one of the same size. */
static unsigned time_page(void (*build)(void))
{
    build();
    spr_oam_sent = spr_oam_published;
    timed(build());
    spr_oam_sent = spr_oam_published;
    return page_sum();
}

void main(void)
{
    unsigned char i;
    unsigned sum;
    PPU.control = 0; /* no NMIs */
    spr_attributes = ATTRIBUTES;
    for (i = 0; i < COUNT; i++)
        place(&objects[i], &rivals[i], i);
    time_page(nothing);
    sum = time_page(fixed_from_assembler);
    expect(sum && time_page(queued_from_assembler) == sum);
    expect(time_page(fixed_from_c) == sum && time_page(queued_from_c) == sum);
    /* The rival can't clip. */
    expect(time_page(rival_from_assembler) == sum || AT_EDGES);
    expect(time_page(rival_from_c) == sum || AT_EDGES);
#if JUMPS
    expect(time_page(jumps_from_assembler) == sum);
#endif
    finish();
}
