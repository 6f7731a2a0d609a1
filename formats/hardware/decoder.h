/* Shows hardware sprites' entries as their chips would. It shares no code with their encoders. */
#ifndef SPRC_HARDWARE_DECODER_H
#define SPRC_HARDWARE_DECODER_H

#include "format.h"

/* An entry in a bank. */
typedef struct StoredEntry {
    Bytes payload;
    unsigned width, height;
    unsigned flags, colour; /* the view's two bytes */
    const uint8_t *setup;   /* the bank's section for the chip */
} StoredEntry;

typedef struct ChipDecoder {
    bool (*is_valid)(const StoredEntry *entry);
    Pixel (*pixel)(const StoredEntry *entry, unsigned x, unsigned y);
} ChipDecoder;

/* The index that one of the chip's colour registers shows. */
static inline Pixel stored_colour(const StoredEntry *entry, unsigned number)
{
    return entry->setup[SPR_CHIP_REGISTERS + number];
}

/* Bit x of a row, counted from the highest of its first byte. */
static inline unsigned row_bit(const uint8_t *row, unsigned x)
{
    return (unsigned)row[x / 8] >> (7 - x % 8) & 1;
}

#endif
