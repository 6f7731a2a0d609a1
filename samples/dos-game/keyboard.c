/* Hooking an interrupt is the one thing that each compiler does in its own way. */
#ifdef __DJGPP__
#undef __STRICT_ANSI__ /* with which its headers hide all that is particular to DOS */
#endif

#include "keyboard.h"

#define KEYBOARD_INTERRUPT 9
#define KEYBOARD_DATA 0x60
/*
 * A PC or an XT holds each scan code, and takes no other, until this bit is pulsed. The port's
 * other bits belong to the speaker and the memory, so they go back as they were read.
 */
#define SYSTEM_CONTROL 0x61
#define CLEAR_KEYBOARD 0x80
#define PIC_COMMAND 0x20
#define END_OF_INTERRUPT 0x20
#define RELEASED 0x80

#ifdef __BCC__
#define volatile /* it has no such word, and keeps nothing in a register */
#endif

static volatile struct {
    char down[RELEASED], tapped[RELEASED];
} keys;

/* The 0xE0 before a grey key reads as the release of a key that no keyboard has. */
static void note(unsigned code)
{
    if (code & RELEASED)
        keys.down[code - RELEASED] = 0;
    else
        keys.down[code] = keys.tapped[code] = 1;
}

int keyboard_held(int scan_code)
{
    if (!keys.tapped[scan_code])
        return keys.down[scan_code];
    keys.tapped[scan_code] = 0;
    return 1;
}

#if defined(__BCC__)
#include <dos.h>

void on_key(void);
void keep_data_segment(void);
static long handler_before;

/* C needs SS = DS only for pointers to locals, and note() takes none. */
asm(".text");
asm("data_segment: .word 0");
asm("_keep_data_segment: seg cs");
asm("mov data_segment, ds");
asm("ret");
asm("_on_key: push ax");
asm("push bx");
asm("push cx");
asm("push dx");
asm("push ds");
asm("seg cs");
asm("mov ds, data_segment");
asm("in al, $60"); /* KEYBOARD_DATA */
asm("xor ah, ah");
asm("push ax");
asm("in al, $61"); /* SYSTEM_CONTROL */
asm("mov ah, al");
asm("or al, #$80"); /* CLEAR_KEYBOARD */
asm("out $61, al");
asm("mov al, ah");
asm("out $61, al");
asm("call _note");
asm("pop ax");
asm("mov al, #$20"); /* END_OF_INTERRUPT, to PIC_COMMAND */
asm("out $20, al");
asm("pop ds");
asm("pop dx");
asm("pop cx");
asm("pop bx");
asm("pop ax");
asm("iret");

void keyboard_open(void)
{
    keep_data_segment();
    handler_before = __getvect(KEYBOARD_INTERRUPT);
    __setvect(KEYBOARD_INTERRUPT, (long)__get_cs() << 16 | (unsigned)on_key);
}

void keyboard_close(void)
{
    __setvect(KEYBOARD_INTERRUPT, handler_before);
}

#elif defined(__DJGPP__)
#include <crt0.h>
#include <dpmi.h>
#include <go32.h>
#include <pc.h>

/* What an interrupt touches must never be paged out. */
int _crt0_startup_flags = _CRT0_FLAG_LOCK_MEMORY;

static _go32_dpmi_seginfo handler_before, handler;

static void on_key(void)
{
    const unsigned char control = inportb(SYSTEM_CONTROL);
    note(inportb(KEYBOARD_DATA));
    outportb(SYSTEM_CONTROL, control | CLEAR_KEYBOARD);
    outportb(SYSTEM_CONTROL, control);
    outportb(PIC_COMMAND, END_OF_INTERRUPT);
}

void keyboard_open(void)
{
    _go32_dpmi_get_protected_mode_interrupt_vector(KEYBOARD_INTERRUPT, &handler_before);
    handler.pm_offset = (unsigned long)on_key;
    handler.pm_selector = _go32_my_cs();
    _go32_dpmi_allocate_iret_wrapper(&handler);
    _go32_dpmi_set_protected_mode_interrupt_vector(KEYBOARD_INTERRUPT, &handler);
}

void keyboard_close(void)
{
    _go32_dpmi_set_protected_mode_interrupt_vector(KEYBOARD_INTERRUPT, &handler_before);
    _go32_dpmi_free_iret_wrapper(&handler);
}

#else /* Open Watcom. Compile with -s: a handler may run on a stack that is not the program's. */
#include <conio.h>
#include <dos.h>

static void(__interrupt __far *handler_before)(void);

static void __interrupt __far on_key(void)
{
    const unsigned control = inp(SYSTEM_CONTROL);
    note(inp(KEYBOARD_DATA));
    outp(SYSTEM_CONTROL, control | CLEAR_KEYBOARD);
    outp(SYSTEM_CONTROL, control);
    outp(PIC_COMMAND, END_OF_INTERRUPT);
}

void keyboard_open(void)
{
    handler_before = _dos_getvect(KEYBOARD_INTERRUPT);
    _dos_setvect(KEYBOARD_INTERRUPT, on_key);
}

void keyboard_close(void)
{
    _dos_setvect(KEYBOARD_INTERRUPT, handler_before);
}
#endif
