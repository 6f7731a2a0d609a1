/* Runs the suites. CK_RUN_SUITE=png_test picks one; a test that fails leaves its folder behind. */
#define _DEFAULT_SOURCE // NOLINT: for mkdtemp
#include "runner.h"

#include "base/files.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FOLDER_PATTERN "scratch-XXXXXX"

Arena test_arena;

static SRunner *runner;
static char folder[sizeof FOLDER_PATTERN];

static void enter_folder(void)
{
    memcpy(folder, FOLDER_PATTERN, sizeof folder);
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void leave_folder(void)
{
    ck_assert(chdir("..") == 0 && nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
    arena_clear(&test_arena);
}

/* A file's tests arrive one after another, before main. */
void add_test(const char *file, const TTest *test, int count)
{
    static Arena names;
    static const char *last_file;
    static TCase *cases;
    if (!last_file || strcmp(file, last_file) != 0) {
        const char *name = path_stem(&names, last_file = file);
        Suite *suite = suite_create(name);
        cases = tcase_create(name);
        tcase_add_checked_fixture(cases, enter_folder, leave_folder);
        tcase_set_timeout(cases, 0);
        suite_add_tcase(suite, cases);
        runner = runner ? runner : srunner_create(NULL);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(cases, test, 0, count);
}

int main(void)
{
    if (!runner)
        return EXIT_FAILURE;
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
