/* A bank as C89: a header, and the data in it or beside it. Lines end in CRLF, for DOS. */
#include "write/write.h"

#include <string.h>

enum {
    SPLIT_BYTES = 60000,  /* of data in a file: Turbo C takes under 64 KB */
    MOST_FAR_SLOTS = 8190 /* that keep the table of far pointers under 32 KB */
};

/* How the preprocessor knows each kind of program that runs compiled code. */
#define IN_16_BITS                                                                         \
    "defined(__I86__) || defined(M_I86) || defined(_M_I86) || defined(__ia16__) || \\\r\n" \
    "    defined(__BCC__) || defined(SPR_GCC16) || (defined(__TURBOC__) && defined(__MSDOS__))"
#define IN_32_BITS                                          \
    "defined(__DJGPP__) || defined(SPR_RUNS_386) || \\\r\n" \
    "    (defined(__WATCOMC__) && defined(__DOS__) && !defined(__I86__))"

static void add_banner(Buffer *out)
{
    buffer_text(out,
                "/* " GENERATED_BY ". Change the art and build again; edits here are lost. */\r\n");
}

/* The same tests as sprport.h, so that the data needs nothing of the blitter. */
static void add_far_macro(Buffer *out, const char *upper)
{
    buffer_printf(out,
                  "#if (defined(__WATCOMC__) && defined(__I86__)) || \\\r\n"
                  "    (defined(__FAR) && defined(__IA16_FEATURE_FAR_STATIC_STORAGE))\r\n"
                  "#define %s_FAR __far\r\n"
                  "#elif defined(__TURBOC__) && defined(__MSDOS__)\r\n"
                  "#define %s_FAR far\r\n"
                  "#else\r\n"
                  "#define %s_FAR\r\n"
                  "#endif\r\n"
                  "#if defined(__BCC__) && !defined(const)\r\n"
                  "#define const\r\n"
                  "#endif\r\n\r\n",
                  upper, upper, upper);
}

/* Code that the program can't run would draw from its fallback, several times slower. */
static void add_cpu_checks(Buffer *out, const Bank *bank)
{
    static const struct {
        const char *cpu, *program, *condition, *right_cpu;
    } mismatches[] = {{"386", "16-bit", IN_16_BITS, "8086"}, {"8086", "32-bit", IN_32_BITS, "386"}};
    for (size_t i = 0; i < COUNT_OF(mismatches); i++) {
        const Format *code = format_named(bank->target, "code", mismatches[i].cpu);
        if (code && bank->formats_used >> code->blitter->id & 1)
            buffer_printf(out,
                          "#if !defined(SPR_ALLOW_FALLBACK) && (%s)\r\n"
                          "#error %s code in a %s program: rebuild with --cpu %s and no other cpu "
                          "key, or -DSPR_ALLOW_FALLBACK (slower)\r\n#endif\r\n\r\n",
                          mismatches[i].condition, mismatches[i].cpu, mismatches[i].program,
                          mismatches[i].right_cpu);
    }
}

static void add_number(Buffer *out, size_t number)
{
    char digits[20], *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    buffer_add(out, first, (size_t)(digits + sizeof digits - first));
}

/* Large banks have thousands of these, so they do without printf. */
static void add_array_name(Buffer *out, const char *storage, const Listing *listing,
                           const NamedBlock *block)
{
    buffer_text(out, storage);
    buffer_text(out, "const unsigned char ");
    buffer_text(out, listing->upper);
    buffer_text(out, strlen(listing->upper) + strlen(block->name) > 70 ? "_FAR\r\n    " : "_FAR ");
    buffer_text(out, block->name);
    buffer_u8(out, '[');
    add_number(out, block->bytes.size);
    buffer_u8(out, ']');
}

/* A table of pointers to arrays. A null name gives 0. */
typedef struct Pointers {
    const char *name;
    const char *const *names;
    uint32_t count;
} Pointers;

/* To a chip's views, or else to the blocks by their slots. */
static Pointers first_pointers(const Listing *listing)
{
    const Bank *bank = listing->bank;
    return listing->view_names
               ? (Pointers){"views", listing->view_names, bank->frame_count << bank->flip_shift}
               : (Pointers){"blocks", listing->slot_names, bank->slot_count};
}

static Pointers map_pointers(const Listing *listing)
{
    return (Pointers){"maps", listing->map_names, first_pointers(listing).count};
}

static void add_pointers_name(Buffer *out, const char *storage, const Listing *listing,
                              Pointers pointers)
{
    buffer_printf(out, "%sconst unsigned char %s_FAR *const %s_FAR\r\n    %s_%s[%u]", storage,
                  listing->upper, listing->upper, listing->prefix, pointers.name, pointers.count);
}

static void declare_arrays(Buffer *out, const Listing *listing)
{
    for (size_t i = 0; i < listing->blocks.count; i++) {
        add_array_name(out, "extern ", listing, &listing->blocks.items[i]);
        buffer_text(out, ";\r\n");
    }
    if (listing->dac.name) {
        add_array_name(out, "extern ", listing, &listing->dac);
        buffer_text(out, ";\r\n");
    }
    if (listing->map_names) {
        add_pointers_name(out, "extern ", listing, map_pointers(listing));
        buffer_text(out, ";\r\n");
    }
    add_pointers_name(out, "extern ", listing, first_pointers(listing));
    buffer_text(out, ";\r\n\r\n");
}

static void define_array(Buffer *out, const Listing *listing, const NamedBlock *block)
{
    if (block->option)
        buffer_printf(out, "#ifdef %s\r\n", block->option);
    add_array_name(out, "", listing, block);
    buffer_text(out, " = {\r\n");
    list_bytes(out, block->bytes, "", ",\r\n");
    out->size -= strlen(",\r\n");
    buffer_text(out, block->option ? "};\r\n#endif\r\n" : "};\r\n");
}

static void define_pointers(Buffer *out, const Listing *listing, Pointers pointers)
{
    const uint32_t count = pointers.count;
    if (count > MOST_FAR_SLOTS)
        buffer_printf(out,
                      "#if " IN_16_BITS "\r\n"
                      "#error 16-bit code reaches %d blocks, and this bank has %u: split it\r\n"
                      "#endif\r\n",
                      MOST_FAR_SLOTS, count);
    add_pointers_name(out, "", listing, pointers);
    buffer_text(out, " = {");
    size_t column = LONGEST_LINE;
    for (uint32_t slot = 0; slot < count; slot++) {
        const char *name = pointers.names[slot] ? pointers.names[slot] : "0";
        const size_t width = strlen(name) + 2;
        column += width;
        buffer_text(out, column >= LONGEST_LINE ? "\r\n    " : " ");
        column = column >= LONGEST_LINE ? 3 + width : column;
        buffer_text(out, name);
        buffer_text(out, slot + 1 < count ? "," : "};\r\n");
    }
}

/* What the file doesn't hold: the tables of pointers, and the DAC's. */
static void define_slots(Buffer *out, const Listing *listing)
{
    if (listing->dac.name)
        define_array(out, listing, &listing->dac);
    if (listing->map_names)
        define_pointers(out, listing, map_pointers(listing));
    define_pointers(out, listing, first_pointers(listing));
}

static void define_data(Buffer *out, const Listing *listing)
{
    buffer_room(out, listing->bank->file.size * 9 / 2);
    for (size_t i = 0; i < listing->blocks.count; i++)
        define_array(out, listing, &listing->blocks.items[i]);
    define_slots(out, listing);
}

static void add_constants(Buffer *out, const Listing *listing)
{
    for (size_t i = 0; i < listing->constants.count; i++) {
        const Constant *constant = &listing->constants.items[i];
        if (constant->heading)
            buffer_printf(out, "\r\n/* %s */\r\n", constant->heading);
        list_constant(out, "#define ", constant);
    }
}

/*
 * The CGA's and the EGA's routines read only the default layout. The others are for a game's own
 * routines, so what fails is not the header but its use with sprblit: an undeclared name.
 */
static void add_layout_check(Buffer *out, const Listing *listing)
{
    static const struct {
        unsigned flags;
        const char *name;
    } keys[] = {{SPR_PACK_SOLID, "_mask_polarity"},
                {SPR_PACK_MASK_BEFORE | SPR_PACK_MASK_AFTER, "_mask_place"},
                {SPR_PACK_MASK_EACH, "_mask_planes"},
                {SPR_PACK_INTERLEAVED, "_interleave"}};
    const Target *target = listing->bank->target;
    const unsigned changed = listing->bank->packing.flags ^ target->packing.flags;
    if (!changed || (target->id != SPR_TARGET_CGA && target->id != SPR_TARGET_EGA))
        return;
    buffer_printf(out,
                  "\r\n/* In 16 bits sprblit draws only the default layout. To open this bank all "
                  "the same: -DSPR_ALLOW_LAYOUT */\r\n"
                  "#if !defined(SPR_ALLOW_LAYOUT) && (" IN_16_BITS ")\r\n"
                  "#undef %s_BANK\r\n#define %s_BANK {\\\r\n    rebuild_without",
                  listing->upper, listing->upper);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (changed & keys[i].flags)
            buffer_text(out, keys[i].name);
    buffer_text(out, "}\r\n#endif\r\n");
}

static void add_bank_macros(Buffer *out, const Listing *listing)
{
    const Bank *bank = listing->bank;
    buffer_printf(out,
                  "#define %s_LAYOUT_ID 0x%08XUL\r\n#define %s_PALETTE_ID 0x%08XUL\r\n\r\n"
                  "/* For sprblit.h: static SprBank bank = %s_BANK; */\r\n"
                  "#define %s_BANK {%s_LAYOUT_ID, { \\\r\n",
                  listing->upper, bank->layout_id, listing->upper, bank->palette_id, listing->upper,
                  listing->upper, listing->upper);
    for (const Format *const *format = bank->target->formats; *format; format++)
        if (bank->formats_used >> (*format)->blitter->id & 1)
            buffer_printf(out, "    &%s, \\\r\n", (*format)->symbol);
    buffer_text(out, "    0}, SPR_UNOPENED}\r\n");
    add_layout_check(out, listing);
}

void render_header(const Rendering *rendering, const char *path)
{
    const Listing *listing = rendering->listing;
    const char *upper = listing->upper;
    Buffer out = {.arena = rendering->work->arena};
    add_banner(&out);
    buffer_printf(&out, "#ifndef %s_H_INCLUDED\r\n#define %s_H_INCLUDED\r\n\r\n", upper, upper);
    for (size_t i = 0; i < NAME_LIMITS; i++)
        if (listing->passes_limit[i])
            buffer_printf(
                &out,
                "#if %s\r\n"
                "#error Some names differ only after %zu characters: shorten the prefix or "
                "the sprites\r\n#endif\r\n\r\n",
                name_limits[i].condition, name_limits[i].significant);
    add_cpu_checks(&out, listing->bank);
    add_far_macro(&out, upper);
    if (!listing->view_names)
        add_bank_macros(&out, listing);
    add_constants(&out, listing);
    if (rendering->arrays_exist) {
        buffer_text(&out, "\r\n#ifdef __cplusplus\r\nextern \"C\" {\r\n#endif\r\n");
        declare_arrays(&out, listing);
        buffer_text(&out, "#ifdef __cplusplus\r\n}\r\n#endif\r\n");
    }
    buffer_text(&out, "\r\n#endif\r\n");
    /* Outside the guard, so that it works even if another header has included this one first. */
    if (rendering->header_holds_data) {
        buffer_printf(&out,
                      "\r\n/* One source file defines %s_DATA before it includes this. */\r\n"
                      "#ifdef %s_DATA\r\n#undef %s_DATA\r\n",
                      upper, upper, upper);
        define_data(&out, listing);
        buffer_text(&out, "#endif\r\n");
    }
    rendering_add(rendering, path, buffer_bytes(&out));
}

static Buffer start_source(const Rendering *rendering)
{
    Buffer out = {.arena = rendering->work->arena};
    add_banner(&out);
    add_far_macro(&out, rendering->listing->upper);
    return out;
}

/* game.c keeps the table of slots, and the arrays go to game_1.c, game_2.c and so on. */
static void split_arrays(const Rendering *rendering, const char *path)
{
    const Listing *listing = rendering->listing;
    Arena *arena = rendering->work->arena;
    const char *ending = path_ending(path);
    for (size_t next = 0, number = 1; next < listing->blocks.count; number++) {
        Buffer out = start_source(rendering);
        for (size_t bytes = 0; next < listing->blocks.count; next++) {
            bytes +=
                listing->blocks.items[next].bytes.size + 16; /* a far array starts a paragraph */
            if (bytes > SPLIT_BYTES)
                break;
            define_array(&out, listing, &listing->blocks.items[next]);
        }
        *LIST_ADD(arena, rendering->files) = (OutputFile){
            arena_printf(arena, "%.*s_%zu%s", (int)(ending - path), path, number, ending),
            buffer_bytes(&out), .role = ROLE_SPLIT_PART};
    }
}

void render_c_data(const Rendering *rendering, const char *path)
{
    Buffer out = start_source(rendering);
    add_cpu_checks(&out, rendering->listing->bank);
    if (rendering->split) {
        declare_arrays(&out, rendering->listing);
        define_slots(&out, rendering->listing);
    } else {
        define_data(&out, rendering->listing);
    }
    rendering_add(rendering, path, buffer_bytes(&out));
    if (rendering->split)
        split_arrays(rendering, path);
}
