/* Reads maps into the model: Tiled's, and pictures that are to be cut into tiles. */
#ifndef SPRC_READ_MAP_MAPS_H
#define SPRC_READ_MAP_MAPS_H

#include "read/spec/reader.h"

/* Whether a map's file is one of Tiled's, and not a picture. */
bool is_tiled_path(const char *path);

/* Whether a .json file is a map, and not a spec or an export. It need not be valid. */
bool json_is_tiled_map(Bytes text);

/* Notes an input that is a Tiled map, or an image under --tile. */
void request_input_map(SpecReader *reader, const char *name, const char *path,
                       const Settings *options);

/* Notes the "maps" of a spec. */
void request_spec_maps(SpecReader *reader, const Settings *top);

/* Comes after all other sprites are read. It adds the tilesets behind them. */
void read_maps(SpecReader *specs);

#endif
