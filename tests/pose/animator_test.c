#include "blit/pose/sprpose.h"
#include "test.h"

#include <limits.h>

enum { ANIMATIONS = 6, MOST_STEPS = 4, FRAMES = 4, STOPS = -1 };

typedef struct Script {
    int count, next;
    int frames[MOST_STEPS], ms[MOST_STEPS];
    bool events[MOST_STEPS];
} Script;

/* Counts single milliseconds, and queues every event. */
typedef struct Naive {
    const Script *scripts;
    int animation, step, spent;
    bool finished;
    LIST(int) events;
    size_t read;
} Naive;

static const SprBank *bank_of(const char *animations)
{
    save_art("a.png", art_of("1234/.234"));
    return &build(text("{'sprites': {'a': {'image': 'a.png', 'cell': [1, 2], 'animations': {%s}}}}",
                       animations))
                ->bank->opened;
}

static const char *random_script(Script *script, int number)
{
    const char *steps = "";
    script->count = random_in(1, MOST_STEPS);
    script->next = random_in(STOPS, ANIMATIONS - 1);
    for (int i = 0; i < script->count; i++) {
        script->frames[i] = random_in(0, FRAMES - 1);
        script->ms[i] = random_in(1, 30);
        script->events[i] = random_in(0, 2) == 0;
        steps = text("%s%s{'frame': %d, 'ms': %d%s}", steps, i ? ", " : "", script->frames[i],
                     script->ms[i],
                     script->events[i] ? text(", 'event': 'e%d'", number * MOST_STEPS + i) : "");
    }
    const char *then = script->next == STOPS ? "" : text(", 'next': 'n%d'", script->next);
    return text("'n%d': {'frames': [%s]%s}", number, steps,
                script->next == number ? "" : text(", 'play': 'once'%s", then));
}

static void naive_begin(Naive *naive, int animation, int step)
{
    naive->animation = animation;
    naive->step = step;
    naive->spent = 0;
    if (naive->scripts[animation].events[step])
        *LIST_ADD(&test_arena, &naive->events) = animation * MOST_STEPS + step;
}

static void naive_pass(Naive *naive, int ms)
{
    for (; ms && !naive->finished; ms--) {
        const Script *script = &naive->scripts[naive->animation];
        if (++naive->spent < script->ms[naive->step])
            continue;
        if (naive->step + 1 < script->count)
            naive_begin(naive, naive->animation, naive->step + 1);
        else if (script->next == STOPS)
            naive->finished = true;
        else
            naive_begin(naive, script->next, 0);
    }
}

TEST_EACH(animators_follow_the_model, 30)
{
    Script scripts[ANIMATIONS];
    const char *all = "";
    seed_random(turn);
    for (int n = 0; n < ANIMATIONS; n++)
        all = text("%s%s%s", all, n ? ", " : "", random_script(&scripts[n], n));
    const SprBank *bank = bank_of(all);
    SprName names[ANIMATIONS * MOST_STEPS];
    for (int n = 0; n < ANIMATIONS * MOST_STEPS; n++)
        names[n] = spr_find_name(bank, text("e%d", n));
    SprAnimator animator;
    for (int start = 0; start < ANIMATIONS; start++) {
        Naive naive = {.scripts = scripts};
        naive_begin(&naive, start, 0);
        ck_assert_int_eq(spr_play(&animator, bank, (unsigned)start), SPR_OK);
        for (int i = 0; i < 40; i++) {
            const int ms = random_in(0, i % 8 == 7 ? 3000 : 25);
            naive_pass(&naive, ms);
            spr_animate(&animator, (unsigned)ms);
            ck_assert_int_eq(animator.frame, scripts[naive.animation].frames[naive.step]);
            ck_assert_int_eq(animator.animation, naive.animation);
            ck_assert_int_eq(animator.finished, naive.finished);
            for (int reads = i % 5 == 4 ? INT_MAX : random_in(0, 2); reads; reads--) {
                const SprName event = spr_next_event(&animator);
                if (naive.read == naive.events.count) {
                    ck_assert_uint_eq(event, SPR_NO_NAME);
                    break;
                }
                if (event == SPR_NO_NAME || event != names[naive.events.items[naive.read++]])
                    ck_abort_msg("event %zu is wrong", naive.read);
            }
        }
    }
}

TEST_EACH(ticks_do_not_drift, 4)
{
    /* Milliseconds a tick. The PC's timer is a twelfth of 315/22 MHz, and ticks every 65,536. */
    static const uint64_t over[] = {1000, 1000, 1000, 65536ULL * 12 * 22};
    static const uint64_t under[] = {70, 60, 50, 315000};
    const SprBank *bank = bank_of("'a': {'frames': '0-2', 'ms': 1}");
    SprAnimator animator;
    uint64_t total = 0;
    seed_random(turn);
    spr_play(&animator, bank, 0);
    for (int i = 0; i < 5000; i++) {
        const unsigned ticks = i == 99 ? UINT_MAX : (unsigned)random_in(0, i % 9 ? 4 : 200000);
        spr_tick(&animator, turn, ticks);
        total += ticks;
        if (animator.frame != total * over[turn] / under[turn] % 3)
            ck_abort_msg("advance %d drifts", i);
    }
}

TEST(animations_are_found_kept_and_refused)
{
    const SprBank *bank = bank_of("'idle': {'frames': '0'}, 'a_long_walk': {'frames': '1-2'}");
    SprAnimator animator = {0};
    SprSprite sprite;
    unsigned walk;
    spr_animate(&animator, 500);
    spr_tick(&animator, SPR_18HZ, 500);
    ck_assert_uint_eq(spr_next_event(&animator), SPR_NO_NAME);
    ck_assert_int_eq(spr_sprite(bank, 1, &sprite), SPR_NO_FRAME);
    ck_assert_int_eq(spr_sprite(bank, 0, &sprite), SPR_OK);
    ck_assert_int_eq(spr_find_animation(bank, &sprite, "a_long", &walk), SPR_NO_FRAME);
    ck_assert_int_eq(spr_find_animation(bank, &sprite, "a_long_walk", &walk), SPR_OK);
    for (unsigned frame = 1; frame <= 2; frame++) {
        ck_assert_int_eq(spr_keep_playing(&animator, bank, walk), SPR_OK);
        ck_assert_uint_eq(animator.frame, frame);
        spr_animate(&animator, 100);
    }
    ck_assert_int_eq(spr_play(&animator, bank, 2), SPR_NO_FRAME);
    ck_assert_uint_eq(animator.animation, walk);
    /* The tail of a name starts a cell, but is no name. */
    ck_assert_uint_eq(spr_find_name(bank, "alk"), SPR_NO_NAME);
    ck_assert_str_eq((const char *)spr_name_text(bank, spr_find_name(bank, "idle")), "idle");
    ck_assert_ptr_null(spr_name_text(bank, SPR_NO_NAME));
}
