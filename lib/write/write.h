/* Turns a bank into the bytes of files. files/ puts them in place. */
#ifndef SPRC_WRITE_WRITE_H
#define SPRC_WRITE_WRITE_H

#include "bank/bank.h"
#include "object/object.h"
#include "write/files/files.h"

/* Refuses a second piped name among these and `other`, which can be null. */
bool pipes_accepted(Work *work, const char *const *paths, size_t count, const char *other);

bool outputs_accepted(Work *work, const SprcOutputs *outputs);
bool outputs_are_palettes(const SprcOutputs *outputs);

/* If they are, the bank needs only its target, its palette and its transparent index. */
bool outputs_render(Work *work, const Bank *bank, const Model *model, const SprcOutputs *outputs,
                    OutputFiles *files);

/* What a kind of output is given. */
typedef struct Rendering {
    Work *work;
    const Bank *bank;
    const Object *object; /* null unless some output needs it */
    const struct Dialect *dialect;
    bool header_holds_data, arrays_exist, split;
    OutputFiles *files;
} Rendering;

static inline void rendering_add(const Rendering *rendering, const char *path, Bytes bytes)
{
    *LIST_ADD(rendering->work->arena, rendering->files) =
        (OutputFile){.path = path, .bytes = bytes};
}

void render_header(const Rendering *rendering, const char *path);
void render_c_data(const Rendering *rendering, const char *path);
void render_omf(const Rendering *rendering, const char *path);
void render_assembler(const Rendering *rendering, const char *path);
void render_gpl(const Rendering *rendering, const char *path);
void render_jasc(const Rendering *rendering, const char *path);
void render_act(const Rendering *rendering, const char *path);
void render_hex(const Rendering *rendering, const char *path);
void render_dac(const Rendering *rendering, const char *path);

bool render_frames(Work *work, const Bank *bank, const char *folder, OutputFiles *files);
void render_marked(Work *work, const Model *model, const char *folder, OutputFiles *files);

/*
 * With a null target, it writes the runtime for every screen of the PC. With any `parts`, which are
 * a game's files and words, it writes a compact blitter. False after an error.
 */
bool render_runtime(Work *work, const Target *target, PathList parts, const char *folder,
                    OutputFiles *files);

/* Makes those files suit another assembler than their own, if one is given. False after an error.
 */
bool respell_runtime(Work *work, const Target *target, GivenWord assembler, const char *folder,
                     OutputFiles *files);

const char *render_summary(Work *work, const Bank *bank, const Model *model);
const char *render_palette_summary(Work *work, const Target *target, const Model *model);
const char *render_info_table(Work *work, const Bank *bank);
const char *render_info_json(Work *work, const Bank *bank);

static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* Any text as a string of JSON. */
void add_json_text(Buffer *out, const char *text);

/* The maps' parts of those two. */
void add_maps_table(Buffer *out, const Bank *bank);
void add_maps_json(Buffer *out, const Bank *bank);

#endif
