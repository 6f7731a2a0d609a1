/*
 * Routines that write a sprite chip's views, for as many views as the budget has room for, and a
 * table of jumps to them for each flip. The other views share tests, which say when one can be
 * copied whole. The views stay, for that and for an object that needs clipping.
 */
#include "object/build.h"
#include "tables/tables.h"

#include <stdlib.h>

typedef struct ViewCode {
    size_t view; /* the number of the first that has these bytes */
    Bytes code;
} ViewCode;

static int compare_sizes(const void *first, const void *second)
{
    const ViewCode *a = first, *b = second;
    if (a->code.size != b->code.size)
        return a->code.size < b->code.size ? -1 : 1;
    return (a->view > b->view) - (a->view < b->view);
}

/* A test belongs to the first view that has its bytes. */
typedef struct ViewTest {
    Bytes code;
    size_t owner;
    size_t users; /* in the owner: the views that have it, and no routine */
} ViewTest;

typedef struct CodePlan {
    size_t *twins;   /* for each view, the first that has its bytes */
    ViewTest *tests; /* by view */
    ViewCode *codes; /* from the smallest up */
    size_t code_count, test_bytes;
} CodePlan;

static CodePlan compile_views(const ObjectBuilder *builder, const ViewCompiler *compiler)
{
    Arena *arena = builder->work->arena;
    CodePlan plan = {.twins = ARENA_NEW(arena, size_t, builder->view_count),
                     .tests = ARENA_NEW(arena, ViewTest, builder->view_count),
                     .codes = ARENA_NEW(arena, ViewCode, builder->view_count)};
    Table views = {.arena = arena}, tests = {.arena = arena};
    for (size_t v = 0; v < builder->view_count; v++) {
        const Symbol *view = builder->view_symbols[v];
        plan.twins[v] =
            view ? table_put_hashed(&views, view->bytes, hash_bytes(view->bytes), v) : v;
        if (!view || plan.twins[v] != v)
            continue;
        const Bytes code = compiler->compile(arena, view->bytes);
        if (code.size)
            plan.codes[plan.code_count++] = (ViewCode){v, code};
        const Bytes test = compiler->compile_test(arena, view->bytes);
        const size_t owner = test.size ? table_put_hashed(&tests, test, hash_bytes(test), v) : v;
        plan.tests[v] = (ViewTest){.code = test, .owner = owner};
        if (!plan.tests[owner].users++)
            plan.test_bytes += test.size;
    }
    qsort(plan.codes, plan.code_count, sizeof *plan.codes, compare_sizes);
    return plan;
}

static const Symbol *add_routine(ObjectBuilder *builder, const char *kind, ViewCode routine,
                                 bool (*is_right)(Bytes code, Bytes view))
{
    const Symbol *view = builder->view_symbols[routine.view];
    if (!is_right(routine.code, view->bytes)) {
        work_error(builder->work, (Place){0}, "the routine for %s failed its check", view->name);
        work_hint(builder->work, "this is a fault in sprc; please report it with the art");
    }
    const char *name =
        claim_symbol(builder, arena_printf(builder->work->arena, "%s%zu", kind, routine.view));
    return object_add(builder->object, symbol_new(builder->object, name, routine.code),
                      SECTION_RECORDS, IN_BOTH);
}

/*
 * A routine or a test for each view, or null; and null if there are none. Tests get their room
 * first, as a few serve every view. Then the smallest routines go first, as a game shows many small
 * objects and few large ones.
 */
static const Symbol **choose_routines(ObjectBuilder *builder, const ViewCompiler *compiler,
                                      size_t room)
{
    Arena *arena = builder->work->arena;
    const Symbol **routines = ARENA_NEW(arena, const Symbol *, builder->view_count);
    const Symbol **tests = ARENA_NEW(arena, const Symbol *, builder->view_count);
    const CodePlan plan = compile_views(builder, compiler);
    size_t for_tests = plan.test_bytes;
    for (size_t i = 0; i < plan.code_count; i++) {
        const ViewCode code = plan.codes[i];
        ViewTest *test = &plan.tests[plan.tests[code.view].owner];
        const size_t for_other_tests = for_tests - (test->users == 1 ? test->code.size : 0);
        if (code.code.size + for_other_tests > room)
            continue;
        room -= code.code.size;
        for_tests = for_other_tests;
        test->users--;
        routines[code.view] = add_routine(builder, "code", code, compiler->is_right);
    }
    bool has_any = false;
    for (size_t v = 0; v < builder->view_count; v++) {
        const ViewTest *test = &plan.tests[v];
        if (!routines[v] && test->code.size) {
            /* Only if the tests alone are past the budget does any go without. */
            if (!tests[test->owner] && test->code.size <= room) {
                room -= test->code.size;
                tests[test->owner] = add_routine(builder, "fits", (ViewCode){v, test->code},
                                                 compiler->is_right_test);
            }
            routines[v] = tests[test->owner];
        }
        routines[v] = routines[plan.twins[v]];
        has_any |= routines[v] != NULL;
    }
    return has_any ? routines : NULL;
}

SymbolList add_view_code(ObjectBuilder *builder)
{
    const ViewCompiler *compiler = builder->chip ? builder->chip->layout->compiler : NULL;
    SymbolList tables = {0};
    if (!compiler)
        return tables;
    const int32_t given = builder->request.code_budget;
    const size_t budget = given < 0 ? compiler->usual_budget : (size_t)given;
    const size_t for_jumps = builder->view_count * compiler->jump_bytes;
    const Symbol **routines =
        budget > for_jumps ? choose_routines(builder, compiler, budget - for_jumps) : NULL;
    const size_t flips = (size_t)1 << builder->bank->flip_shift;
    for (unsigned flip = 0; routines && flip < flips; flip++) {
        Record record = record_new(builder->object);
        for (size_t v = flip; v < builder->view_count; v += flips)
            compiler->write_jump(&record, routines[v], builder->view_symbols[v]);
        const char *name = flip ? name_joined(builder, "jumps", flip_name(flip)) : "jumps";
        Symbol *table = symbol_new(builder->object, claim_symbol(builder, name), (Bytes){0});
        symbol_fill(table, &record);
        *LIST_ADD(builder->work->arena, &tables) =
            object_add(builder->object, table, SECTION_TABLES, IN_BOTH);
    }
    return tables;
}
