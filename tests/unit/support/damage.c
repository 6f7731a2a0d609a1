/* Cutting and damaging a file of art or a bank. */
#include "read_art.h"
#include "test.h"

void assert_cuts_are_refused(const char *path, const char *spec)
{
    const Bytes whole = load(path);
    for (size_t size = 0; size < whole.size; size += (size_t)random_in(1, 5)) {
        save(path, (Bytes){whole.data, size});
        assert_contains(refusal(spec), path);
    }
    save(path, whole);
}

Bytes damaged_copy(Bytes whole, size_t first)
{
    static const uint8_t extremes[] = {0, 1, 2, 3, 0x7F, 0x80, 0xFF};
    uint8_t *copy = arena_copy(&test_arena, whole.data, whole.size);
    for (int left = random_in(1, 3); left; left--)
        copy[random_in((int)first, (int)whole.size - 1)] =
            random_in(0, 2) ? extremes[random_in(0, 6)] : (uint8_t)random_in(0, 255);
    return (Bytes){copy, whole.size};
}

Bytes resealed(uint8_t *file, size_t size)
{
    store_u32(file + SPR_FILE_SIZE, (int64_t)size);
    store_u32(file + SPR_FILE_CHECKSUM,
              (int64_t)spr_checksum(file + SPR_FILE_SLOTS, size - SPR_FILE_SLOTS));
    return (Bytes){file, size};
}

Bytes with_byte(Bytes file, const uint8_t *byte, int value)
{
    uint8_t *copy = arena_copy(&test_arena, file.data, file.size);
    copy[byte - file.data] = (uint8_t)value;
    return resealed(copy, file.size);
}

bool is_read_or_refused(const char *path, Bytes file)
{
    Work *work = new_work();
    save(path, file);
    const bool read = art_file_is_read(work, path);
    ck_assert(read == (work->errors == 0));
    ck_assert(read || work->problems[0].diagnostic.hint);
    return read;
}
