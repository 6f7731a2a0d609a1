/* Times sprc on large maps in each of Tiled's encodings, beside Tiled's own reader. See README.md.
 */
#include "../rig/random.h"
#include "base/buffer.h"
#include "process.h"
#include "workload.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

enum { CELL = 16, TILES = 256, CHUNK = 16, CELLS_AN_OBJECT = 100 };

typedef enum Encoding { CSV, ZLIB, ZSTD, ELEMENTS, JSON } Encoding;

static const struct Case {
    const char *name, *file;
    Encoding encoding;
    bool is_infinite, has_objects;
    int offset; /* of the upper layer, whose tiles then overlap their neighbours' cells */
} cases[] = {{"CSV", "csv.tmx", .encoding = CSV},
             {"zlib", "zlib.tmx", .encoding = ZLIB},
             {"zstd", "zstd.tmx", .encoding = ZSTD},
             {"XML elements", "xml.tmx", .encoding = ELEMENTS},
             {"JSON", "list.json", .encoding = JSON},
             {"CSV, infinite", "chunks.tmx", CSV, .is_infinite = true},
             {"CSV, 1 object in 100 cells", "objects.tmx", CSV, .has_objects = true},
             {"CSV, a layer off the grid", "offset.tmx", CSV, .offset = 5}};

static const int sides[] = {1000, 2000};

/* The lower layer has any tile. The upper has one of a few in every eighth cell, often flipped. */
static uint32_t random_cell(uint64_t *seed, int layer)
{
    if (!layer)
        return 1 + (uint32_t)random64_below(seed, TILES);
    const uint32_t flip = (uint32_t)random64_below(seed, 2) << 31;
    return random64_below(seed, 8) ? 0 : flip | (1 + (uint32_t)random64_below(seed, 16));
}

static void add_base64(Buffer *out, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            buffer_u8(out, at + i <= size ? (uint8_t)digits[bits >> (18 - 6 * i) & 63] : '=');
    }
}

static void add_cells(Buffer *out, Encoding encoding, int side, int layer, uint64_t *seed)
{
    Buffer raw = {.arena = out->arena};
    for (int i = 0; i < side * side; i++) {
        const uint32_t cell = random_cell(seed, layer);
        if (encoding == ZLIB || encoding == ZSTD)
            store_u32(buffer_extend(&raw, 4), cell);
        else if (encoding == ELEMENTS)
            buffer_printf(out, cell ? "<tile gid=\"%u\"/>\n" : "<tile/>\n", cell);
        else
            buffer_printf(out, "%s%u", !i ? "" : i % side ? "," : ",\n", cell);
    }
    uLongf size = raw.size;
    uint8_t *packed = ARENA_NEW(out->arena, uint8_t, size);
    if (encoding == ZLIB)
        require(compress(packed, &size, raw.data, raw.size) == Z_OK, "zlib");
    else if (encoding == ZSTD)
        require(!ZSTD_isError(size = ZSTD_compress(packed, size, raw.data, raw.size, 3)), "zstd");
    add_base64(out, packed, size);
}

static void add_xml(Buffer *out, const struct Case *one, int side, uint64_t *seed)
{
    static const char *const attributes[] = {[CSV] = "encoding='csv'",
                                             [ZLIB] = "encoding='base64' compression='zlib'",
                                             [ZSTD] = "encoding='base64' compression='zstd'",
                                             [ELEMENTS] = ""};
    buffer_printf(out,
                  "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
                  "tileheight='16' infinite='%d'><tileset firstgid='1' source='t.tsx'/>\n",
                  side, side, one->is_infinite);
    for (int layer = 0; layer < 2; layer++) {
        buffer_printf(out, "<layer name='%d' width='%d' height='%d' offsetx='%d'><data %s>", layer,
                      side, side, layer * one->offset, attributes[one->encoding]);
        if (!one->is_infinite)
            add_cells(out, one->encoding, side, layer, seed);
        for (int y = 0; one->is_infinite && y < side; y += CHUNK) {
            for (int x = 0; x < side; x += CHUNK) {
                buffer_printf(out, "<chunk x='%d' y='%d' width='16' height='16'>", x, y);
                add_cells(out, one->encoding, CHUNK, layer, seed);
                buffer_text(out, "</chunk>\n");
            }
        }
        buffer_text(out, "</data></layer>\n");
    }
    buffer_text(out, "<objectgroup name='things'>\n");
    for (int i = 0; one->has_objects && i < side * side / CELLS_AN_OBJECT; i++)
        buffer_printf(out,
                      "<object id='%d' type='coin' x='%d' y='%d.5'><properties><property "
                      "name='worth' type='int' value='%d'/></properties></object>\n",
                      i + 1, i % side * CELL, i / side * CELL, i % 50);
    buffer_text(out, "</objectgroup></map>\n");
}

static void add_json(Buffer *out, int side, uint64_t *seed)
{
    buffer_printf(out,
                  "{'orientation': 'orthogonal', 'width': %d, 'height': %d, 'tilewidth': 16, "
                  "'tileheight': 16, 'tilesets': [{'firstgid': 1, 'source': 't.tsx'}], 'layers': [",
                  side, side);
    for (int layer = 0; layer < 2; layer++) {
        buffer_printf(out, "%s{'type': 'tilelayer', 'width': %d, 'height': %d, 'data': [",
                      layer ? ", " : "", side, side);
        add_cells(out, JSON, side, layer, seed);
        buffer_text(out, "]}");
    }
    buffer_text(out, "]}\n");
}

static void save_with_double_quotes(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    require(file, path);
    for (; *text; text++)
        putc(*text == '\'' ? '"' : *text, file);
    require(fclose(file) == 0, path);
}

/* In a process of its own, since a child's peak memory starts at its parent's. */
static void write_map(const struct Case *one, int side)
{
    fflush(stdout);
    const pid_t writer = fork();
    if (!writer) {
        Arena arena = {0};
        Buffer out = {.arena = &arena};
        uint64_t seed = random64_start(1);
        if (one->encoding == JSON)
            add_json(&out, side, &seed);
        else
            add_xml(&out, one, side, &seed);
        save_with_double_quotes(one->file, buffer_string(&out));
        _exit(0);
    }
    require(!wait_for(writer, 0).failed, one->file);
}

static Cost measured(char *program, const char *before, const char *file, const char *after)
{
    char arguments[128];
    snprintf(arguments, sizeof arguments, "%s %s %s", before, file, after);
    const Cost cost = measure(program, arguments);
    if (cost.failed) {
        fprintf(stderr, "\n%s failed on %s: see stderr.txt\n", program, file);
        exit(1);
    }
    return cost;
}

int main(int count, char **arguments)
{
    if (count != 2) {
        fputs("usage: mapbench FOLDER\n", stderr);
        return 2;
    }
    enter(arguments[1]);
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    workload_write(&(Workload){"tiles", CELL * CELL, CELL, 1});
    save_with_double_quotes("t.tsx", "<tileset name='t' tilewidth='16' tileheight='16'>"
                                     "<image source='0.indexed.png'/></tileset>\n");
    puts(
        "| Map | 1,000: ms | ratio | MB | 2,000: ms | ratio | MB |\n|---|--:|--:|--:|--:|--:|--:|");
    for (const struct Case *one = cases; one < cases + COUNT_OF(cases); one++) {
        printf("| %s |", one->name);
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            write_map(one, sides[i]);
            const Cost ours = measured(BENCH_SPRC, "build", one->file, "-o out.spr");
            const Cost tiled =
                measured("tmxrasterizer", "--show-layer none --size 16", one->file, "out.png");
            print_figure(ours.cpu, 1);
            print_figure(tiled.cpu / ours.cpu, 2);
            print_figure(ours.megabytes, 0);
        }
        putchar('\n');
    }
    return 0;
}
