/* Standard output and standard error: the same bytes on every system, and UTF-8 on a terminal. */
#include "cli.h"

#include <unistd.h>

#ifdef _WIN32
#include <fcntl.h>
#include <windows.h>

static HANDLE handle_of(FILE *stream)
{
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/* isatty would say so of NUL too. */
bool is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

void prepare_streams(void)
{
    if (!is_terminal(stdout))
        _setmode(STDOUT_FILENO, _O_BINARY);
    if (!is_terminal(stderr))
        _setmode(STDERR_FILENO, _O_BINARY);
    /* Or each character would be a write of its own. There is no buffering by lines. */
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
}

bool takes_escapes(void)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stderr), &mode) &&
           SetConsoleMode(handle_of(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* A console has a code page of its own, which is the shell's too and so not ours to change. */
bool write_text(FILE *stream, const char *text, size_t size)
{
    enum { PIECE = 2048, LONGEST_TAIL = 3 };
    if (!is_terminal(stream))
        return fwrite(text, 1, size, stream) == size;
    fflush(stream);
    for (size_t taken; size; text += taken, size -= taken) {
        taken = size < PIECE ? size : PIECE;
        while (taken < size && taken < PIECE + LONGEST_TAIL && (text[taken] & 0xC0) == 0x80)
            taken++;
        WCHAR wide[PIECE + LONGEST_TAIL];
        DWORD length =
            (DWORD)MultiByteToWideChar(CP_ACP, 0, text, (int)taken, wide, PIECE + LONGEST_TAIL);
        if (!WriteConsoleW(handle_of(stream), wide, length, &length, NULL))
            return false;
    }
    return true;
}

#else

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

void prepare_streams(void)
{
}

bool takes_escapes(void)
{
    return is_terminal(stderr);
}

bool write_text(FILE *stream, const char *text, size_t size)
{
    return fwrite(text, 1, size, stream) == size;
}

#endif
