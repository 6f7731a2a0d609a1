/* Reads specs and images into the model. */
#ifndef SPRC_READ_READ_H
#define SPRC_READ_READ_H

#include "model/model.h"
#include "read/spec/keys.h"

/* `options` replace the top level of every spec. Reports every error that it can find. */
bool read_inputs(Work *work, const Settings *options, const char *const *inputs, size_t count,
                 Model *model);

/* A palette that is built by itself, for banks that are built with it later. */
typedef struct SharedPalette {
    const char *const *outputs; /* its files. A "palette" that names one of them is passed over */
    size_t output_count;
    /* These are filled in: */
    Settings keys; /* those that bear on colour, from every input */
    LIST(GivenWord) targets;
    PathList named_outputs;
} SharedPalette;

/* The model gets each input's sprites of pixels and named colours, and makes no bank. */
bool read_for_palette(Work *work, const Settings *options, const char *const *inputs, size_t count,
                      SharedPalette *shared, Model *model);

/* Whether an input's "palette" named this output. */
bool palette_is_named(Arena *arena, const SharedPalette *shared, const char *output);

#endif
