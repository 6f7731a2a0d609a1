/* Writes exporters' JSON, and says what a built sprite's animations play. */
#ifndef EXPORTS_H
#define EXPORTS_H

#include "test.h"

/* With ' in place of ". */
void save_json(const char *path, const char *json);

/*
 * a.json and a.png, with a frame for each column of `sheet`. Labels have "|" between them, and "$"
 * for ".aseprite".
 */
void save_labelled(const char *sheet, const char *labels, const char *meta);

/* "name play frames", as in "walk loop 012". */
const char *played(const Built *built, int animation);

/* Each animation, with the top pixel of each step: "walk=345 hit=12". */
const char *all_shown(const Built *built);

#endif
