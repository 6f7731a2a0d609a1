/*
 * Where everything lies in a bank, for the blitter and for the compiler that writes it.
 * sprc-formats(5) explains each field. Numbers are little-endian and need no alignment.
 *
 * A bank is a list of numbered slots, each naming a block of under 32 KB. Slots can share a block.
 */
#ifndef SPRBYTES_H
#define SPRBYTES_H

#include "sprblit.h"

#if defined(SPR_REAL_MODE) && !defined(__GNUC__)
/* An 8086 reads a word from any address, but these compilers don't merge two reads of a byte. */
#define SPR_U16(p) (*(const unsigned SPR_FAR *)(p))
#define SPR_I16(p) (*(const int SPR_FAR *)(p))
#define SPR_U32(p) (*(const unsigned long SPR_FAR *)(p))
#elif defined(SPR_DOS32)
/* Nor do these, always. */
#define SPR_U16(p) ((unsigned)*(const SprAnyWord *)(p))
#define SPR_I16(p) ((int)(short)*(const SprAnyWord *)(p))
#define SPR_U32(p) (*(const SprAnyDword *)(p))
#else
#define SPR_U16(p) ((unsigned)(p)[0] | (unsigned)(p)[1] << 8)
#define SPR_I16(p) ((int)(short)SPR_U16(p))
#define SPR_U32(p) ((unsigned long)SPR_U16(p) | (unsigned long)SPR_U16((p) + 2) << 16)
#endif

/* A 32-bit record number as an unsigned. A bank that 16-bit code opens has none past 16 bits. */
#if defined(SPR_CALL_FAR) || defined(SPR_CALL_NEAR16)
#define SPR_NUMBER(p) SPR_U16(p)
#else
#define SPR_NUMBER(p) ((unsigned)SPR_U32(p))
#endif

#define SPR_MAGIC "SPRC"
#define SPR_VERSION 2
#define SPR_MAX_BLOCK 32767U
#define SPR_NONE 0xFFFFU

/* No part of a frame is further than this from its origin, so positions add up in 16 bits. */
#define SPR_MAX_REACH 8191

/* A .spr file: this, a 32-bit offset for each slot, a 16-bit size for each, and the blocks. */
enum {
    SPR_FILE_VERSION = 4,
    SPR_FILE_STORAGE = 6,   /* how the file holds what lies from SPR_FILE_OFFSETS on */
    SPR_FILE_SIZE = 8,      /* in memory. 32 bits, as are the next two */
    SPR_FILE_CHECKSUM = 12, /* of all that follows it */
    SPR_FILE_SLOTS = 16,
    SPR_FILE_OFFSETS = 20
};

enum { SPR_STORED_PLAIN, SPR_STORED_LZ4 };

/* A compressed file is parts, which expand one by one: see sprload.c. */
enum { SPR_PART_SIZE = 0, SPR_PART_BLOCK = 2, SPR_PART_DATA = 4 };
#define SPR_MAX_PART 61440U    /* within reach of one pointer */
#define SPR_PICTURE_PART 8192U /* the most in a bank that has a picture */
#define SPR_LZ4_SLACK 20U      /* a part's block is put this far short of its end */

enum { SPR_SLOT_HEAD, SPR_SLOT_PALETTE };

enum {
    SPR_TABLE_VIEWS,
    SPR_TABLE_FRAMES,
    SPR_TABLE_SPRITES,
    SPR_TABLE_ANIMATIONS,
    SPR_TABLE_STEPS,
    SPR_TABLE_MARKS,
    SPR_TABLE_NAMES,
    SPR_TABLES
};

/* A table fills consecutive slots, 1,024 records to a slot. The head has one of these for each. */
enum { SPR_TABLE_SLOT = 0, SPR_TABLE_COUNT = 4, SPR_TABLE_RECORD = 8, SPR_TABLE_BYTES = 10 };
#define SPR_PAGE_SHIFT 10
#define SPR_PAGE_RECORDS 1024U

enum {
    SPR_HEAD_LAYOUT_ID = 0,
    SPR_HEAD_PALETTE_ID = 4,
    SPR_HEAD_VERSION = 8,
    SPR_HEAD_TARGET = 10,     /* a byte */
    SPR_HEAD_FLIP_SHIFT = 11, /* a byte: each frame has 1 << this many views */
    SPR_HEAD_FORMATS = 12,    /* a bit for each format id that a view has */
    SPR_HEAD_PITCH = 14,
    SPR_HEAD_TRANSPARENT = 16, /* or SPR_NONE */
    SPR_HEAD_COLOURS = 18,
    SPR_HEAD_RESERVED_FIRST = 20,
    SPR_HEAD_RESERVED_COUNT = 22,
    SPR_HEAD_TABLES = 24,
    SPR_HEAD_SECTIONS = SPR_HEAD_TABLES + SPR_TABLES * SPR_TABLE_BYTES
};

/*
 * The head ends with sections: each is a tag, a size and that many bytes. Tag 0 ends them.
 * A tag is two letters. If the first is a capital, a reader that doesn't know it must give up.
 */
enum { SPR_SECTION_TAG = 0, SPR_SECTION_SIZE = 2, SPR_SECTION_DATA = 4 };
#define SPR_TAG(first, second) ((first) | (second) << 8)
#define SPR_IS_OPTIONAL(tag) ((tag)&0x20)
enum {
    SPR_TAG_FORMATS = SPR_TAG('F', 'M'),       /* a name for each format id */
    SPR_TAG_SCREEN = SPR_TAG('S', 'C'),        /* a byte: its kind, unless that is linear */
    SPR_TAG_PACKING = SPR_TAG('P', 'K'),       /* the four bytes of an SprPacking */
    SPR_TAG_FLAT_ROUTINES = SPR_TAG('F', 'R'), /* empty: shapes may have 32-bit routines */
    SPR_TAG_SHAPES = SPR_TAG('s', 'h'),        /* 32 bits: the slot of the first shape, or 0 */
    SPR_TAG_MAPS = SPR_TAG('m', 'p'),          /* the tables of sprmaps.h */
    SPR_TAG_NAMED_COLOURS = SPR_TAG('n', 'c'), /* a record for each */
    SPR_TAG_CPU = SPR_TAG('c', 'p'),           /* a byte: the spec's, unless it is the default */
    SPR_TAG_CHIP = SPR_TAG('c', 'h'),          /* a sprite chip's setup */
    SPR_TAG_BACKGROUNDS = SPR_TAG('b', 'g'),   /* a chip's colour registers for each map */
    SPR_TAG_COLOUR_NUMBERS = SPR_TAG('c', 'n') /* empty: says that they follow the palette's RGB */
};

/* A named colour, after its name: a byte for its constant, and three for red, green and blue. */
enum { SPR_COLOUR_NUMBER = 4, SPR_COLOUR_RGB = 5, SPR_COLOUR_BYTES = 8 };

/* A format's name. The section of formats has one for each id, from SPR_ID_SOLID on. */
enum { SPR_FORMAT_LAYOUT, SPR_FORMAT_CPU, SPR_FORMAT_BYTES };

/* What a layout's bytes mean depends on the target. 10 is not used. */
enum {
    SPR_LAYOUT_SOLID = 3,
    SPR_LAYOUT_INDEXED,
    SPR_LAYOUT_MASK,
    SPR_LAYOUT_XOR,
    SPR_LAYOUT_SPANS,
    SPR_LAYOUT_BARE_SPANS,
    SPR_LAYOUT_CODE,
    SPR_LAYOUT_HARDWARE = 11,
    SPR_LAYOUT_TILES,
    SPR_LAYOUT_TILESET,
    SPR_LAYOUT_SHIFTED,
    SPR_LAYOUT_SP1
};

enum { SPR_CPU_ANY, SPR_CPU_8086, SPR_CPU_386, SPR_CPU_Z80, SPR_CPU_386_REAL };

enum { SPR_PACKING_BYTES = 4 };
enum {
    SPR_PACK_SOLID = 1,        /* a set mask bit is a pixel of the sprite, not one to keep */
    SPR_PACK_MASK_BEFORE = 2,  /* the whole mask, and then the image */
    SPR_PACK_MASK_AFTER = 4,   /* the reverse. With neither, they alternate unit by unit */
    SPR_PACK_MASK_EACH = 8,    /* the mask is stored once for each plane */
    SPR_PACK_INTERLEAVED = 16, /* row 0 of each plane, then row 1; else plane after plane */
    SPR_PACK_BY_COLUMNS = 32,  /* rows and columns change places */
    SPR_PACK_SHIFTED = 64      /* one phase, with a spare unit, is shifted as it is drawn */
};

/*
 * A view is one flip of one frame: number (frame << flip shift) + flip. A composite, and a frame
 * that is cut into bands, is a list of further views, its pieces, which follow all the frames'.
 */
enum {
    SPR_VIEW_LEFT = 0, /* from the origin */
    SPR_VIEW_TOP = 2,
    SPR_VIEW_WIDTH = 4,
    SPR_VIEW_HEIGHT = 6,
    SPR_VIEW_FORMAT = 8,  /* a byte */
    SPR_VIEW_CLIPPED = 9, /* a byte: the format that draws it clipped, or SPR_ID_ABSENT */
    SPR_VIEW_COUNT = 10,  /* phases, a power of two; or pieces */
    SPR_VIEW_FIRST = 12,  /* the slot of phase 0, or the first piece. A fallback follows phases. */
    SPR_VIEW_SHIFT = 4,
    SPR_VIEW_BYTES = 1 << SPR_VIEW_SHIFT
};

/*
 * A view's format id stands for one of its own bank's formats. The PC's routines tell some formats
 * apart by the id alone, so those always get the same one. Any other gets one from SPR_ID_FREE on.
 */
enum {
    SPR_ID_ABSENT,
    SPR_ID_BLANK,
    SPR_ID_PIECES,
    SPR_ID_SOLID, /* from here on, a view has payloads */
    SPR_ID_INDEXED,
    SPR_ID_MASK,
    SPR_ID_XOR,
    SPR_ID_SPANS,
    SPR_ID_BARE_SPANS,
    SPR_ID_CODE16, /* for the 8086, or for the 386 in real mode */
    SPR_ID_CODE32,
    SPR_ID_FREE
};

/* Whether a piece has too few phases to be drawn at every x. */
#define SPR_SNAPS(packing, piece)             \
    (!((packing).flags & SPR_PACK_SHIFTED) && \
     SPR_U16((piece) + SPR_VIEW_COUNT) * (packing).pixel_bits < (packing).unit_bytes * 8U)

/* A hardware piece is one entry of a sprite chip. It has one payload, and these for a count. */
enum { SPR_ENTRY_FLAGS = SPR_VIEW_COUNT, SPR_ENTRY_COLOUR };
enum {
    SPR_ENTRY_MULTICOLOUR = 1, /* C64, as are the next two */
    SPR_ENTRY_EXPAND_X = 2,
    SPR_ENTRY_EXPAND_Y = 4,
    SPR_ENTRY_ATTACHED = 16, /* Amiga */
    SPR_ENTRY_FLIP_SHIFT = 6 /* NES: SPR_FLIP_X and SPR_FLIP_Y lie where OAM has them */
};

/* The section of a sprite chip. */
#define SPR_CHIP_COLOURS 16
#define SPR_UNSET 0xFFU /* in place of an index */
enum {
    SPR_CHIP_REGISTERS = 0,                   /* the index that each colour register shows */
    SPR_CHIP_ENTRY_HEIGHT = SPR_CHIP_COLOURS, /* a byte; 0 if it is free */
    SPR_CHIP_FIRST_TILE,                      /* a byte */
    SPR_CHIP_BYTES
};

enum {
    SPR_FRAME_WIDTH = 0, /* untrimmed */
    SPR_FRAME_HEIGHT = 2,
    SPR_FRAME_ORIGIN_X = 4,
    SPR_FRAME_ORIGIN_Y = 6,
    SPR_FRAME_MIRROR_X = 8, /* twice the distance from the origin to the axis */
    SPR_FRAME_MIRROR_Y = 10,
    SPR_FRAME_MARK_COUNT = 12,
    SPR_FRAME_FIRST_MARK = 14, /* 32 bits */
    SPR_FRAME_BYTES = 18
};

/* Every record that has a name starts with it: the 32-bit number of its first four bytes of text.
 */
enum { SPR_NAME = 0, SPR_NAME_CELL = 4 };

enum {
    SPR_SPRITE_FIRST_FRAME = 4,
    SPR_SPRITE_FRAME_COUNT = 6,
    SPR_SPRITE_FIRST_ANIMATION = 8,
    SPR_SPRITE_ANIMATION_COUNT = 10,
    SPR_SPRITE_PRIORITY = 12,
    SPR_SPRITE_FIRST_GLYPH = 14, /* 32 bits: a font's marks, by rising code */
    SPR_SPRITE_GLYPH_COUNT = 18,
    SPR_SPRITE_LINE_HEIGHT = 20,
    SPR_SPRITE_BYTES = 22
};

enum {
    SPR_ANIMATION_FIRST_STEP = 4, /* 32 bits */
    SPR_ANIMATION_STEP_COUNT = 8,
    SPR_ANIMATION_NEXT = 10, /* itself if it loops, SPR_NONE if it stops */
    SPR_ANIMATION_BYTES = 12
};

enum {
    SPR_STEP_FRAME = 0,
    SPR_STEP_MS = 2,
    SPR_STEP_EVENT = 4, /* 32 bits: a name, or SPR_NO_EVENT */
    SPR_STEP_BYTES = 8
};
#define SPR_NO_EVENT 0xFFFFFFFFUL

/* A box, point or part of an unflipped frame, measured from its origin. */
enum {
    SPR_MARK_KIND = 4, /* a byte */
    SPR_MARK_FLIP = 5, /* a byte: a part's */
    SPR_MARK_X = 6,
    SPR_MARK_Y = 8,
    SPR_MARK_CODE = 6, /* a glyph's, as are the advance and the frame */
    SPR_MARK_ADVANCE = 8,
    SPR_MARK_WIDTH = 10,
    SPR_MARK_FRAME = 10, /* a part's */
    SPR_MARK_HEIGHT = 12,
    SPR_MARK_BYTES = 14
};
enum { SPR_MARK_BOX, SPR_MARK_POINT, SPR_MARK_PART, SPR_MARK_FRAME_NAME, SPR_MARK_GLYPH };

/*
 * A run of a spans payload: a byte of clear pixels to skip, a code, and the opaque pixels. The
 * code holds its pixel pairs as a complement, which makes it an offset into unrolled copying.
 */
#define SPR_RUN_ODD 0x80U  /* one pixel more than the pairs */
#define SPR_RUN_LAST 0x40U /* the row ends here */
#define SPR_RUN_PAIRS 48U  /* less the code's low six bits */
#define SPR_RUN_LENGTH(code) ((SPR_RUN_PAIRS - ((code)&0x3FU)) * 2 + ((code) >> 7))

/* A Mode X payload is combs: comb n holds columns n, n + 4 ... A mask's follow its padding. */
#define SPR_PLANES 4
#define SPR_PLANE_SHIFT 2 /* an address holds 1 << this many pixels */
#define SPR_COMB_WIDTH(width, comb) (((width) + (SPR_PLANES - 1) - (comb)) / SPR_PLANES)
enum { SPR_PAD_LEFT, SPR_PAD_RIGHT, SPR_PAD_BYTES };

/*
 * A shape is the bytes of the screen that a frame's view covers, at one alignment. It starts with a
 * box, as a view does. Each of its runs is a byte to skip, and a byte of length.
 */
enum {
    SPR_SHAPE_ROUTINE = 8,       /* where 8086 code that copies it starts, or 0 */
    SPR_SHAPE_AREA = 10,         /* of the box, if it has that routine */
    SPR_SHAPE_FLAT_ROUTINE = 10, /* if not: where 32-bit code that copies it starts, or 0 */
    SPR_SHAPE_RESULT = 12,       /* a byte: SPR_OK, or why there is no shape */
    SPR_SHAPE_SOLID = 13,        /* a byte: set if it is the whole box, and has no runs */
    SPR_SHAPE_RUNS = 14
};
enum { SPR_SHAPE_LENGTH = 0x7F, SPR_SHAPE_LAST = 0x80 };
#define SPR_SHAPES_A_VIEW(bank) ((bank)->state.screen == SPR_SCREEN_PLANAR ? 4U : 1U)

/* ---- Reading an open bank ---- */

extern const SprByte spr_record_bytes[SPR_TABLES];

/* The bytes of the first section with this tag. If there is none, null and a size of 0. */
SprData spr_section(const SprBank *bank, unsigned tag, unsigned *size);

/* The machine's own 16-bit number for each colour; or null. */
SprData spr_colour_numbers(const SprBank *bank);

SprData spr_block(const SprBank *bank, unsigned slot);
unsigned long spr_table_count(const SprBank *bank, int table);
SprData spr_record(const SprBank *bank, int table, unsigned index);
SprData spr_name(const SprBank *bank, SprData record);

/* Finds the view of a frame, or says why there is none. */
int spr_view(const SprBank *bank, unsigned frame, unsigned flip, SprData *view);

/* ---- Blobs only ---- */

unsigned spr_block_size(const SprBank *bank, unsigned slot);
unsigned long spr_checksum(SprData bytes, unsigned long size);

/* Adds one or more words to Fletcher's two sums, of which the second is in the high half. */
unsigned long spr_add_words(unsigned long sums, SprData word, unsigned words);

#endif
