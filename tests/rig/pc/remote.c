#include "remote.h"

#include "blit/core/sprbytes.h"

#include <string.h>

static uint32_t linear_of(SprAddress address)
{
    return linear((Address){address.offset, address.segment});
}

Remote remote_start(Arena *arena, const char *path)
{
    Remote remote = {.machine = machine_new(arena, read_whole(arena, path))};
    Machine *machine = remote.machine;
    while (remote.box_at < MACHINE_MEMORY - sizeof(Mailbox) &&
           memcmp(machine->memory + remote.box_at, MAILBOX_MAGIC, sizeof MAILBOX_MAGIC) != 0)
        remote.box_at++;
    machine->pause_at = remote.box_at + (uint32_t)offsetof(Mailbox, result);
    machine_run(machine);
    memcpy(&remote.box, machine->memory + remote.box_at, sizeof remote.box);
    if (remote.box.near_memory)
        remote.box.draw.segment = PROGRAM_SEGMENT;
    return remote;
}

const char *modex_driver(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    return arena_printf(arena, "%.*sX%s", (int)(name - path), path, name);
}

static void set_arguments(const Remote *remote, size_t first, int32_t a, int32_t b, int32_t c,
                          int32_t d)
{
    const int32_t values[] = {a, b, c, d};
    const size_t bytes = remote->box.int_bytes;
    uint8_t *to = remote_bytes(remote, remote->box.arguments) + first * bytes;
    for (size_t i = 0; i < COUNT_OF(values); i++)
        (bytes == 2 ? store_u16 : store_u32)(to + i * bytes, values[i]);
}

void remote_set_items(const Remote *remote, const SprItem *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        set_arguments(remote, (i + 1) * 4, (int32_t)items[i].frame, items[i].x, items[i].y,
                      (int32_t)items[i].flip);
}

int remote_call(const Remote *remote, int request, int32_t a, int32_t b, int32_t c, int32_t d)
{
    Machine *machine = remote->machine;
    set_arguments(remote, 0, a, b, c, d);
    store_u16(machine->memory + remote->box_at + offsetof(Mailbox, request), request);
    machine_run(machine);
    machine_run(machine);
    return (int)SPR_U16(machine->memory + machine->pause_at);
}

uint32_t remote_block(const Remote *remote, Bytes blob, size_t slot)
{
    const uint8_t *entry = blob.data + SPR_FILE_OFFSETS + slot * 4;
    return linear_of(remote->box.memory) + (uint32_t)SPR_U32(entry);
}

uint32_t remote_kernel(const Remote *remote, unsigned id)
{
    SprRealBank bank;
    memcpy(&bank, remote_bytes(remote, remote->box.bank), sizeof bank);
    return linear_of(bank.kernels[id]);
}

static void store_pointer(const Remote *remote, uint8_t *to, uint32_t at)
{
    const uint32_t near = at - linear_of(remote->box.memory) + remote->box.near_memory;
    if (!remote->box.near_memory)
        store_u32(to, (at >> 8) << 20 | (at & 0xFF));
    else
        (remote->box.pointer_bytes == 2 ? store_u16 : store_u32)(to, near);
}

int remote_open(const Remote *remote, Bytes blob, bool as_blocks)
{
    const size_t slots = SPR_U32(blob.data + SPR_FILE_SLOTS);
    if (blob.size > (size_t)remote->box.paragraphs * 16 || (as_blocks && slots > MAX_BLOCKS))
        return SPR_TOO_BIG;
    memcpy(remote_bytes(remote, remote->box.memory), blob.data, blob.size);
    if (!as_blocks)
        return remote_call(remote, OPEN_BLOB, (uint16_t)blob.size, (int32_t)(blob.size >> 16), 0,
                           0);
    uint8_t *table = remote_bytes(remote, remote->box.blocks);
    for (size_t slot = 0; slot < slots; slot++)
        store_pointer(remote, table + slot * remote->box.pointer_bytes,
                      remote_block(remote, blob, slot));
    return remote_call(remote, OPEN_BLOCKS, 0, 0, 0, 0);
}
