/*
 * One of Tiled's files as a tree. Tiled saves the same things as XML and as JSON, so XML is turned
 * into the tree that the JSON would give, and the readers know only that. There are three
 * differences, which the calls here hide or the readers allow for: XML's values are all text, its
 * nodes know their line, and the cells of a layer are always one text, never a node each.
 */
#ifndef SPRC_READ_MAP_DOCUMENT_H
#define SPRC_READ_MAP_DOCUMENT_H

#include "read/json/json.h"

/* `kind` is "map", "tileset" or "template". The tree lasts as long as `arena`. */
bool document_read(Work *work, Arena *arena, const char *path, Place named_at, const char *kind,
                   Json *root);

/* For document_read. The root's member "type" is the name of its element. */
bool xml_parse(Work *work, Arena *arena, const char *path, Bytes text, Json *root);
Place xml_place(const char *path, const cJSON *container);

/* As json_child, but a node from XML is placed by its line. */
Json document_child(Work *work, Json parent, const cJSON *child, size_t index);

/* A member that is an object or a list. It has no node if it is missing. */
Json document_member(Work *work, Json object, const char *key);

#define DOCUMENT_EACH(work, each, index, parent)                                                  \
    for (size_t index = 0, once_##index = 1; once_##index; once_##index = 0)                      \
        for (Json each = document_child(work, parent, json_first((parent).node), 0); (each).node; \
             (each) = document_child(work, parent, (each).node->next, ++(index)))

/* These give a member's value. One that is wrong is reported, and counts as missing. */
typedef struct Bounds {
    double least, most;
} Bounds;

double document_number(Work *work, Json object, const char *key, Bounds bounds, double otherwise);
int64_t document_whole(Work *work, Json object, const char *key, Bounds bounds, int64_t otherwise);
bool document_flag(Work *work, Json object, const char *key, bool otherwise);

/* A whole number that must be there. After an error it is the least. */
int32_t document_required(Work *work, Json object, const char *key, Bounds bounds);

/* Text that lasts as long as the tree; or "". */
const char *document_text(Json object, const char *key);

/* "#rrggbb" or "#aarrggbb", with or without the '#', as 0xAARRGGBB. */
uint32_t document_colour(Work *work, Json object, const char *key, uint32_t otherwise);

/* A file that the member names, as a path from the working folder; or null. */
const char *document_path(Work *work, Json object, const char *key);

/* What Tiled 1.9 saved as "class", and every other version as "type". */
const char *document_class(Json object);

/* The gids of a layer, whose `holder` is itself or one of its chunks. Null after an error. */
uint32_t *document_cells(Work *work, Arena *arena, Json layer, Json holder, size_t count);

#endif
