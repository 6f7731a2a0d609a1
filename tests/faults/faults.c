/* faults KIND COMMAND...: runs sprc again and again, with a fault at each of its chances in turn.
 *
 * The command writes into out/, where some of its outputs exist and some don't. After each run,
 * that folder is as it was and the message names the fault, or it is as a sound run leaves it.
 * After SIGKILL, each output is one or the other, and the next run clears up.
 */
#include "inject.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

enum { UNSTRUCK = 64, SIGNALLED = 65, KILLED = 66, LONGEST_PATH = 300, MOST_OUTPUTS = 200 };

static const struct {
    const char *name, *message;
} kinds[FAULT_COUNT] = {{"memory", "out of memory"},
                        {"disk", "No space left"},
                        {"folder", "Permission denied"},
                        {"size", "too large"},
                        {"rename", "busy"},
                        {"signal", ""},
                        {"kill", ""},
                        {"stop", ""}};

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
int __real_main(int argc, char **argv);

static long nth, pauses;
static bool forced;
static char said[4096];

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "at chance %ld: %s\n%s", nth, what, said);
        exit(EXIT_FAILURE);
    }
}

static uLong digest_of_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    require(file, path);
    Bytef bytes[4096];
    uLong sum = crc32(0, (const Bytef *)path, (uInt)strlen(path));
    for (size_t got = sizeof bytes; got == sizeof bytes;) {
        got = fread(bytes, 1, sizeof bytes, file);
        sum = crc32(sum, bytes, (uInt)got);
    }
    fclose(file);
    return sum;
}

typedef enum Change { LEAVE, EMPTY, AGE } Change;

/* Returns a digest of out/ after the change. To age it is to lose each third file, and to give the
 * rest other contents if the command has --force. Without that, it has to recognise them. */
static uLong visit_outputs(Change change)
{
    struct dirent **entries = NULL;
    const int count = scandir("out", &entries, NULL, alphasort);
    require(count >= 0, "can't list out/");
    uLong sum = 0;
    for (int i = 0; i < count; i++) {
        char path[LONGEST_PATH];
        snprintf(path, sizeof path, "out/%s", entries[i]->d_name);
        free(entries[i]);
        if (strcmp(path, "out/.") == 0 || strcmp(path, "out/..") == 0)
            continue;
        if (change == EMPTY || (change == AGE && i % 3 == 0))
            require(unlink(path) == 0, path);
        else if (change == LEAVE || !forced || truncate(path, 1) == 0)
            sum += digest_of_file(path);
    }
    free((void *)entries);
    return sum;
}

typedef struct Output {
    char path[LONGEST_PATH];
    uLong fresh, old;
} Output;

static Output outputs[MOST_OUTPUTS];
static size_t output_count;

static uLong digest_if_there(const char *path)
{
    return access(path, F_OK) == 0 ? digest_of_file(path) : 0;
}

static void note_fresh_outputs(void)
{
    DIR *folder = opendir("out");
    require(folder, "can't list out/");
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        require(output_count < MOST_OUTPUTS, "too many outputs");
        Output *output = &outputs[output_count++];
        snprintf(output->path, sizeof output->path, "out/%s", entry->d_name);
        output->fresh = digest_of_file(output->path);
    }
    closedir(folder);
}

static uLong age_outputs(void)
{
    const uLong sum = visit_outputs(AGE);
    for (size_t i = 0; i < output_count; i++)
        outputs[i].old = digest_if_there(outputs[i].path);
    return sum;
}

static void require_each_old_or_fresh(void)
{
    for (size_t i = 0; i < output_count; i++) {
        const uLong now = digest_if_there(outputs[i].path);
        require(now == outputs[i].old || now == outputs[i].fresh, outputs[i].path);
    }
}

static int divert(int stream, const char *path)
{
    const int before = dup(stream), file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    require(before >= 0 && file >= 0 && dup2(file, stream) >= 0 && close(file) == 0, path);
    return before;
}

/* Returns the program's status, or UNSTRUCK if it ended well before the fault came. */
static int run_here(Fault fault, int argc, char **argv)
{
    const int out = divert(STDOUT_FILENO, "stdout"), err = divert(STDERR_FILENO, "stderr");
    optind = 0; /* getopt starts afresh */
    inject_arm(fault, nth);
    const int status = __real_main(argc, argv);
    const bool struck = inject_disarm();
    fflush(stdout);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    close(out);
    close(err);
    return struck || status ? status : UNSTRUCK;
}

static int run_apart(Fault fault, int argc, char **argv)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(run_here(fault, argc, argv));
    int status = 0;
    require(child > 0 && waitpid(child, &status, WUNTRACED) == child, "can't run it");
    if (WIFSTOPPED(status)) {
        pauses++;
        const int other = run_here(FAULT_COUNT, argc, argv);
        require(kill(child, SIGCONT) == 0 && waitpid(child, &status, 0) == child, "can't go on");
        require(other == 0 || other == UNSTRUCK, "the other run failed");
        require(WIFEXITED(status) && WEXITSTATUS(status) == 0, "the other run harmed it");
    }
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    require(WTERMSIG(status) == (fault == FAULT_KILL ? SIGKILL : SIGTERM), "it crashed");
    return fault == FAULT_KILL ? KILLED : SIGNALLED;
}

/* Runs share this process where they can, so that a sanitizer sees all their leaks at its end. */
static int run(Fault fault, int argc, char **argv)
{
    const bool apart =
        fault == FAULT_SIGNAL || fault == FAULT_KILL || fault == FAULT_STOP || fault == FAULT_SIZE;
    const int status = (apart ? run_apart : run_here)(fault, argc, argv);
    FILE *file = fopen("stderr", "rb");
    require(file, "can't read what it said");
    said[fread(said, 1, sizeof said - 1, file)] = 0;
    fclose(file);
    return status;
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
int __wrap_main(int argc, char **argv)
{
    Fault fault = 0;
    while (fault < FAULT_COUNT && (argc < 3 || strcmp(argv[1], kinds[fault].name) != 0))
        fault++;
    require(fault < FAULT_COUNT, "usage: faults KIND COMMAND...");
    forced = strcmp(argv[argc - 1], "--force") == 0;
    visit_outputs(EMPTY);
    require(run(FAULT_COUNT, argc - 1, argv + 1) == 0, "it fails with no fault");
    const uLong fresh = visit_outputs(LEAVE), printed = digest_of_file("stdout");
    note_fresh_outputs();
    uLong old = age_outputs();
    long stopped = 0;
    for (int status = 0; status != UNSTRUCK;) {
        nth++;
        status = run(fault, argc - 1, argv + 1);
        if (status == KILLED) {
            require_each_old_or_fresh();
            const int next = run(FAULT_COUNT, argc - 1, argv + 1);
            require(next == 0 || next == UNSTRUCK, "the next run failed");
        }
        const uLong now = visit_outputs(LEAVE);
        if (status == 0 || status == KILLED || status == UNSTRUCK) {
            require(now == fresh && digest_of_file("stdout") == printed, "it went on, wrongly");
        } else if (status == SIGNALLED) {
            require(now == fresh || now == old, "the signal left a mixture");
        } else {
            require(now == old, "it failed, but changed out/");
            require(strstr(said, kinds[fault].message), "it blames something else");
        }
        stopped += status != 0 && status != UNSTRUCK;
        if (now == fresh)
            old = age_outputs();
    }
    stopped += pauses;
    require(stopped > 0, "no fault stopped it");
    printf("%ld of %ld faults stopped it\n", stopped, nth - 1);
    return EXIT_SUCCESS;
}
