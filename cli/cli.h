/* What the commands share. */
#ifndef SPRC_CLI_H
#define SPRC_CLI_H

#include "sprc.h"

#include <stdio.h>

enum { EXIT_DONE, EXIT_BAD_INPUT, EXIT_BAD_USAGE };

/* The command line's own options. The spec's keys are options too, and go to the library. */
typedef enum Flag {
    FLAG_OUTPUT,
    FLAG_KIND,
    FLAG_HEADER,
    FLAG_SPLIT,
    FLAG_DEPFILE,
    FLAG_FORCE,
    FLAG_WATCH,
    FLAG_MARK,
    FLAG_JSON,
    FLAG_JOBS,
    FLAG_QUIET,
    FLAG_HELP,
    FLAG_COUNT
} Flag;

typedef struct Arguments {
    const struct Command *const *commands; /* all that the program has; null-terminated */
    const char **operands, **outputs, **keys, **values;
    size_t operand_count, output_count, key_count;
    int threads;
    char piped[16];                /* the library's name for -o -, as in "-.spr" */
    const char *flags[FLAG_COUNT]; /* the last value of each, "" for a switch, or null */
} Arguments;

typedef struct Command {
    const char *name, *synopsis, *purpose;
    size_t least_operands, most_operands;
    unsigned flags; /* a bit for each Flag that it takes; FLAG_OUTPUT is then required */
    const char *const *only_keys;          /* those of the spec that it takes, up to a null, */
    bool takes_keys;                       /* or whether it takes them all */
    const SprcKind *(*kind)(size_t index); /* what it can write; or null */
    int (*run)(Sprc *sprc, const Arguments *arguments);
} Command;

extern const Command build_command, check_command, info_command, init_command, unpack_command,
    preview_command, runtime_command, schema_command, completion_command;

static inline bool takes_flag(const Command *command, Flag flag)
{
    return flag == FLAG_HELP || flag == FLAG_JSON || command->flags >> flag & 1;
}

/* Each runs a command, prints its errors, and returns the exit status. */
int run_once(const Command *command, const Arguments *arguments, SprcObserver observer,
             SprcCache *cache);
int run_watching(const Command *command, const Arguments *arguments);

/* argv[0] is the command's name. Returns false after it has said what is wrong. */
bool parse_arguments(const Command *command, int argc, char **argv, Sprc *sprc,
                     Arguments *arguments);

/* Does to the operands what the shell would have, where it doesn't. False for no memory. */
bool expand_wildcards(Arguments *arguments);

void print_command_help(const Command *command);

/* An option as the help and the shells' completions show it. */
typedef struct ListedOption {
    const SprcOption *option;
    char letter;     /* or 0 */
    bool is_key;     /* of the spec: one that is a switch has a --no- form too */
    char words[256]; /* that its value can be, with spaces between */
} ListedOption;

/* A command's options in turn; then false. */
bool list_option(const Command *command, size_t index, ListedOption *listed);

/* Sends on what the library kept for standard output, and returns the exit status. */
int print_piped(const Sprc *sprc);

/* From now on, each line of standard error is a JSON object. */
void report_as_json(void);

/* Lines about a run that went well. */
void print_summary(const char *file, const char *text);

/* Says what is wrong with the command line, and where to read more. Returns EXIT_BAD_USAGE. */
int usage_error(const Command *command, const char *suggestion, const char *format, ...);

void print_diagnostics(const Sprc *sprc);
void print_note(const SprcDiagnostic *note);

/* Prints "sprc: ", the text and the path, which can be "". */
void print_remark(const char *text, const char *path);

/* Returns EXIT_BAD_INPUT. */
int report_no_memory(void);

/* Comes before any printing. What goes to standard error must then be flushed. */
void prepare_streams(void);
bool is_terminal(FILE *stream);
bool takes_escapes(void); /* on standard error */

/* For whatever may not be ASCII. It must hold whole characters. */
bool write_text(FILE *stream, const char *text, size_t size);

/* Sets the colour of what follows on standard error, where that is wanted. */
typedef enum Style { STYLE_PLAIN, STYLE_PLACE, STYLE_ERROR, STYLE_NOTE, STYLE_HINT } Style;
void set_style(Style style);

/* Starts a build's clock, and says whether standard error can show a progress line. */
bool start_progress(void);
void show_progress(void *context, const char *stage, size_t done, size_t total);
void clear_progress(void);

/* Prints to standard output, and returns the exit status. `text` is null after an error. */
int print_result(const char *text);

#endif
