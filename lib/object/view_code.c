/*
 * Routines that write a sprite chip's views, for as many views as the budget has room for, and a
 * table of jumps to them for each flip. The views stay: they serve where a routine is missing, or
 * refuses an object that needs clipping.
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

/*
 * A routine for each view, or null; and null if there are none. The smallest go first, as a game
 * shows many small objects and few large ones.
 */
static const Symbol **choose_routines(ObjectBuilder *builder, const ViewCompiler *compiler,
                                      size_t room)
{
    Arena *arena = builder->work->arena;
    const Symbol **routines = ARENA_NEW(arena, const Symbol *, builder->view_count);
    size_t *twins = ARENA_NEW(arena, size_t, builder->view_count);
    ViewCode *codes = ARENA_NEW(arena, ViewCode, builder->view_count);
    Table seen = {.arena = arena};
    size_t count = 0;
    for (size_t v = 0; v < builder->view_count; v++) {
        const Symbol *view = builder->view_symbols[v];
        twins[v] = view ? table_put_hashed(&seen, view->bytes, hash_bytes(view->bytes), v) : v;
        const Bytes code =
            view && twins[v] == v ? compiler->compile(arena, view->bytes) : (Bytes){0};
        if (code.size)
            codes[count++] = (ViewCode){v, code};
    }
    qsort(codes, count, sizeof *codes, compare_sizes);
    if (!count || codes[0].code.size > room)
        return NULL;
    for (size_t i = 0; i < count && codes[i].code.size <= room; i++) {
        room -= codes[i].code.size;
        const Symbol *view = builder->view_symbols[codes[i].view];
        if (!compiler->is_right(codes[i].code, view->bytes)) {
            work_error(builder->work, (Place){0}, "the routine for %s failed its check",
                       view->name);
            work_hint(builder->work, "this is a fault in sprc; please report it with the art");
        }
        const char *name = claim_symbol(builder, arena_printf(arena, "code%zu", codes[i].view));
        routines[codes[i].view] =
            object_add(builder->object, symbol_new(builder->object, name, codes[i].code),
                       SECTION_RECORDS, IN_BOTH);
    }
    for (size_t v = 0; v < builder->view_count; v++)
        routines[v] = routines[twins[v]];
    return routines;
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
