#include "machine.h"

#include <string.h>

#define STANDARD_OUTPUT 1

#ifdef __GNUC__

/* There is no C library, so these go to DOS themselves. */

enum { DOS_OPEN = 0x3D00, DOS_READ = 0x3F00, DOS_WRITE = 0x4000 };

static int dos_call(unsigned ax, int bx, unsigned cx, const void *dx)
{
    int failed;
    __asm__ volatile("int $0x21"
                     : "+a"(ax), "=@ccc"(failed)
                     : "b"(bx), "c"(cx), "d"(dx)
                     : "memory");
    return failed ? -1 : (int)(ax & 0xFFFFU);
}

static void write(int handle, const char *text, size_t count)
{
    dos_call(DOS_WRITE, handle, count, text);
}

void video_call(unsigned ax)
{
    __asm__ volatile("int $0x10" : "+a"(ax) : : "memory", "cc");
}

int file_open(const char *name)
{
    return dos_call(DOS_OPEN, 0, 0, name);
}

/* DOS reaches only the program's own segment, so the bytes go by way of the stack. */
unsigned file_read(void *source, SprByte *to, unsigned count)
{
    SprByte piece[128];
    unsigned total = 0;
    while (total < count) {
        const unsigned wanted = count - total < sizeof piece ? count - total : sizeof piece;
        const int got = dos_call(DOS_READ, *(int *)source, wanted, piece);
        if (got <= 0)
            break;
        memcpy(to + total, piece, (size_t)got);
        total += (unsigned)got;
    }
    return total;
}

#ifdef __DJGPP__
/* A program owns the memory after its segment, and 32-bit pointers reach it. See flat/large.ld. */
#define heap_start ((SprByte *)0x30000)
#define heap_end ((SprByte *)0x60000)
#else
extern SprByte heap_start[], heap_end[]; /* from com.ld */
#endif

SprByte *memory_take(unsigned long size)
{
    static SprByte *next = heap_start;
    if (size > (unsigned long)(heap_end - next))
        return 0;
    next += size;
    return next - size;
}

#else

#include <dos.h>
#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

void video_call(unsigned ax)
{
    static union REGS registers;
#ifdef __386__
    registers.x.eax = ax;
    int386(0x10, &registers, &registers);
#else
    registers.x.ax = ax;
    int86(0x10, &registers, &registers);
#endif
}

int file_open(const char *name)
{
    return open(name, O_RDONLY);
}

unsigned file_read(void *source, SprByte SPR_FAR *to, unsigned count)
{
#ifdef __WATCOMC__
    unsigned got;
    return _dos_read(*(int *)source, to, count, &got) ? 0 : got;
#else
    const int got = read(*(int *)source, to, count);
    return got < 0 ? 0 : got;
#endif
}

SprByte SPR_FAR *memory_take(unsigned long size)
{
#ifdef SPR_FAR_DATA
    return (SprByte SPR_FAR *)halloc((long)size, 1);
#else
    return size == (size_t)size ? (SprByte *)malloc((size_t)size) : (SprByte *)0;
#endif
}

#endif

void say(const char *text)
{
    write(STANDARD_OUTPUT, text, strlen(text));
    write(STANDARD_OUTPUT, "\n", 1);
}
