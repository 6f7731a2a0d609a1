/* noise PLANES OUT.PNG: a sheet of seeded noise in all the colours that so many planes can show. */
#include "../rig/random.h"

#include <png.h>
#include <stdint.h>
#include <stdlib.h>

enum { WIDTH = 400, HEIGHT = 240, LEVEL = 0x11 };

int main(int argc, char **argv)
{
    static uint8_t rgba[WIDTH * HEIGHT][4];
    if (argc != 3)
        return EXIT_FAILURE;
    const uint32_t colours = 1U << strtoul(argv[1], NULL, 10);
    uint32_t seed = 1;
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        seed = random32_next(seed);
        const uint32_t colour = (seed >> 16) % colours;
        rgba[at][0] = (uint8_t)(colour % 2 * 15 * LEVEL);
        rgba[at][1] = (uint8_t)(colour / 2 % 4 * 5 * LEVEL);
        rgba[at][2] = (uint8_t)(colour / 8 * 4 * LEVEL);
        rgba[at][3] = seed >> 30 ? UINT8_MAX : 0;
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGBA};
    return png_image_write_to_file(&image, argv[2], 0, rgba, 0, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
