/* Builds that share a cache: they make what fresh ones do, and work only on what has changed. */
#include "test.h"

enum { CELL = 12, FRAMES = 8, MOST_FRAMES = 12 };

typedef struct Machine {
    const char *keys;
    int colours[4], colour_count;
    const char *choices[6]; /* of further keys */
} Machine;

#define PC_COLOURS                             \
    {                                          \
        0xFFFFFF, 0x55FFFF, 0xFF55FF, 0x0000AA \
    }
#define CODE "'format': 'code'"

static const Machine machines[] = {
    {"'target': 'vga'",
     PC_COLOURS,
     4,
     {CODE, CODE ", 'pitch': 256", CODE ", 'cpu': '386-real'", "'format': 'auto', 'budget': 4500",
      "'format': 'indexed', 'transparent-index': 9", "'format': 'indexed'"}},
    {"'target': 'modex'",
     PC_COLOURS,
     4,
     {CODE, CODE ", 'phases': 1", CODE ", 'cpu': '386'", "'format': 'auto'",
      "'format': 'auto', 'budget': 9000", "'format': 'mask'"}},
    {"'target': 'cga'", PC_COLOURS, 3, {"'format': 'mask'", "'phases': 2", "'phases': 1"}},
    {"'target': 'ega'", PC_COLOURS, 4, {"'format': 'mask'", "'format': 'xor'", "'phases': 2"}},
    {"'target': 'spectrum'",
     {0xFFFFFF, 0},
     2,
     {CODE, CODE ", 'phases': 2", "'format': 'auto'", "'format': 'mask'"}},
    {"'target': 'bbc'", {0xFFFFFF, 0}, 2, {"'format': 'mask'", "'phases': 4"}},
    {"'target': 'amiga'",
     PC_COLOURS,
     4,
     {"'format': 'mask'", "'format': 'hardware'", "'phases': 2"}},
    {"'target': 'c64', 'nearest': true", PC_COLOURS, 3, {"'format': 'hardware'"}},
    {"'target': 'nes', 'nearest': true",
     PC_COLOURS,
     4,
     {"'entry-height': 8", "'entry-height': 16", "'cut': 'grid'"}}};

/* For the sprite. */
static const char *const sprite_keys[] = {"'mirror': 'x'",    "'mirror': 'xy'", "'origin': [3, 5]",
                                          "'trim': false",    "'erase': false", "'clip': false",
                                          "'origin': [-1, 0]"};

/* A column of frames, a composite of two of them, and their spec. */
typedef struct Project {
    const Machine *machine;
    const char *choice, *sprite_key;
    Art sheet;
    int part_x;
    SprcCache *cache;
} Project;

static void release_cache(void *cache)
{
    sprc_cache_free(cache);
}

static int random_pixel(const Project *project)
{
    const int choice = random_in(-1, project->machine->colour_count - 1);
    return choice < 0 ? CLEAR : project->machine->colours[choice];
}

/* Its first row shows the colours in order, so that redrawing it moves no index. */
static void draw_frame(const Project *project, int frame)
{
    for (int y = 0; y < CELL; y++)
        for (int x = 0; x < CELL; x++)
            *art_at(project->sheet, x, frame * CELL + y) =
                y ? random_pixel(project)
                  : project->machine->colours[x % project->machine->colour_count];
}

static Project new_project(const Machine *machine)
{
    Project project = {machine, machine->choices[0], sprite_keys[0],
                       .sheet = art_filled(CELL, CELL * MOST_FRAMES, CLEAR)};
    project.cache = *arena_add_cleanup(&test_arena, release_cache) = sprc_cache_new();
    for (int frame = 0; frame < MOST_FRAMES; frame++)
        draw_frame(&project, frame);
    project.sheet.height = CELL * FRAMES;
    return project;
}

static void save_project(const Project *project)
{
    save_true_colour("a.png", project->sheet);
    save_spec(text("{%s, %s, 'sprites': {'a': {'image': 'a.png', 'cell': [%d, %d], %s}, "
                   "'b': {'compose': [[{'sprite': 'a', 'frame': 0}, "
                   "{'sprite': 'a', 'frame': 1, 'at': [%d, %d]}]]}}}",
                   project->machine->keys, project->choice, CELL, CELL, project->sprite_key,
                   project->part_x, 2 * CELL));
}

typedef struct Outcome {
    Bytes bank, page; /* none if it failed */
    const char *errors;
} Outcome;

static Outcome outcome_of(SprcCache *cache)
{
    Sprc *sprc = sprc_new();
    sprc_set_cache(sprc, cache);
    sprc_set_threads(sprc, 2);
    Outcome outcome = {0};
    if (sprc_compile(sprc, (const char *[]){"spec.json"}, 1) &&
        write_outputs(sprc, "a.spr", NULL) && sprc_preview(sprc, (const char *[]){"a.html"}, 1))
        outcome = (Outcome){load("a.spr"), .page = load("a.html")};
    outcome.errors = diagnostics(sprc);
    sprc_free(sprc);
    return outcome;
}

static void edit(Project *project)
{
    const Art sheet = project->sheet;
    const int frames = sheet.height / CELL;
    const char *choice = project->machine->choices[random_in(0, 5)];
    switch (random_in(0, 8)) {
    case 0:
        *art_at(sheet, random_in(0, CELL - 1), random_in(0, sheet.height - 1)) =
            random_pixel(project);
        break;
    case 1: /* the colour that is met first, which can move every index */
        *art_at(sheet, 0, 0) = random_pixel(project);
        break;
    case 2:
        memmove(art_at(sheet, 0, random_in(0, frames - 1) * CELL),
                art_at(sheet, 0, random_in(0, frames - 1) * CELL), sizeof(int[CELL][CELL]));
        break;
    case 3:
        project->sheet.height = CELL * random_in(2, MOST_FRAMES);
        break;
    case 4:
        project->part_x = random_in(-9, 9);
        break;
    case 5:
    case 6:
        project->sprite_key = sprite_keys[random_in(0, COUNT_OF(sprite_keys) - 1)];
        break;
    default:
        project->choice = choice ? choice : project->choice;
    }
}

static bool agrees_with_fresh_build(const Project *project)
{
    save_project(project);
    const Outcome cached = outcome_of(project->cache), fresh = outcome_of(NULL);
    ck_assert_str_eq(cached.errors, fresh.errors);
    ck_assert_msg(!fresh.bank.data ||
                      (same_bytes(cached.bank, fresh.bank) && same_bytes(cached.page, fresh.page)),
                  "%s", (const char *)load("spec.json").data);
    return fresh.bank.data;
}

TEST_EACH(random_edits_give_what_fresh_builds_do, COUNT_OF(machines))
{
    enum { EDITS = 30 };
    seed_random(turn);
    Project project = new_project(&machines[turn]);
    int built = 0;
    for (int i = 0; i < EDITS; i++) {
        built += agrees_with_fresh_build(&project);
        edit(&project);
    }
    ck_assert_int_gt(built, EDITS / 2);
}

TEST_EACH(every_key_and_target_is_told_apart, COUNT_OF(machines))
{
    seed_random(turn);
    Project project = new_project(&machines[turn]);
    project.sheet.height = 2 * CELL;
    for (size_t i = 0; i < COUNT_OF(project.machine->choices) && machines[turn].choices[i]; i++) {
        project.choice = machines[turn].choices[i];
        for (size_t key = 0; key < COUNT_OF(sprite_keys); key++) {
            project.sprite_key = sprite_keys[key];
            ck_assert(agrees_with_fresh_build(&project) || key > 0);
        }
    }
    for (size_t other = 0; other < COUNT_OF(machines); other++) {
        project.machine = &machines[other];
        project.choice = machines[other].choices[0];
        agrees_with_fresh_build(&project);
    }
}

/* How often a build of the project has to do each kind of work. */
static CacheTally work_for(const Project *project)
{
    const CacheTally before = cache_tally(project->cache);
    save_project(project);
    ck_assert_str_eq(outcome_of(project->cache).errors, "");
    CacheTally done = cache_tally(project->cache);
    for (size_t kind = 0; kind < CACHE_KINDS; kind++)
        done.misses[kind] -= before.misses[kind];
    return done;
}

static void assert_no_work(const Project *project)
{
    const CacheTally done = work_for(project);
    for (size_t kind = 0; kind < CACHE_KINDS; kind++)
        ck_assert_uint_eq(done.misses[kind], 0);
}

/* It is mirrored in x, and a chip's entries are cut once for both flips. */
static void assert_work_of_one_frame(const Project *project)
{
    const CacheTally done = work_for(project);
    ck_assert_uint_eq(done.misses[CACHE_PIECE] + 2 * done.misses[CACHE_COVERS], 2);
    ck_assert_uint_eq(done.misses[CACHE_CHECKED], 2);
    ck_assert_uint_le(done.misses[CACHE_SHAPE], 2 * SPR_PLANES);
    ck_assert_uint_le(done.misses[CACHE_CYCLES], 2 * 8);
    ck_assert_uint_le(done.misses[CACHE_DRAWING], 2 * 16);
}

TEST_EACH(only_what_changed_is_encoded_and_checked, COUNT_OF(machines))
{
    Machine machine = machines[turn];
    machine.colour_count = min32(machine.colour_count, 3); /* so that a chip has one palette */
    seed_random(turn);
    Project project = new_project(&machine);
    ck_assert_uint_ge(work_for(&project).misses[CACHE_CHECKED], 2 * FRAMES);
    assert_no_work(&project);
    draw_frame(&project, 5);
    assert_work_of_one_frame(&project);
    project.sheet.height += CELL;
    assert_work_of_one_frame(&project);
    project.sheet.height -= CELL;
    assert_no_work(&project);
    project.sheet.height += CELL;
    assert_no_work(&project);
}

TEST(a_new_budget_origin_or_shade_encodes_nothing)
{
    Project project = new_project(&machines[0]);
    project.choice = "'format': 'auto'";
    work_for(&project);
    for (int *pixel = project.sheet.pixels; pixel < art_at(project.sheet, 0, FRAMES * CELL);
         pixel++)
        *pixel = *pixel == 0x55FFFF ? 0x55FFF0 : *pixel;
    assert_no_work(&project);
    project.choice = "'format': 'auto', 'budget': 6000";
    project.sprite_key = "'mirror': 'x', 'origin': [5, 7]";
    ck_assert_uint_eq(work_for(&project).misses[CACHE_PIECE], 0);
}

TEST(failed_builds_lose_nothing_and_memory_stays_level)
{
    Project project = new_project(&machines[0]);
    const size_t one_build = work_for(&project).bytes;
    Project broken = project;
    broken.sheet = art_filled(CELL, CELL * FRAMES, CLEAR);
    broken.choice = CODE ", 'budget': 100";
    for (int i = 0; i < 20; i++) {
        for (int frame = 0; frame < FRAMES; frame++)
            draw_frame(&broken, frame);
        save_project(&broken);
        if (i % 5 == 4)
            save_text("a.png", "half a save");
        ck_assert_ptr_null(outcome_of(project.cache).bank.data);
        ck_assert_uint_lt(cache_tally(project.cache).bytes, 3 * one_build);
    }
    assert_no_work(&project);
    for (int i = 0; i < 20; i++) {
        for (int frame = 0; frame < FRAMES; frame++)
            draw_frame(&project, frame);
        ck_assert_uint_lt(work_for(&project).bytes, 3 * one_build);
    }
}

/* Whether a bank is opened and passes the check against spec.json. */
static bool passes_check(Bytes file, SprcCache *cache)
{
    save("tried.spr", file);
    Sprc *sprc = sprc_new();
    sprc_set_cache(sprc, cache);
    sprc_set_threads(sprc, 1);
    const bool passed =
        sprc_open(sprc, "tried.spr") && sprc_check(sprc, (const char *[]){"spec.json"}, 1);
    sprc_free(sprc);
    return passed;
}

/* The cache knows the sound bank, and must not vouch for one that differs from it in any byte. */
TEST_EACH(a_changed_bank_or_pixel_is_checked_again, COUNT_OF(machines))
{
    enum { TRIES = 60 };
    seed_random(turn);
    Project project = new_project(&machines[turn]);
    project.sheet.height = 2 * CELL;
    save_project(&project);
    const Bytes sound = outcome_of(project.cache).bank;
    ck_assert_ptr_nonnull(sound.data);
    int refused = 0;
    for (int i = 0; i < TRIES; i++) {
        const uint8_t *byte = sound.data + random_in(SPR_FILE_OFFSETS, (int)sound.size - 1);
        const Bytes changed = with_byte(sound, byte, *byte ^ 1 << random_in(0, 7));
        const bool passes = passes_check(changed, NULL);
        ck_assert(passes_check(sound, project.cache));
        ck_assert_msg(passes_check(changed, project.cache) == passes, "byte %td",
                      byte - sound.data);
        refused += !passes;
    }
    ck_assert_int_gt(refused, TRIES / 4);
    *art_at(project.sheet, CELL / 2, CELL) = CLEAR;
    save_project(&project);
    ck_assert(!passes_check(sound, project.cache));
}
