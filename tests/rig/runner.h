/* Tests in C, which register themselves with Check. Each runs in an empty folder of its own. */
#ifndef SPRC_TESTS_RIG_RUNNER_H
#define SPRC_TESTS_RIG_RUNNER_H

#include "base/arena.h"

#include <check.h>

/* Runs the body `count` times, with `turn` counting from 0. */
#define TEST_EACH(name, count)                                \
    static void name##_body(int turn);                        \
    START_TEST(name)                                          \
    {                                                         \
        name##_body(_i);                                      \
    }                                                         \
    END_TEST                                                  \
    __attribute__((constructor)) static void name##_add(void) \
    {                                                         \
        add_test(__FILE__, name, (int)(count));               \
    }                                                         \
    static void name##_body(__attribute__((unused)) int turn)

#define TEST(name) TEST_EACH(name, 1)

void add_test(const char *file, const TTest *test, int count);

/* Cleared after each test. */
extern Arena test_arena;

#endif
