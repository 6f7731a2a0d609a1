/*
 * Playing animations. Events need no queue: a second cursor waits at the oldest unread one, and
 * follows the same steps when it is read.
 */
#include "sprinner.h"
#include "sprpose.h"

static SprData step_at(const SprBank *bank, const SprCursor *cursor)
{
    return spr_record(bank, SPR_TABLE_STEPS, cursor->step);
}

/* Where an unsigned has 16 bits, so has every name, and SPR_NO_EVENT narrows to SPR_NO_NAME. */
static SprName event_of(SprData step)
{
    return SPR_NUMBER(step + SPR_STEP_EVENT);
}

static void enter_animation(const SprBank *bank, SprCursor *cursor, unsigned animation)
{
    const SprData record = spr_record(bank, SPR_TABLE_ANIMATIONS, animation);
    cursor->animation = animation;
    cursor->step = cursor->first = SPR_NUMBER(record + SPR_ANIMATION_FIRST_STEP);
    cursor->end = cursor->first + SPR_U16(record + SPR_ANIMATION_STEP_COUNT);
    cursor->next = SPR_U16(record + SPR_ANIMATION_NEXT);
}

/* Returns 0 if no step follows. */
static int move_on(const SprBank *bank, SprCursor *cursor)
{
    if (cursor->step + 1 != cursor->end)
        cursor->step++;
    else if (cursor->next == SPR_NONE)
        return 0;
    else if (cursor->next == cursor->animation)
        cursor->step = cursor->first;
    else
        enter_animation(bank, cursor, cursor->next);
    return 1;
}

static void begin_step(SprAnimator *animator)
{
    const SprData step = step_at(animator->bank, &animator->now);
    animator->animation = animator->now.animation;
    animator->frame = SPR_U16(step + SPR_STEP_FRAME);
    animator->left = SPR_U16(step + SPR_STEP_MS);
    if (event_of(step) != SPR_NO_NAME && !animator->unread++)
        animator->event = animator->now;
}

int spr_play(SprAnimator *animator, const SprBank *bank, unsigned animation)
{
    if (!bank->state.head || animation >= spr_table_count(bank, SPR_TABLE_ANIMATIONS))
        return SPR_LACKS(bank);
    animator->bank = bank;
    animator->finished = 0;
    animator->fraction = 0;
    animator->unread = 0;
    enter_animation(bank, &animator->now, animation);
    begin_step(animator);
    return SPR_OK;
}

int spr_keep_playing(SprAnimator *animator, const SprBank *bank, unsigned animation)
{
    if (animator->bank == bank && animator->animation == animation)
        return SPR_OK;
    return spr_play(animator, bank, animation);
}

/*
 * Passes `ms`, which is at least what is left of the step. A lap may run through several
 * animations, so it is found as Brent finds a cycle: by coming back to a milestone that moves up
 * after 1, 2, 4 ... of them. All further whole laps are then skipped at once.
 */
static void pass_steps(SprAnimator *animator, unsigned long ms)
{
    unsigned long ms_then = 0, unread_then = 0;
    unsigned milestone = SPR_NONE, passed = 0;
    while (ms >= animator->left) {
        ms -= animator->left;
        if (!move_on(animator->bank, &animator->now)) {
            animator->finished = 1;
            animator->left = 0;
            return;
        }
        begin_step(animator);
        if (animator->now.step != animator->now.first)
            continue;
        if (animator->animation == milestone) {
            const unsigned long lap = ms_then - ms;
            animator->unread += ms / lap * (animator->unread - unread_then);
            ms %= lap;
        } else if (!(passed & (passed + 1))) {
            milestone = animator->animation;
            ms_then = ms;
            unread_then = animator->unread;
        }
        passed++;
    }
    animator->left -= (unsigned)ms;
}

void spr_animate(SprAnimator *animator, unsigned ms)
{
    if (ms < animator->left)
        animator->left -= ms;
    else if (animator->left)
        pass_steps(animator, (unsigned long)ms);
}

/* Few enough that their milliseconds and their fractions fit 32 bits. */
#define MOST_TICKS 0xFFFFU

void spr_tick(SprAnimator *animator, int rate, unsigned ticks)
{
    /* The PC's timer counts 13,125,000 / 11 a second, and ticks every 65,536. */
    static const unsigned whole[] = {14, 16, 20, 54};
    static const unsigned fractions[] = {SPR_MS_FRACTIONS / 7 * 2, SPR_MS_FRACTIONS / 3 * 2, 0,
                                         12146};
    if ((unsigned)rate > SPR_18HZ)
        return;
    /* The usual few ticks need no long arithmetic. */
    if (ticks <= 3) {
        unsigned ms = 0;
        for (; ticks; ticks--) {
            ms += whole[rate];
            animator->fraction += fractions[rate];
            if (animator->fraction >= SPR_MS_FRACTIONS) {
                animator->fraction -= SPR_MS_FRACTIONS;
                ms++;
            }
        }
        spr_animate(animator, ms);
    }
    while (ticks && animator->left) {
        const unsigned some = ticks < MOST_TICKS ? ticks : MOST_TICKS;
        const unsigned long sum = (unsigned long)some * fractions[rate] + animator->fraction;
        animator->fraction = (unsigned)(sum % SPR_MS_FRACTIONS);
        pass_steps(animator, (unsigned long)some * whole[rate] + sum / SPR_MS_FRACTIONS);
        ticks -= some;
    }
}

SprName spr_next_event(SprAnimator *animator)
{
    SprName event;
    if (!animator->unread)
        return SPR_NO_NAME;
    event = event_of(step_at(animator->bank, &animator->event));
    if (--animator->unread)
        while (move_on(animator->bank, &animator->event) &&
               event_of(step_at(animator->bank, &animator->event)) == SPR_NO_NAME)
            continue;
    return event;
}
