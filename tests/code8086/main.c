#include "support.h"

static void clear_arena(void)
{
    arena_clear(&test_arena);
}

int main(void)
{
    Suite *suite = suite_create("x86");
    TCase *const groups[] = {compile_cases(), interpreter_cases(), modex_cases(), timing_cases()};
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        tcase_add_checked_fixture(groups[i], NULL, clear_arena);
        tcase_set_timeout(groups[i], 0);
        suite_add_tcase(suite, groups[i]);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
