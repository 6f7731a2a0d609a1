/*
 * noise OUT.PNG: five 200x180 frames of scattered colours and holes. No frame fits in one block,
 * and with their mirror images they make a bank of over 300 KB.
 */
#include "../rig/random.h"

#include <png.h>
#include <stdint.h>
#include <stdlib.h>

enum { WIDTH = 5 * 200, HEIGHT = 180, COLOURS = 200, PIXELS_A_HOLE = 24 };

int main(int argc, char **argv)
{
    static uint8_t rgba[WIDTH * HEIGHT][4];
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGBA};
    uint32_t seed = 1;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        seed = random32_next(seed);
        const uint32_t colour = (seed >> 20) % COLOURS;
        rgba[i][0] = (uint8_t)(colour % 6 * 51);
        rgba[i][1] = (uint8_t)(colour / 6 % 6 * 51);
        rgba[i][2] = (uint8_t)(colour / 36 * 51);
        rgba[i][3] = (seed >> 8) % PIXELS_A_HOLE ? UINT8_MAX : 0;
    }
    return argc == 2 && png_image_write_to_file(&image, argv[1], 0, rgba, 0, NULL) ? EXIT_SUCCESS
                                                                                   : EXIT_FAILURE;
}
