/* Turns a bank into files, and puts files in place. */
#ifndef SPRC_WRITE_WRITE_H
#define SPRC_WRITE_WRITE_H

#include "write/listing.h"

/* What a file is, where the ending of its name does not say. */
typedef enum OutputRole { ROLE_BY_ENDING, ROLE_DEPFILE, ROLE_RUNTIME, ROLE_SPLIT_PART } OutputRole;

typedef struct OutputFile {
    const char *path;
    Bytes bytes;
    OutputRole role;
    bool stale; /* no output, but one that an earlier run may have left: it goes if it is ours */
} OutputFile;

typedef LIST(OutputFile) OutputFiles;

/*
 * Puts every file in place, or leaves them all as they were. None may be one of `inputs`, and only
 * with `force` may one replace a person's own file.
 */
bool land_files(Work *work, const OutputFiles *files, const PathList *inputs, bool force);

/* Adds <start>_<number><ending> as stale, and so on upward while such files exist. */
void add_stale_series(Arena *arena, OutputFiles *files, OutputRole role, const char *start,
                      size_t number, const char *ending);

/* Makes a folder and those above it, where they are missing. */
bool make_folders(Work *work, const char *folder);

/* Refuses a second piped name among these and `other`, which can be null. */
bool pipes_accepted(Work *work, const char *const *paths, size_t count, const char *other);

bool outputs_accepted(Work *work, const SprcOutputs *outputs);
bool outputs_render(Work *work, const Bank *bank, const Model *model, const SprcOutputs *outputs,
                    OutputFiles *files);

/* What a kind of output is given. */
typedef struct Rendering {
    Work *work;
    const Bank *bank;
    const Listing *listing;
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
void render_assembler(const Rendering *rendering, const char *path);
void render_gpl(const Rendering *rendering, const char *path);
void render_jasc(const Rendering *rendering, const char *path);
void render_act(const Rendering *rendering, const char *path);
void render_hex(const Rendering *rendering, const char *path);
void render_dac(const Rendering *rendering, const char *path);

/* Red, green and blue in 6 bits, for the first `count` entries. */
Bytes dac_table(Arena *arena, const Palette *palette, int32_t count);

/* A make rule: the files depend on the inputs. No bytes after an error. */
Bytes render_depfile(Work *work, const OutputFiles *files, const PathList *inputs);

/* Whether a text, with lines that end in LF, has just the shape that render_depfile gives. */
bool is_our_depfile(Arena *arena, const char *text);

/* Whether this is the text_checksum of a file that release 0.1.0's `runtime` wrote. */
bool is_released_source(uint32_t checksum);

bool render_frames(Work *work, const Bank *bank, const char *folder, OutputFiles *files);
void render_marked(Work *work, const Model *model, const char *folder, OutputFiles *files);
void render_runtime(Work *work, const Target *target, const char *folder, OutputFiles *files);

const char *render_summary(Work *work, const Bank *bank, const Model *model);
const char *render_info_table(Work *work, const Bank *bank);
void add_phase_prices(Work *work, const Bank *bank, int name_width, Buffer *out);
void add_entry_loads(Work *work, const Bank *bank, int name_width, Buffer *out);
const char *render_info_json(Work *work, const Bank *bank);

#endif
