/*
 * noise OUT.PNG [xor]: a sheet of white, clear and (but for XOR) black pixels. Its top rows are
 * scattered; below them come runs, which make whole bytes of one kind.
 */
#include "../rig/random.h"

#include <png.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 300, HEIGHT = 200, SCATTERED_ROWS = 16, RUN = 6 };

int main(int argc, char **argv)
{
    static uint8_t grey_alpha[WIDTH * HEIGHT][2];
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_GA};
    const uint32_t kinds = argc > 2 && strcmp(argv[2], "xor") == 0 ? 2 : 3;
    uint32_t seed = 1, kind = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        seed = random32_next(seed);
        if (i < WIDTH * SCATTERED_ROWS || (seed >> 8) % RUN == 0)
            kind = (seed >> 20) % kinds;
        grey_alpha[i][0] = kind == 1 ? UINT8_MAX : 0;
        grey_alpha[i][1] = kind ? UINT8_MAX : 0;
    }
    return argc >= 2 && png_image_write_to_file(&image, argv[1], 0, grey_alpha, 0, NULL)
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
