/* Proves that erasing a frame copies the bytes that it covers, and no others. */
#ifndef SPRC_CHECK_ERASING_H
#define SPRC_CHECK_ERASING_H

#include "bank/bank.h"

/* `layers` are the frame's pictures. Clears `scratch`. Says what is wrong, or returns null. */
const char *erasing_fault(Arena *scratch, const Bank *bank, uint32_t frame, unsigned flip,
                          const Picture *layers, size_t count);

#endif
