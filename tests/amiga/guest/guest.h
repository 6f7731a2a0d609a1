/* What the C programs share. */
#ifndef GUEST_H
#define GUEST_H

#include "spramiga.h"

#define CUSTOM(offset) (*(volatile unsigned short *)(0xDFF000L + (offset)))
#define MARK (*(volatile unsigned short *)0x1000L)
#define DUMPED ((volatile unsigned short *)0x40000L)
#define COPPER ((unsigned short *)0x41000L)
#define SAVES ((void *)0x50000L)
#define PAGE ((unsigned long *)0x60000L)
#define LISTS ((void *)0x78000L)

enum { ORDER_START = 1, ORDER_STOP, ORDER_DONE, ORDER_SHOOT, ORDER_DUMP };
enum { VPOSR = 0x04, VHPOSR = 0x06, COP1LC = 0x80, COPJMP1 = 0x88, DIWSTRT = 0x8E, DMACON = 0x96 };
enum { BPL1PT = 0xE0, BPLCON0 = 0x100, BPLCON2 = 0x104, BPL1MOD = 0x108, BPLCON4 = 0x10C };
enum { WIDTH = 320, HEIGHT = 256, PITCH = WIDTH / 8 };

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Ends the program if a condition is false. The dump then has its line, and a case's number. */
#define CHECK(condition, number) ((condition) ? (void)0 : finish(__LINE__, number))

void finish(unsigned line, unsigned number);
void shoot(void);
void open_display(SprSchedule *schedule, unsigned planes);

/* Below the picture, writes the copper list with the sprites that were put. */
void show(SprSchedule *schedule, unsigned planes);

void check_marks(void);
void check_events(void);

#endif
