/* The command line: one table of options makes both the parser and the help. */
#include "cli.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    SprcOption option;
    char letter;
} flags[FLAG_COUNT] = {
    [FLAG_OUTPUT] = {{"output", "PATH", "where to write"}, 'o'},
    [FLAG_KIND] = {{"kind", "ENDING", "what -o - writes to standard output"}, 0},
    [FLAG_HEADER] = {{"header", "ids|data", "whether a header holds the data (default: if alone)"},
                     0},
    [FLAG_SPLIT] = {{"split", NULL, "spread a .c output over files of under 64 KB of data"}, 0},
    [FLAG_DEPFILE] = {{"depfile", "FILE", "also write a make rule that names every file read"}, 0},
    [FLAG_FORCE] = {{"force", NULL, "replace files that sprc didn't write, or that were edited"},
                    0},
    [FLAG_WATCH] = {{"watch", NULL, "stay, and do it again whenever a file that it reads changes"},
                    0},
    [FLAG_MARK] = {{"mark", "DIR",
                    "copy sheets there with the pixels that errors are about marked"},
                   0},
    [FLAG_JSON] = {{"json", NULL, "print JSON, for errors too"}, 0},
    [FLAG_JOBS] = {{"jobs", "N", "how many threads to use (default: one for each core)"}, 'j'},
    [FLAG_QUIET] = {{"quiet", NULL, "print only errors"}, 'q'},
    [FLAG_HELP] = {{"help", NULL, "print this"}, 'h'},
};

enum { MOST_OPTIONS = 96, NAME_BYTES = 32, FIRST_LONG = 256 };
enum { HELP_COLUMN = 30, HELP_WIDTH = 100 };

/* An option as getopt_long sees it. A key that is a switch has two: --trim and --no-trim. */
typedef struct ParserOption {
    char name[NAME_BYTES];
    Flag flag; /* or FLAG_COUNT for a key */
    const char *key;
    const char *implied; /* the value of a switch, which is given none */
} ParserOption;

typedef struct OptionParser {
    ParserOption entries[MOST_OPTIONS];
    struct option options[MOST_OPTIONS + 1];
    const char *names[MOST_OPTIONS + 1];
    char letters[2 * FLAG_COUNT + 3];
    int count;
} OptionParser;

static bool takes_key(const Command *command, const SprcOption *key)
{
    for (const char *const *name = command->only_keys; name && *name; name++)
        if (strcmp(*name, key->name) == 0)
            return true;
    return command->takes_keys;
}

static void add_option(OptionParser *parser, const char *start, const SprcOption *option,
                       ParserOption entry)
{
    const int index = parser->count++;
    snprintf(entry.name, sizeof entry.name, "%s%s", start, option->name);
    parser->entries[index] = entry;
    parser->names[index] = parser->entries[index].name;
    parser->options[index] =
        (struct option){parser->names[index], option->value ? required_argument : no_argument, NULL,
                        FIRST_LONG + index};
}

static void build_parser(const Command *command, OptionParser *parser)
{
    /* Operands come back in their order, and a missing value is told from an unknown option. */
    char *letter = parser->letters + sprintf(parser->letters, "-:");
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (!takes_flag(command, flag))
            continue;
        add_option(parser, "", &flags[flag].option, (ParserOption){.flag = flag, .implied = ""});
        if (flags[flag].letter)
            letter +=
                sprintf(letter, "%c%s", flags[flag].letter, flags[flag].option.value ? ":" : "");
    }
    const SprcOption *key;
    for (size_t i = 0; (key = sprc_option(i)); i++) {
        if (takes_key(command, key))
            add_option(parser, "", key,
                       (ParserOption){.flag = FLAG_COUNT, .key = key->name, .implied = "true"});
        if (takes_key(command, key) && !key->value)
            add_option(parser, "no-", key,
                       (ParserOption){.flag = FLAG_COUNT, .key = key->name, .implied = "false"});
    }
}

static const ParserOption *option_for(const OptionParser *parser, int code)
{
    for (int i = 0; i < parser->count; i++) {
        const ParserOption *entry = &parser->entries[i];
        if (code == FIRST_LONG + i ||
            (entry->flag < FLAG_COUNT && code && code == flags[entry->flag].letter))
            return entry;
    }
    return NULL;
}

static void report_option(const Command *command, const OptionParser *parser, const char *word)
{
    const ParserOption *known = option_for(parser, optopt);
    char name[NAME_BYTES], suggestion[NAME_BYTES + 2];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    const char *closest = optopt ? NULL : sprc_suggest(name, parser->names);
    snprintf(suggestion, sizeof suggestion, "--%s", closest ? closest : "");
    if (known)
        usage_error(command, NULL,
                    parser->options[known - parser->entries].has_arg ? "--%s needs a value"
                                                                     : "--%s takes no value",
                    known->name);
    else if (optopt)
        usage_error(command, NULL, "%s has no option -%c", command->name, optopt);
    else
        usage_error(command, closest ? suggestion : NULL, "%s has no option --%s", command->name,
                    name);
}

static bool is_binary(const Command *command, const char *ending)
{
    const SprcKind *kind;
    for (size_t i = 0; (kind = command->kind(i)); i++)
        if (strcasecmp(kind->ending, ending) == 0)
            return !kind->is_text;
    return false;
}

/* Gives -o - its kind, and refuses what standard output can't take. */
static bool prepare_pipe(const Command *command, Arguments *arguments)
{
    const char *kind = arguments->flags[FLAG_KIND], *depfile = arguments->flags[FLAG_DEPFILE];
    bool piped = depfile && sprc_is_piped(depfile);
    for (size_t i = 0; i < arguments->output_count; i++) {
        const char **output = &arguments->outputs[i];
        if (!sprc_is_piped(*output))
            continue;
        if (!command->kind)
            return !usage_error(command, NULL, "%s can't write to standard output", command->name);
        if (strcmp(*output, "-") == 0) {
            if (!kind)
                return !usage_error(command, NULL, "-o - needs a kind, as in --kind %s",
                                    command->kind(0)->ending + 1);
            snprintf(arguments->piped, sizeof arguments->piped, "-.%s", kind + (*kind == '.'));
            if (strpbrk(arguments->piped + 2, "./\\"))
                return !usage_error(command, NULL, "--kind takes only an ending, not \"%s\"", kind);
            *output = arguments->piped;
        }
        if (is_binary(command, *output + 1) && is_terminal(stdout))
            return !usage_error(command, NULL,
                                "%s is binary: send it to a file or a pipe, not a terminal",
                                *output + 1);
        piped = true;
    }
    if (kind && !*arguments->piped)
        return !usage_error(command, NULL, "--kind is for -o -; a file's ending says its kind");
    if (piped && arguments->flags[FLAG_WATCH])
        return !usage_error(command, NULL, "--watch can't write to standard output");
    return true;
}

static bool check_arguments(const Command *command, Arguments *arguments)
{
    const char *jobs = arguments->flags[FLAG_JOBS];
    char *end = NULL;
    const long threads = jobs ? strtol(jobs, &end, 10) : 0;
    if (jobs && (*end || threads < 1 || threads > 1024))
        return !usage_error(command, NULL, "-j takes a number from 1 to 1024, not \"%s\"", jobs);
    arguments->threads = (int)threads;
    if (arguments->operand_count < command->least_operands)
        return !usage_error(command, NULL, "too few arguments");
    if (command->most_operands && arguments->operand_count > command->most_operands)
        return !usage_error(command, NULL, "one argument too many: %s",
                            arguments->operands[command->most_operands]);
    if (takes_flag(command, FLAG_OUTPUT) && !arguments->output_count)
        return !usage_error(command, NULL, "say where to write with -o");
    return prepare_pipe(command, arguments);
}

bool parse_arguments(const Command *command, int argc, char **argv, Sprc *sprc,
                     Arguments *arguments)
{
    OptionParser parser = {0};
    build_parser(command, &parser);
    bool valid = true;
    for (int code; (code = getopt_long(argc, argv, parser.letters, parser.options, NULL)) != -1;) {
        const ParserOption *entry = option_for(&parser, code);
        if (code == 1) {
            arguments->operands[arguments->operand_count++] = optarg;
        } else if (!entry) {
            report_option(command, &parser, argv[optind - 1]);
            return false;
        } else if (entry->key) {
            const char *value = optarg ? optarg : entry->implied;
            valid &= sprc_set(sprc, entry->key, value);
            arguments->keys[arguments->key_count] = entry->key;
            arguments->values[arguments->key_count++] = value;
        } else {
            arguments->flags[entry->flag] = optarg ? optarg : entry->implied;
            if (entry->flag == FLAG_JSON)
                report_as_json();
            if (entry->flag == FLAG_OUTPUT)
                arguments->outputs[arguments->output_count++] = optarg;
        }
    }
    while (optind < argc)
        arguments->operands[arguments->operand_count++] = argv[optind++];
    if (!expand_wildcards(arguments))
        return !report_no_memory();
    return valid && (arguments->flags[FLAG_HELP] || check_arguments(command, arguments));
}

static void add_word(ListedOption *listed, const char *word, size_t length)
{
    const size_t used = strlen(listed->words);
    snprintf(listed->words + used, sizeof listed->words - used, "%s%.*s", used ? " " : "",
             (int)length, word);
}

static void list_words(const Command *command, ListedOption *listed)
{
    const SprcKind *kind;
    if (listed->option == &flags[FLAG_KIND].option)
        for (size_t i = 0; (kind = command->kind(i)); i++)
            add_word(listed, kind->ending + 1, strlen(kind->ending + 1));
    const char *word;
    for (size_t i = 0; listed->is_key && (word = sprc_choice(listed->option->name, i)); i++)
        add_word(listed, word, strlen(word));
    /* Failing a table, the words are those of a value such as "N|auto" that have no capitals. */
    for (word = *listed->words ? NULL : listed->option->value; word && *word;) {
        const size_t length = strcspn(word, "|");
        if (strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789") == length)
            add_word(listed, word, length);
        word += length + (word[length] == '|');
    }
}

bool list_option(const Command *command, size_t index, ListedOption *listed)
{
    *listed = (ListedOption){0};
    for (Flag flag = 0; !listed->option && flag < FLAG_COUNT; flag++)
        if (takes_flag(command, flag) && index-- == 0)
            *listed = (ListedOption){.option = &flags[flag].option, .letter = flags[flag].letter};
    const SprcOption *key;
    for (size_t i = 0; !listed->option && (key = sprc_option(i)); i++)
        if (takes_key(command, key) && index-- == 0)
            *listed = (ListedOption){.option = key, .is_key = true};
    if (listed->option)
        list_words(command, listed);
    return listed->option;
}

/* In brackets, on as many lines as they need. */
static void print_words(const char *words)
{
    int column = printf("%*s(", HELP_COLUMN, "");
    for (const char *word = words; *word;) {
        const int length = (int)strcspn(word, " ");
        if (word != words && column + 1 + length + 1 > HELP_WIDTH)
            column = printf("\n%*s", HELP_COLUMN, "") - 1;
        column += printf("%s%.*s", word != words ? " " : "", length, word);
        word += length + (word[length] == ' ');
    }
    printf(")\n");
}

static void print_option(const ListedOption *listed)
{
    const SprcOption *option = listed->option;
    int width = listed->letter ? printf("  -%c, ", listed->letter) : printf("      ");
    width += printf("--%s%s", listed->is_key && !option->value ? "[no-]" : "", option->name);
    if (option->value)
        width += printf(" %s", option->value);
    if (width + 2 > HELP_COLUMN)
        width = printf("\n") - 1;
    printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
    if (*listed->words && option->value && !strchr(option->value, '|'))
        print_words(listed->words);
}

void print_command_help(const Command *command)
{
    printf("usage: sprc %s %s\n\n%s\n\n", command->name, command->synopsis, command->purpose);
    ListedOption listed;
    bool among_keys = false;
    for (size_t i = 0; list_option(command, i, &listed); i++) {
        if (command->takes_keys && listed.is_key && !among_keys)
            printf("\nThese replace the key of the same name at the top level of a spec:\n");
        among_keys = listed.is_key;
        print_option(&listed);
    }
}
