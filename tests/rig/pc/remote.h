/* The blitter's public calls, made by driver.c inside a Machine. */
#ifndef SPRC_RIG_REMOTE_H
#define SPRC_RIG_REMOTE_H

#include "blit/core/sprblit.h"
#include "guest/mailbox.h"
#include "machine.h"

typedef struct Remote {
    Machine *machine;
    Mailbox box;
    uint32_t box_at;
} Remote;

/* Starts a build of the driver. Look at machine->fault afterwards, as after every call. */
Remote remote_start(Arena *arena, const char *path);

/* The build of the same driver for Mode X, which lies beside it. */
const char *modex_driver(Arena *arena, const char *path);

/* Makes a request of mailbox.h. machine->cost is then the call's, its arguments included. */
int remote_call(const Remote *remote, int request, int32_t a, int32_t b, int32_t c, int32_t d);

/* Gives the driver the items of its next list. */
void remote_set_items(const Remote *remote, const SprItem *items, size_t count);

/* Opens a .spr file as it is, or as if its blocks were compiled in as C. */
int remote_open(const Remote *remote, Bytes blob, bool as_blocks);

/* The linear addresses of a slot's block and of a format's kernel, in the open bank. */
uint32_t remote_block(const Remote *remote, Bytes blob, size_t slot);
uint32_t remote_kernel(const Remote *remote, unsigned id);

static inline uint8_t *remote_bytes(const Remote *remote, SprAddress address)
{
    return remote->machine->memory + linear((Address){address.offset, address.segment});
}

#endif
