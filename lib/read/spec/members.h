/* The keys of the objects that nest within a spec, for their readers and for the schema. */
#ifndef SPRC_READ_MEMBERS_H
#define SPRC_READ_MEMBERS_H

#include "read/json.h"

/* A list of these ends with one that has no name. */
typedef struct Member {
    const char *name;
    const char *form; /* one of the definitions in schema.c */
    const char *help;
    bool required;
} Member;

extern const Member animation_members[], step_members[], part_members[];
extern const char *const play_words[];

/* As json_keys. */
bool json_members(Work *work, Json object, const Member *members);

/* A JSON Schema of the spec. */
const char *spec_schema(Work *work);

#endif
