/* Writing small maps, and looking at what a bank makes of them. */
#ifndef TILED_MAPS_H
#define TILED_MAPS_H

#include "test.h"

/* A tileset of four 2x2 tiles in t.png, which save_tmx writes. The last two look alike. */
#define TILES_OF(attributes, children)                                            \
    "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2' " attributes ">" \
    "<image source='t.png'/>" children "</tileset>"
#define TILES TILES_OF("", "")
#define TILE_ART "125.7777/34.67777"

#define LAYER_OF(attributes, children, cells) \
    "<layer " attributes ">" children "<data encoding='csv'>" cells "</data></layer>"
#define LAYER(cells) LAYER_OF("name='a'", "", cells)

#define PROPERTY(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"

/* Saves t.png, and m.tmx with cells of 2x2. It has two of them in a row, unless `attributes` say.
 */
void save_tmx(const char *attributes, const char *children);

/* With ' in place of ". */
void save_json(const char *path, const char *json);

#define ONE_MAP "{'maps': ['m.tmx']}"

const Built *build_tmx(const char *attributes, const char *children);

/* What a layer shows so long after its animations start: indices, or else RGBs. */
Art layer_art(const Built *built, size_t layer, uint32_t ms, bool as_colours);
void assert_layer(const Built *built, size_t layer, const char *rows);

/* Tiled's numbers for a layer's cells, as in "1,0,3". */
const char *layer_numbers(const Built *built, size_t layer);

#endif
