/* Every frame as a PNG, drawn by the blitter. */
#include "check/canvas.h"
#include "write/files/png_out.h"
#include "write/write.h"

typedef struct Unpacking {
    const Bank *bank;
    const char *folder;
    OutputFile *files;
} Unpacking;

static void unpack_frame(Work *work, size_t index, void *shared)
{
    const Unpacking *job = shared;
    const Bank *bank = job->bank;
    const BankSprite sprite = bank_sprite_of(bank, (uint32_t)index);
    const Picture picture = drawn_picture(work, bank, (uint32_t)index, 0);
    if (picture.pixels)
        job->files[index] = (OutputFile){
            .path = arena_printf(work->arena, "%s/%s_%zu.png", job->folder, sprite.name,
                                 index - sprite.first_frame),
            .bytes = png_of_picture(work, &picture, &bank->palette, bank->transparent)};
}

bool render_frames(Work *work, const Bank *bank, const char *folder, OutputFiles *files)
{
    files->items = ARENA_NEW(work->arena, OutputFile, bank->frame_count);
    files->count = files->capacity = bank->frame_count;
    if (!work_parallel(work, bank->frame_count, unpack_frame,
                       &(Unpacking){bank, folder, files->items}))
        return false;
    /* Frames that a sprite no longer has. */
    for (uint32_t s = 0; s < bank->sprite_count; s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        add_stale_series(work->arena, files, ROLE_BY_ENDING,
                         arena_printf(work->arena, "%s/%s", folder, sprite.name),
                         sprite.frame_count, ".png");
    }
    return true;
}
