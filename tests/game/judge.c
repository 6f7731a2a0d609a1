/*
 * The host's half of the test. It plays the script on the blitter's model of the screen, and
 * compares each frame with the shot that tests/dos/guest/camera.asm took in DOS, on standard input.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game.h"
#include "screen.h"
#include "script.h"
#include "sprmodex.h"

enum { PIXELS = VIEW_WIDTH * SCREEN_HEIGHT, PLANES = 4, PLANE_BYTES = 0x10000 };

int game_main(void);

static SprSurface mode_13h;
static int frames;

static void require(int condition, const char *complaint)
{
    if (!condition) {
        (void)fprintf(stderr, "frame %d: %s\n", frames, complaint);
        exit(EXIT_FAILURE);
    }
}

static void read_shot(void *to, size_t bytes)
{
    require(fread(to, bytes, 1, stdin) == 1, "DOS took no shot");
}

static void read_mode_13h(SprByte *shown)
{
    static SprByte memory[PLANE_BYTES];
    read_shot(memory, sizeof memory);
    memcpy(shown, memory, PIXELS);
}

/* What the CRTC's registers make of the four planes. */
static void read_mode_x(SprByte *shown)
{
    enum { START_HIGH = 12, START_LOW = 13, OFFSET = 19, PANNING = 25, REGISTERS = 27 };
    enum { OVERFLOW_BITS = 7, MAXIMUM_SCAN_LINE = 9, LINE_COMPARE = 24 };
    static SprByte planes[PLANES][PLANE_BYTES];
    SprByte registers[REGISTERS];
    read_shot(planes, sizeof planes);
    read_shot(registers, sizeof registers);
    const int start = registers[START_HIGH] << 8 | registers[START_LOW];
    const int compare = registers[LINE_COMPARE] | (registers[OVERFLOW_BITS] & 0x10) << 4 |
                        (registers[MAXIMUM_SCAN_LINE] & 0x40) << 3;
    const int split = (compare + 1) / 2, pitch = registers[OFFSET] * 2;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const int first = y < split ? (start + y * pitch) * PLANES + registers[PANNING] / 2
                                    : (y - split) * pitch * PLANES;
        for (int at = first; at < first + VIEW_WIDTH; at++)
            *shown++ = planes[at % PLANES][at / PLANES % PLANE_BYTES];
    }
}

/* Equal frames prove little unless things happen in them. */
static struct {
    int flash, flip, broken_wall, scrolled_left, scrolled_up;
    int black, reddened, rippled, panel_changes, scored, lost, began_again;
} seen;

static void note_what_happens(void)
{
    static SprPoint camera;
    for (int i = 0; i < MOST_OBJECTS; i++) {
        seen.flash |= objects[i].live && objects[i].pose.look;
        seen.flip |= objects[i].live && objects[i].pose.flip;
    }
    const int broken = memchr(tiles, BROKEN_WALL, sizeof tiles) != NULL;
    seen.broken_wall |= broken;
    seen.scored |= score > 0;
    seen.lost |= life == 0;
    seen.began_again |= seen.lost && life > 0 && !broken;
    seen.scrolled_left |= scene.camera.x < camera.x;
    seen.scrolled_up |= scene.camera.y < camera.y;
    camera = scene.camera;
}

static void note_what_shows(const SprByte *pixels, const SprByte (*dac)[3], unsigned colours)
{
    enum { WHITE = 10, PANEL = VIEW_WIDTH * VIEW_HEIGHT };
    static SprByte panel[PIXELS - PANEL];
    static int ripple;
    seen.black += dac[WHITE][0] == 0;
    seen.reddened |= dac[WHITE][0] > dac[WHITE][1];
    if (dac[WHITE][1] == 63) {
        seen.rippled |=
            ripple && ripple != dac[colours - 1][1] && memchr(pixels, (int)colours - 1, PIXELS);
        ripple = dac[colours - 1][1];
    }
    seen.panel_changes += memcmp(panel, pixels + PANEL, sizeof panel) != 0;
    memcpy(panel, pixels + PANEL, sizeof panel);
}

void frame_shown(void)
{
    static SprByte dos[PIXELS], host[PIXELS];
    SprByte dac[sizeof spr_vga_dac];
    SprData rgb = NULL;
    read_shot(dac, sizeof dac);
    if (scene.setup.pages->target == SPR_TARGET_MODEX) {
        read_mode_x(dos);
        spr_modex_shown(host);
    } else {
        read_mode_13h(dos);
        memcpy(host, mode_13h.pixels, PIXELS);
    }
    for (int at = 0; at < PIXELS; at++) {
        if (dos[at] != host[at])
            (void)fprintf(stderr, "pixel %d,%d is %d in DOS and %d on the host\n", at % VIEW_WIDTH,
                          at / VIEW_WIDTH, dos[at], host[at]);
        require(dos[at] == host[at], "the pictures differ");
    }
    require(memcmp(dac, spr_vga_dac, (size_t)spr_colours(&bank, &rgb) * 3) == 0,
            "the palettes differ");
    note_what_happens();
    note_what_shows(dos, (const SprByte(*)[3])dac, spr_colours(&bank, &rgb));
    frames++;
}

void pc_print(const char *line)
{
    require(0, line);
}

int main(void)
{
    spr_vga_open(&mode_13h); /* to learn where the model's pixels are */
    require(game_main() == 0 && frames == SCRIPT_FRAMES, "the game ended early");
    require(seen.scored, "nothing was killed");
    require(seen.began_again, "no game was lost, or its walls stayed broken");
    require(seen.flash && seen.flip, "nothing flashed, or nothing turned");
    require(seen.broken_wall, "no wall broke");
    require(seen.scrolled_left && seen.scrolled_up, "the map did not scroll both ways");
    require(seen.black && seen.reddened, "the screen did not fade both from black and to red");
    require(seen.rippled, "the river stood still");
    require(seen.panel_changes > 2, "the panel did not follow the score");
    return 0;
}
