/* Keys, mouse and clock, as the game's Input. */
#ifdef __DJGPP__
#undef __STRICT_ANSI__ /* with which its headers hide all that is particular to DOS */
#include <dpmi.h>
#endif

#include "sprblit.h" /* first: it stands in for what bcc lacks */

#include <dos.h>
#include <string.h>
#include <unistd.h>

#include "ibmpc.h"
#include "keyboard.h"

/* clang-format off */
enum {
    SCAN_ESC = 1, SCAN_W = 17, SCAN_ENTER = 28, SCAN_A = 30, SCAN_S = 31, SCAN_D = 32,
    SCAN_SPACE = 57, SCAN_UP = 72, SCAN_LEFT = 75, SCAN_RIGHT = 77, SCAN_DOWN = 80
};
/* clang-format on */
enum { DOS = 0x21, DOS_TIME = 0x2C00, STANDARD_OUTPUT = 1 };
enum { MOUSE = 0x33, MOUSE_RESET = 0, MOUSE_BUTTONS = 3, MOUSE_MOTION = 11 };
enum { LEFT_BUTTON = 1, RIGHT_BUTTON = 2, AIM_SPEED = 3 };

#ifdef __DJGPP__
#define WORDS registers.w
#else
#define WORDS registers.x
#endif

static union REGS registers;
static int has_mouse;

static void call(int number, unsigned function)
{
    WORDS.ax = function;
    int86(number, &registers, &registers);
}

/* Hundredths of a second into the minute. */
static int read_clock(void)
{
    call(DOS, DOS_TIME);
    return registers.h.dh * 100 + registers.h.dl;
}

static int clock_before;

/*
 * The retrace paces a fast machine. A slow one falls behind the clock, and then takes more steps a
 * frame. The clock moves only 18 times a second, so the debt is paid off gradually.
 */
static int steps_due(void)
{
    enum { MINUTE = 6000, STEP = 100, GRACE = 6 * STEP, MOST_OWED = 5 * GRACE };
    static int owed; /* in hundredths of a step */
    const int now = read_clock();
    const int elapsed = (now - clock_before + MINUTE) % MINUTE;
    int steps;
    clock_before = now;
    owed += elapsed < 100 ? elapsed * STEPS_A_SECOND : 0;
    if (owed > MOST_OWED)
        owed = MOST_OWED;
    steps = 1 + owed / GRACE;
    owed = owed > steps * STEP ? owed - steps * STEP : 0;
    return steps;
}

/* With no driver, the PC's own BIOS and an early DOS leave the mouse's vector null. */
static int mouse_is_safe_to_call(void)
{
#if defined(__BCC__)
    return __getvect(MOUSE) != 0;
#elif defined(__DJGPP__)
    __dpmi_raddr vector;
    __dpmi_get_real_mode_interrupt_vector(MOUSE, &vector);
    return vector.segment != 0;
#else
    return _dos_getvect(MOUSE) != 0;
#endif
}

void pc_open(void)
{
    if (mouse_is_safe_to_call()) {
        call(MOUSE, MOUSE_RESET);
        has_mouse = WORDS.ax != 0;
    }
    clock_before = read_clock();
    keyboard_open();
}

void pc_close(void)
{
    keyboard_close();
}

static void read_mouse(Input *input)
{
    call(MOUSE, MOUSE_MOTION);
    input->aim_x += (short)WORDS.cx;
    input->aim_y += (short)WORDS.dx;
    call(MOUSE, MOUSE_BUTTONS);
    if (WORDS.bx & LEFT_BUTTON)
        input->keys |= KEY_FIRE;
    if (WORDS.bx & RIGHT_BUTTON)
        input->keys |= KEY_SWORD;
}

static unsigned key(int scan_code, unsigned meaning)
{
    return keyboard_held(scan_code) ? meaning : 0;
}

void pc_read(Input *input)
{
    input->steps = steps_due();
    input->keys = key(SCAN_A, KEY_LEFT) | key(SCAN_D, KEY_RIGHT) | key(SCAN_W, KEY_UP) |
                  key(SCAN_S, KEY_DOWN) | key(SCAN_SPACE, KEY_SWORD) | key(SCAN_ENTER, KEY_FIRE) |
                  key(SCAN_ESC, KEY_QUIT);
    input->aim_x =
        (keyboard_held(SCAN_RIGHT) - keyboard_held(SCAN_LEFT)) * AIM_SPEED * input->steps;
    input->aim_y = (keyboard_held(SCAN_DOWN) - keyboard_held(SCAN_UP)) * AIM_SPEED * input->steps;
    if (has_mouse)
        read_mouse(input);
}

void pc_print(const char *line)
{
    write(STANDARD_OUTPUT, line, strlen(line));
    write(STANDARD_OUTPUT, "\r\n", 2);
}
