/* libFuzzer's entry point. SPRC_FUZZ names the parser, and the working folder holds a.png. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* How many inputs were taken as good. */
extern unsigned long fuzz_accepted;

#endif
