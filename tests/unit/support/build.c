/* Compiling through the public library, and looking at what came of it. */
#include "test.h"

#include <stdlib.h>

const char *const format_names[FORMAT_COUNT] = {"spans", "indexed", "mask", "xor", "code"};

static void release_sprc(void *sprc)
{
    sprc_free(sprc);
}

static void release_arena(void *arena)
{
    arena_clear(arena);
    free(arena);
}

static void release_json(void *json)
{
    cJSON_Delete(json);
}

Sprc *new_sprc(void)
{
    Sprc *sprc = *arena_add_cleanup(&test_arena, release_sprc) = sprc_new();
    ck_assert_ptr_nonnull(sprc);
    return sprc;
}

Work *new_work(void)
{
    Work *work = NEW(Work, 1);
    work->arena = &test_arena;
    work->scratch = *arena_add_cleanup(&test_arena, release_arena) = calloc(1, sizeof(Arena));
    return work;
}

static const char *double_quoted(const char *json)
{
    char *copy = text("%s", json);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    return copy;
}

void save_spec(const char *spec)
{
    save_text("spec.json", double_quoted(spec));
}

const char *one_sprite(const char *keys)
{
    return text("{%s%s'sprites': {'a': {'image': 'a.png'}}}", keys, *keys ? ", " : "");
}

static const char *or_nothing(const char *words)
{
    return words ? words : "";
}

const char *diagnostics(const Sprc *sprc)
{
    Buffer out = {.arena = &test_arena};
    const SprcDiagnostic *one;
    for (size_t i = 0; (one = sprc_diagnostic(sprc, i)); i++)
        buffer_printf(&out, "%s: %s: %s; %s\n", or_nothing(one->file), or_nothing(one->place),
                      one->message, or_nothing(one->hint));
    return buffer_string(&out);
}

bool write_outputs(Sprc *sprc, const char *first, const char *second)
{
    const char *const paths[] = {first, second};
    return sprc_write(sprc, &(SprcOutputs){.paths = paths, .count = second ? 2 : 1});
}

static bool compile(Sprc *sprc, const char *spec)
{
    save_spec(spec);
    return sprc_compile(sprc, (const char *[]){"spec.json"}, 1);
}

const Built *build(const char *spec)
{
    Built *built = NEW(Built, 1);
    built->sprc = new_sprc();
    const bool done = compile(built->sprc, spec) && write_outputs(built->sprc, "bank.spr", NULL);
    ck_assert_msg(done, "%.1500s", diagnostics(built->sprc));
    built->file = load("bank.spr");
    built->bank = bank_open(new_work(), "bank.spr", built->file);
    ck_assert_ptr_nonnull(built->bank);
    return built;
}

const char *refusal(const char *spec)
{
    Sprc *sprc = new_sprc();
    ck_assert_msg(!compile(sprc, spec), "it was accepted: %.1500s", spec);
    ck_assert_uint_gt(sprc_diagnostic_count(sprc), 0);
    return diagnostics(sprc);
}

static const cJSON *parsed(const char *json)
{
    const cJSON *root = *arena_add_cleanup(&test_arena, release_json) = cJSON_Parse(json);
    ck_assert_msg(root, "not JSON: %.1500s", json);
    return root;
}

const cJSON *info_at(const Built *built, const char *path)
{
    const cJSON *node = parsed(sprc_info(built->sprc, true));
    for (char *key = strtok(text("%s", path), "."); key; key = strtok(NULL, "."))
        node = cJSON_IsArray(node) ? cJSON_GetArrayItem(node, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(node, key);
    ck_assert_msg(node, "info has no %s", path);
    return node;
}

void assert_info(const Built *built, const char *path, const char *expected)
{
    const cJSON *node = info_at(built, path);
    const char *shown = *arena_add_cleanup(&test_arena, free) = cJSON_PrintUnformatted(node);
    ck_assert_msg(cJSON_Compare(node, parsed(double_quoted(expected)), true), "%s is %s, not %s",
                  path, shown, expected);
}
