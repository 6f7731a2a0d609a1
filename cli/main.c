#include "cli.h"

#include "base/text.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const Command *const commands[] = {
    &build_command, &check_command,   &info_command,   &unpack_command,     &preview_command,
    &init_command,  &runtime_command, &schema_command, &completion_command, NULL};
enum { COMMAND_COUNT = sizeof commands / sizeof commands[0] - 1 };

static void print_help(FILE *out)
{
    fputs("sprc compiles sprite sheets into data and code that draw them fast.\n\n", out);
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        fprintf(out, "  sprc %s %s\n      %.*s\n", commands[i]->name, commands[i]->synopsis,
                (int)strcspn(commands[i]->purpose, "\n"), commands[i]->purpose);
    fputs("\nFor example:\n  sprc build hero.png --cell 24x32 -o hero.h\n\n"
          "sprc COMMAND --help lists a command's options. The manual is sprc(1).\n",
          out);
}

static int run_command(const Command *command, int argc, char **argv)
{
    /* This Sprc only checks the options' values. Each run makes its own. */
    Sprc *sprc = sprc_new();
    const char **words = calloc((size_t)argc * 4, sizeof *words);
    int status = EXIT_BAD_INPUT;
    if (sprc && words) {
        const size_t room = (size_t)argc;
        Arguments arguments = {.commands = commands,
                               .operands = words,
                               .outputs = words + room,
                               .keys = words + 2 * room,
                               .values = words + 3 * room};
        if (!parse_arguments(command, argc, argv, sprc, &arguments)) {
            status = EXIT_BAD_USAGE;
        } else if (arguments.flags[FLAG_HELP]) {
            print_command_help(command);
            status = EXIT_DONE;
        } else if (arguments.flags[FLAG_WATCH]) {
            status = run_watching(command, &arguments);
        } else {
            status = run_once(command, &arguments, (SprcObserver){0}, NULL);
        }
        print_diagnostics(sprc);
    } else {
        report_no_memory();
    }
    free(words);
    sprc_free(sprc);
    return status;
}

#ifdef _WIN32
/* Some tools put \\?\ before a path. It forbids "/" and "..", which sprc's own paths may add. */
static char *without_verbatim_start(char *word)
{
    if (text_starts_with(word, "\\\\?\\UNC\\"))
        return memset(word + strlen("\\\\?\\UN"), '\\', 1);
    return text_starts_with(word, "\\\\?\\") ? word + strlen("\\\\?\\") : word;
}
#endif

int main(int argc, char **argv)
{
    prepare_streams();
#ifdef _WIN32
    for (int i = 1; i < argc; i++)
        argv[i] = without_verbatim_start(argv[i]);
#endif
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN); /* so that a file past `ulimit -f` is an error that names it */
#endif
    /* Before any parsing, so that a mistake ahead of it is reported in JSON too. */
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (strcmp(argv[i], "--json") == 0)
            report_as_json();
    if (argc < 2) {
        print_help(stderr);
        return EXIT_BAD_USAGE;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        print_help(stdout);
        return EXIT_DONE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("sprc %s\n", sprc_version());
        return EXIT_DONE;
    }
    const char *names[COMMAND_COUNT + 1] = {0};
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        names[i] = commands[i]->name;
        if (strcmp(argv[1], names[i]) == 0)
            return run_command(commands[i], argc - 1, argv + 1);
    }
    return usage_error(NULL, sprc_suggest(argv[1], names), "there is no command \"%s\"", argv[1]);
}
