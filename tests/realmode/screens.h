/* A 16-bit driver's screen and the host's, on which a test makes the same calls. */
#ifndef SPRC_REALMODE_SCREENS_H
#define SPRC_REALMODE_SCREENS_H

#include "blit/pc/sprmodex.h"
#include "random_bank.h"
#include "remote.h"
#include "runner.h"

enum { GUARD = 0x1000, WATCHED = SEGMENT_BYTES + 2 * GUARD };
enum { DRIVERS = COUNT_OF(((const char *[]){DRIVER_PATHS})) };

extern bool modex, for_386;
extern Remote remote;

/* The host's side: the same bank, and a copy of the video segment with some of its neighbours. */
extern SprBank bank;
extern HostSurface host;
extern SprSurface *const surface;
extern uint8_t expected[WATCHED];
extern SprSurface pages[3]; /* in the host's model of Mode X */

int call(int request, int32_t a, int32_t b, int32_t c, int32_t d);
uint8_t *watched(void);
void open_modex(int lines, int count, int width, int height, int result);

/* The drivers for Mode X are numbered after the others, and then all come again on a 386. */
void start(int driver);

bool screens_agree(void);

/* The host can't run code, so it runs it through the compiler's own interpreter. */
void open_on_host(Bytes blob);

void take_offscreen(int32_t width, int32_t height);
void release_offscreen(void);
void random_surface(void);
int32_t random_position(int32_t low, int32_t high);

#endif
