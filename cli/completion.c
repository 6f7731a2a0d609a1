/* Completion scripts for bash and zsh, from the tables that make the parser. */
#include "cli.h"

#include <string.h>

static bool takes_path(const SprcOption *option)
{
    return strstr(option->value, "PATH") || strstr(option->value, "FILE") ||
           strstr(option->value, "DIR");
}

static void print_bash_cases(const Command *command)
{
    ListedOption listed;
    for (size_t i = 0; list_option(command, i, &listed); i++) {
        if (!listed.option->value)
            continue;
        printf("    '%s --%s'", command->name, listed.option->name);
        if (listed.letter)
            printf(" | '%s -%c'", command->name, listed.letter);
        printf(") words='%s'%s ;;\n", listed.words, takes_path(listed.option) ? " files=1" : "");
    }
    printf("    '%s '*)\n        if [[ $word == -* ]]; then words='", command->name);
    for (size_t i = 0; list_option(command, i, &listed); i++) {
        printf(" --%s", listed.option->name);
        if (listed.is_key && !listed.option->value)
            printf(" --no-%s", listed.option->name);
    }
    printf("'; else %s; fi ;;\n", command == &completion_command ? "words='bash zsh'" : "files=1");
}

static void print_bash(const Command *const *commands)
{
    puts("# Completion of sprc for bash, made by: sprc completion bash\n"
         "_sprc() {\n"
         "    local word=$2 before=$3 words= files=\n"
         "    [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    case \"${COMP_WORDS[1]} $before\" in");
    for (const Command *const *command = commands; *command; command++)
        print_bash_cases(*command);
    printf("    esac\n    ((COMP_CWORD > 1)) || files= words='--help --version");
    for (const Command *const *command = commands; *command; command++)
        printf(" %s", (*command)->name);
    puts("'\n"
         "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
         "    if [[ $files ]]; then\n"
         "        compopt -o filenames 2>/dev/null\n"
         "        while IFS= read -r files; do COMPREPLY+=(\"$files\"); done < <(compgen -f -- "
         "\"$word\")\n"
         "        ((${#COMPREPLY[@]})) || compopt -o default 2>/dev/null\n"
         "    fi\n"
         "    return 0\n"
         "}\n"
         "complete -F _sprc sprc");
}

/* The first line of some text, for use between single quotes. */
static void print_zsh_text(const char *text)
{
    for (; *text && *text != '\n'; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf("%s%c", strchr("[]:\\", *text) ? "\\" : "", *text);
    }
}

static void print_zsh_option(const ListedOption *listed, const char *start, const char *name,
                             const char *joint)
{
    const SprcOption *option = listed->option;
    printf("            '*%s%s%s[", start, name, option->value ? joint : "");
    print_zsh_text(option->help);
    putchar(']');
    if (option->value && takes_path(option))
        printf(":%s:{compadd -- %s; _files}", option->name, listed->words);
    else if (option->value)
        printf(*listed->words ? ":%s:(%s)" : ":%s: %s", option->name, listed->words);
    puts("' \\");
}

static void print_zsh_case(const Command *command)
{
    printf("    %s)\n        _arguments -S \\\n", command->name);
    ListedOption listed;
    for (size_t i = 0; list_option(command, i, &listed); i++) {
        print_zsh_option(&listed, "--", listed.option->name, "=");
        if (listed.letter)
            print_zsh_option(&listed, "-", (char[]){listed.letter, 0}, "+");
        if (listed.is_key && !listed.option->value)
            print_zsh_option(&listed, "--no-", listed.option->name, "");
    }
    printf("            '%s' ;;\n",
           command == &completion_command ? ":shell:(bash zsh)" : "*:file:_files");
}

static void print_zsh(const Command *const *commands)
{
    puts("#compdef sprc\n"
         "# Completion of sprc for zsh, made by: sprc completion zsh\n"
         "if ((CURRENT == 2)); then\n"
         "    local -a choices=(--help --version");
    for (const Command *const *command = commands; *command; command++) {
        printf("        '%s:", (*command)->name);
        print_zsh_text((*command)->purpose);
        puts("'");
    }
    puts("    )\n    _describe command choices\n    return\nfi\n"
         "shift words\n((CURRENT--))\ncase $words[1] in");
    for (const Command *const *command = commands; *command; command++)
        print_zsh_case(*command);
    puts("esac");
}

static int run(Sprc *sprc, const Arguments *arguments)
{
    (void)sprc;
    const char *shell = arguments->operands[0];
    if (strcmp(shell, "bash") == 0)
        print_bash(arguments->commands);
    else if (strcmp(shell, "zsh") == 0)
        print_zsh(arguments->commands);
    else
        return usage_error(&completion_command, NULL, "there is no completion for \"%s\"", shell);
    return print_result("");
}

const Command completion_command = {
    .name = "completion",
    .synopsis = "bash|zsh",
    .purpose = "Prints a script with which the shell completes sprc's words.",
    .least_operands = 1,
    .most_operands = 1,
    .run = run};
