/*
 * The host's half of the test. It plays the script on the blitter's model of the screen, and
 * compares each frame with the shot that tests/dos/guest/camera.asm took in DOS, on standard input.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cast.h"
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

static int is_mode_x(void)
{
    return strcmp(MODE, "modex") == 0;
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
    int flash, flip, broken_wall, scrolled_left, scrolled_up, behind_scenery;
    int black, reddened, rippled, panel_changes, scored, began_again;
    char story[16]; /* T for the title, each level's initial, and + or - as it was won or lost */
} seen;

static void note_in_story(int letter)
{
    const size_t length = strlen(seen.story);
    if (length + 1 < sizeof seen.story && (!length || seen.story[length - 1] != letter))
        seen.story[length] = (char)letter;
}

/* The title's own bank, loaded and drawn whole. */
static int is_title(const SprByte *pixels)
{
    static SprByte planes[PIXELS], title[PIXELS];
    if (!title[0]) {
        SprBank vga = SPR_ANY_VGA_BANK, modex = SPR_ANY_MODEX_BANK,
                *bank = is_mode_x() ? &modex : &vga;
        SprSurface rows, page;
        spr_surface(&rows, title, VIEW_WIDTH, SCREEN_HEIGHT, VIEW_WIDTH);
        spr_modex_model(&page, planes, VIEW_WIDTH, SCREEN_HEIGHT, VIEW_WIDTH / PLANES);
        require(spr_load_file(bank, "TITLE.SPR") == SPR_OK &&
                    spr_draw(is_mode_x() ? &page : &rows, bank, 0, 0, 0, 0) == SPR_OK,
                "the title does not draw");
        if (is_mode_x())
            spr_copy(&rows, &page);
        spr_unload(bank);
    }
    return memcmp(pixels, title, PIXELS) == 0;
}

static int has_broken_wall(void)
{
    SprLayer whole;
    const SprLayer *walls = spr_scene_layer(&scene, 1);
    require(spr_find_layer(&whole, &level, "walls") == SPR_OK, "the map has no walls");
    return memcmp(spr_layer_row(walls, 0), spr_layer_row(&whole, 0),
                  (size_t)level.columns * (size_t)level.rows) != 0;
}

static void note_what_happens(void)
{
    static SprPoint camera;
    const SprLayer *front = spr_scene_layer(&scene, 2);
    for (const SprObject *object = objects; object < objects + MOST_OBJECTS; object++) {
        seen.flash |= object->live && object->pose.look;
        seen.flip |= object->live && object->pose.flip;
    }
    seen.behind_scenery |= front->flags & SPR_LAYER_FRONT &&
                           spr_cell(front, (int)objects->at.x / TILE, (int)objects->at.y / TILE);
    note_in_story(!ending ? *spr_name_text(level.bank, level.name) : life ? '+' : '-');
    seen.began_again |= seen.broken_wall && strstr(seen.story, "+Tm") && !has_broken_wall();
    seen.broken_wall |= has_broken_wall();
    seen.scored |= score > 0;
    seen.scrolled_left |= scene.camera.x < camera.x;
    seen.scrolled_up |= scene.camera.y < camera.y;
    camera = scene.camera;
}

static void note_what_shows(const SprByte *pixels, const SprByte (*dac)[3])
{
    enum { WHITE = CAST_COLOUR_FLASH, WATER = CAST_COLOUR_RIPPLE };
    enum { PANEL = VIEW_WIDTH * VIEW_HEIGHT };
    static SprByte panel[PIXELS - PANEL];
    static int ripple;
    seen.black += dac[WHITE][0] == 0;
    seen.reddened |= dac[WHITE][0] > dac[WHITE][1];
    if (dac[WHITE][1] == 63) {
        seen.rippled |= ripple && ripple != dac[WATER][1] && memchr(pixels, WATER, PIXELS);
        ripple = dac[WATER][1];
    }
    seen.panel_changes += memcmp(panel, pixels + PANEL, sizeof panel) != 0;
    memcpy(panel, pixels + PANEL, sizeof panel);
}

/* Compares the next shot with this picture. */
static void compare_shot(const SprByte *host, const SprByte *host_dac)
{
    static SprByte dos[PIXELS];
    SprByte dac[sizeof spr_vga_dac];
    SprData rgb = NULL;
    read_shot(dac, sizeof dac);
    (is_mode_x() ? read_mode_x : read_mode_13h)(dos);
    for (int at = 0; at < PIXELS; at++) {
        if (dos[at] != host[at])
            (void)fprintf(stderr, "pixel %d,%d is %d in DOS and %d on the host\n", at % VIEW_WIDTH,
                          at / VIEW_WIDTH, dos[at], host[at]);
        require(dos[at] == host[at], "the pictures differ");
    }
    require(memcmp(dac, host_dac, (size_t)spr_colours(&cast, &rgb) * 3) == 0,
            "the palettes differ");
}

void frame_shown(void)
{
    static SprByte host[PIXELS], last[PIXELS], last_dac[sizeof spr_vga_dac];
    static const SprBank *last_bank;
    if (is_mode_x())
        spr_modex_shown(host);
    else
        memcpy(host, mode_13h.pixels, PIXELS);
    /* The title and each level set the mode, at which the camera takes the last frame again. */
    const SprBank *bank = is_title(host) ? NULL : level.bank;
    if (bank != last_bank)
        compare_shot(last, last_dac);
    compare_shot(host, spr_vga_dac);
    last_bank = bank;
    memcpy(last, host, PIXELS);
    memcpy(last_dac, spr_vga_dac, sizeof last_dac);

    if (bank)
        note_what_happens();
    else
        note_in_story('T');
    note_what_shows(host, (const SprByte(*)[3])spr_vga_dac);
    frames++;
}

void pc_print(const char *line)
{
    require(0, line);
}

int main(void)
{
    spr_vga_open(&mode_13h); /* to learn where the model's pixels are */
    require(chdir(BANKS) == 0, "the host's banks are missing");
    require(game_main() == 0 && frames == SCRIPT_FRAMES, "the game ended early");
    require(seen.scored, "nothing was killed");
    require(strcmp(seen.story, "Tm+v+Tm-T") == 0, "it did not win both levels, and then lose one");
    require(seen.began_again, "the walls stayed broken");
    require(seen.behind_scenery, "the knight went behind nothing");
    require(seen.flash && seen.flip, "nothing flashed, or nothing turned");
    require(seen.broken_wall, "no wall broke");
    require(seen.scrolled_left && seen.scrolled_up, "the map did not scroll both ways");
    require(seen.black && seen.reddened, "the screen did not fade both from black and to red");
    require(seen.rippled, "the river stood still");
    require(seen.panel_changes > 2, "the panel did not follow the score");
    return 0;
}
