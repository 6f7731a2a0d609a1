/*
 * A whole routine for the 8086.
 *
 *   mov bx,cs / mov ds,bx / add si,data     only if it copies
 *   the stores, and the changes of map mask between them
 *   retf
 *   data                                    what MOVS copies, in the order of use
 */
#ifndef SPRC_CODE_ROUTINE_H
#define SPRC_CODE_ROUTINE_H

#include "code/pass.h"
#include "model/picture.h"

/* Lists the opaque pixels of every `step`th column from `first` as neighbours, and counts them. */
size_t cells_of_columns(Cell *cells, const Picture *picture, int32_t first, int32_t step,
                        int32_t pitch);

/* Appends the fastest routine that it finds for the pass. */
void routine_compile(const Pass *pass, Arena *scratch, Buffer *out);

#endif
