/*
 * Draws banks of code at every alignment, and says for each whether that gives what spans give.
 * ../programs.sh builds the banks. With PLANAR, it draws on the card in Mode X.
 */
#define SPANS_DATA
#define ONE_DATA
#define FOUR_DATA
#define BACKED_DATA
#define OLD_DATA
#define OLDBACK_DATA
#include "backed.h"
#include "four.h"
#include "machine.h"
#include "old.h"
#include "oldback.h"
#include "one.h"
#include "spans.h"
#include "sprio.h"
#include "sprplane.h"

enum { HEIGHT = 34, BACKDROP = 0x5A };

static SprSurface surface;

#ifdef PLANAR
enum { PITCH = 80, PLANES = 4 };

static void open_surface(void)
{
    spr_vga_open(&surface);
    SPR_OUT_WORD(0x3C4, 0x0604); /* unchains the planes */
    SPR_OUT_WORD(0x3D4, 0x0014);
    SPR_OUT_WORD(0x3D4, 0xE317);
    spr_shape_surface(&surface, SPR_ON_MODEX, SPR_PLANE_SHIFT, PITCH * PLANES, HEIGHT, PITCH);
}

/* The blitter must select the map mask for itself. */
#define DISTURB() SPR_OUT_BYTE(0x3C4, 1)
#else
enum { PITCH = 40, PLANES = 1 };

static void open_surface(void)
{
    static SprByte pixels[PITCH * HEIGHT];
    spr_surface(&surface, pixels, PITCH, HEIGHT, PITCH);
}

#undef SPR_WRITE_PLANES
#undef SPR_READ_PLANE
#define SPR_WRITE_PLANES(mask) ((void)0)
#define SPR_READ_PLANE(plane) ((void)0)
#define DISTURB() ((void)0)
#endif

/* Whether the surface still shows `kept`, which it then replaces before it is cleared. */
static int take_picture(void)
{
    static SprByte kept[PLANES * PITCH * HEIGHT];
    SprByte *next = kept;
    int plane, at, same = 1;
    for (plane = 0; plane < PLANES; plane++) {
        SPR_READ_PLANE(plane);
        SPR_WRITE_PLANES(1 << plane);
        for (at = 0; at < PITCH * HEIGHT; at++) {
            same &= *next == surface.pixels[at];
            *next++ = surface.pixels[at];
            surface.pixels[at] = BACKDROP;
        }
    }
    DISTURB();
    return same;
}

static const char *compare(SprBank *bank, const SprData SPR_FAR *blocks)
{
    static SprBank spans = SPANS_BANK;
    unsigned frame;
    int x, result = spr_open(&spans, spans_blocks);
    if (result == SPR_OK)
        result = spr_open(bank, blocks);
    take_picture();
    for (frame = 0; frame < SPANS_FRAME_COUNT && result == SPR_OK; frame++) {
        for (x = 4; x < 8 && result == SPR_OK; x++) {
            spr_draw(&surface, &spans, frame, x, 1, 0);
            if (take_picture())
                return "spans drew nothing new";
            result = spr_draw(&surface, bank, frame, x, 1, 0);
            if (result == SPR_OK && !take_picture())
                return "a different picture";
        }
    }
    return result == SPR_OK ? "the same" : result == SPR_WRONG_CODE ? "wrong code" : "an error";
}

int main(void)
{
    static SprBank one = ONE_BANK, four = FOUR_BANK, backed = BACKED_BANK;
    static SprBank old = OLD_BANK, old_backed = OLDBACK_BANK;
    const char *verdicts[5];
    int i;
    open_surface();
    verdicts[0] = compare(&one, one_blocks);
    verdicts[1] = compare(&four, four_blocks);
    verdicts[2] = compare(&backed, backed_blocks);
    verdicts[3] = compare(&old, old_blocks);
    verdicts[4] = compare(&old_backed, oldback_blocks);
#ifdef PLANAR
    spr_vga_close();
#endif
    for (i = 0; i < 5; i++)
        say(verdicts[i]);
    return 0;
}
