/* Files, text and random numbers. */
#include "base/files.h"
#include "test.h"

#include "../../rig/random.h"

#include <dirent.h>
#include <stdio.h>

void save(const char *path, Bytes bytes)
{
    remove(path); /* some file systems wait for the disk when a file is written over */
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file, "can't make %s", path);
    const size_t written = fwrite(bytes.data, 1, bytes.size, file);
    ck_assert(fclose(file) == 0 && written == bytes.size);
}

void save_text(const char *path, const char *contents)
{
    save(path, (Bytes){(const uint8_t *)contents, strlen(contents)});
}

Bytes load(const char *path)
{
    Bytes contents = {0};
    ck_assert_msg(file_read(new_work(), &test_arena, path, (Place){0}, &contents), "no %s", path);
    return contents;
}

bool same_bytes(Bytes a, Bytes b)
{
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

int count_files(const char *folder)
{
    DIR *entries = opendir(folder);
    ck_assert_ptr_nonnull(entries);
    int count = 0;
    while (readdir(entries))
        count++;
    closedir(entries);
    return count - 2; /* . and .. */
}

void assert_contains(const char *whole, const char *part)
{
    ck_assert_msg(strstr(whole, part), "\"%s\" is not in:\n%.1500s", part, whole);
}

static uint64_t random_state;

void seed_random(int seed)
{
    random_state = random64_start(seed);
}

int random_in(int least, int most)
{
    return least + random64_below(&random_state, most - least + 1);
}
