/*
 * A bank as a NASM include: the bytes of the .spr file, with a label on each block. It needs no
 * relocation, so it suits every object format, and spr_open_blob takes it as it is.
 */
#include "write/write.h"

static void add_bytes(Buffer *out, const uint8_t *from, const uint8_t *to)
{
    list_bytes(out, (Bytes){from, (size_t)(to - from)}, "    db ", "\r\n");
}

void render_assembler(const Rendering *rendering, const char *path)
{
    const Listing *listing = rendering->listing;
    const Bank *bank = listing->bank;
    Buffer out = {.arena = rendering->work->arena};
    buffer_printf(&out,
                  "; " GENERATED_BY ". Change the art and build again; edits here are lost.\r\n\r\n"
                  "%%define %s_LAYOUT_ID 0x%08X\r\n%%define %s_PALETTE_ID 0x%08X\r\n",
                  listing->upper, bank->layout_id, listing->upper, bank->palette_id);
    for (size_t i = 0; i < listing->constants.count; i++) {
        const Constant *constant = &listing->constants.items[i];
        if (constant->heading)
            buffer_printf(&out, "\r\n; %s\r\n", constant->heading);
        list_constant(&out, "%define ", constant);
    }
    buffer_printf(&out, "\r\n%s_blob:\r\n", listing->prefix);
    const uint8_t *done = bank->file.data;
    for (size_t i = 0; i < listing->blocks.count; i++) {
        const NamedBlock *block = &listing->blocks.items[i];
        add_bytes(&out, done, block->bytes.data);
        done = block->bytes.data;
        buffer_printf(&out, "%s:\r\n", block->name);
    }
    add_bytes(&out, done, bank->file.data + bank->file.size);
    rendering_add(rendering, path, buffer_bytes(&out));
}
