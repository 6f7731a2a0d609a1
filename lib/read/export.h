/* What the readers of exporters' JSON share. */
#ifndef SPRC_READ_EXPORT_H
#define SPRC_READ_EXPORT_H

#include "read/art.h"
#include "read/json.h"

/* Tells an exporter's file from a spec. */
bool json_is_export(const cJSON *root);

/*
 * Adds a tag for each list of frame names in `animations`. If the file has neither those nor tags,
 * frames whose names differ only in a final number make one.
 */
void read_frame_sequences(Work *work, Art *art, Json animations);

#endif
