/* Timing calls in DOSBox with the PC's timer, and putting the figures into words. */
#ifndef STOPWTCH_H
#define STOPWTCH_H

#if defined(__BCC__)
/* Its library lacks these. The arguments follow the return address. */
asm("_outp: mov bx, sp\n mov dx, [bx + 2]\n mov al, [bx + 4]\n outb\n ret");
asm("_inp: mov bx, sp\n mov dx, [bx + 2]\n inb\n ret");
#elif defined(__DJGPP__)
#include "sprio.h"
#define outp SPR_OUT_BYTE
#define inp SPR_IN_BYTE
#else
#include <conio.h>
#endif

enum { TIMER = 0x40, TIMER_MODE = 0x43, LATCH = 0, COUNT_BY_ONES = 0x34, INTERRUPT_MASK = 0x21 };

/* The mean of some runs. A tick is 88 / 35 cycles, at 3,000 a millisecond. */
#define CYCLES(ticks, runs) ((ticks)*88 / (35 * (runs)))

static int result; /* the first error */
static unsigned interrupts;

static void expect(int outcome)
{
    result = result ? result : outcome;
}

static void take_timer(void)
{
    interrupts = inp(INTERRUPT_MASK) & 0xFFU;
    outp(INTERRUPT_MASK, interrupts | 1);
    outp(TIMER_MODE, COUNT_BY_ONES);
    outp(TIMER, 0);
    outp(TIMER, 0);
}

static void give_timer_back(void)
{
    outp(INTERRUPT_MASK, interrupts);
}

static unsigned timer(void)
{
    unsigned low;
    outp(TIMER_MODE, LATCH);
    low = inp(TIMER) & 0xFFU;
    return (inp(TIMER) & 0xFFU) << 8 | low;
}

/* The timer counts down, and goes round in 55 ms. No call takes that long. */
static unsigned ticks_of(int (*call)(void))
{
    const unsigned start = timer();
    expect(call());
    return (start - timer()) & 0xFFFFU;
}

static char *append(char *to, const char *text)
{
    while (*text)
        *to++ = *text++;
    return to;
}

static char *append_number(char *to, unsigned long number)
{
    if (number > 9)
        to = append_number(to, number / 10);
    *to = (char)('0' + (int)(number % 10));
    return to + 1;
}

#endif
