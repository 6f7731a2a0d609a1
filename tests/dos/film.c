/*
 * Loaded into DOSBox with LD_PRELOAD, this appends its window to FILM.BIN whenever pixels change:
 * the height, and then 320 RGB pixels for each row. So a test sees what the emulated card shows.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 320 };

/* How two of SDL 1.2's structures begin. Its headers would be one more package to install. */
typedef struct PixelFormat {
    void *palette;
    uint8_t bits, bytes;
} PixelFormat;

typedef struct Surface {
    uint32_t flags;
    const PixelFormat *format;
    int width, height;
    uint16_t pitch;
    const uint8_t *pixels;
} Surface;

void SDL_GetRGB(uint32_t pixel, const PixelFormat *format, uint8_t *red, uint8_t *green,
                uint8_t *blue);
void SDL_UpdateRects(const Surface *window, int count, const void *rects);

void SDL_UpdateRects(const Surface *window, int count, const void *rects)
{
    const size_t stride = (size_t)(window->width / COLUMNS) * window->format->bytes;
    FILE *film = fopen("FILM.BIN", "ab");
    (void)count;
    (void)rects;
    if (!film)
        abort();
    (void)fwrite(&window->height, sizeof window->height, 1, film);
    for (size_t y = 0; y < (size_t)window->height; y++) {
        for (size_t x = 0; x < COLUMNS; x++) {
            uint32_t pixel = 0;
            uint8_t rgb[3];
            memcpy(&pixel, window->pixels + y * window->pitch + x * stride, window->format->bytes);
            SDL_GetRGB(pixel, window->format, rgb, rgb + 1, rgb + 2);
            (void)fwrite(rgb, sizeof rgb, 1, film);
        }
    }
    if (fclose(film) != 0)
        abort();
}
