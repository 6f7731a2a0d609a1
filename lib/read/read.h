/* Reads specs and images into the model. */
#ifndef SPRC_READ_READ_H
#define SPRC_READ_READ_H

#include "model/model.h"
#include "read/spec/keys.h"

/* `options` replace the top level of every spec. Reports every error that it can find. */
bool read_inputs(Work *work, const Settings *options, const char *const *inputs, size_t count,
                 Model *model);

#endif
