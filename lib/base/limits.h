/* The limits on input, which sprc(1) states. Input past one is refused before work is spent. */
#ifndef SPRC_BASE_LIMITS_H
#define SPRC_BASE_LIMITS_H

enum {
    MAX_FILE_BYTES = 1 << 29,
    MAX_JSON_BYTES = 1 << 26,
    MAX_JSON_DEPTH = 64,
    MAX_SHEET_SIDE = 16384,
    MAX_SHEET_PIXELS = 1 << 26,
    MAX_BANK_PIXELS = 1 << 28,   /* in all frames and parts together */
    MAX_STORED_PIXELS = 1 << 30, /* once each flip and phase is counted */
    MAX_REACH = 8191,            /* of any part of a frame from its origin */
    MAX_FRAMES = 65535,          /* in a bank, as are the next three */
    MAX_ANIMATIONS = 65535,
    MAX_STEPS = 1 << 22,
    MAX_MARKS = 1 << 22,
    MAX_ANIMATION_STEPS = 65535,
    MAX_FRAME_MARKS = 1024,
    MAX_MS = 65535,
    MAX_NESTING = 16,
    MAX_FRAME_TAGS = 64,    /* that cover one frame */
    MAX_FRAME_PARTS = 1024, /* once nested composites are flattened */
    MAX_BANK_PARTS = 1 << 20,
    MAX_MAPS = 1024,
    MAX_MAP_SIDE = 16383,     /* in cells, so that a row of 16-bit cells fits a block */
    MAX_MAP_LAYERS = 256,     /* in a map, as are the tiles */
    MAX_MAP_TILES = 65535,    /* with the empty one */
    MAX_BANK_CELLS = 1 << 26, /* in all layers together */
    MAX_MAP_RECORDS = 65535,  /* of each kind in a bank: layers, objects, properties and points */
    MAX_MAP_TEXT = 4095,      /* bytes of a name or a property */
    MAX_PNG_SIDE = 1000000,   /* of one that sprc writes; libpng's own limit */
    MAX_PNG_PIXELS = 1 << 28,
    MAX_CELL_SIDE = 1024,     /* in pixels */
    MAX_CELL_REACH = 1 << 19, /* of a chunk of an infinite map from its origin, in cells */
    MAX_MAP_REACH = 1 << 24,  /* of an object or a layer's offset, in pixels */
    MAX_CELL_PATCHES = 256,   /* parts of tiles that show in one cell of a layer */
    MAX_MAP_PATCHES = 1 << 21,
    MAX_TILE_WORK = 1 << 30,   /* pixels that are drawn to make a bank's tiles */
    MAX_MAP_DETAILS = 1 << 20, /* objects, properties, points and frames that are read for a bank */
    MAX_MAP_MEMBERS = 256,     /* attributes or keys of one thing in a file of Tiled's */
    MAX_XML_BYTES = 1 << 27,
    MAX_XML_DEPTH = 64,
    MAX_XML_NODES = 1 << 21, /* elements and attributes, apart from those of cells */
    MAX_NAMED_COLOURS = 1024,
    MAX_NAME = 40,
    MAX_PREFIX = 24
};

#endif
