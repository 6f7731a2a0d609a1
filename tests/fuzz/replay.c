/* Runs the fuzz target on the files that are named, for a compiler with no libFuzzer. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    static uint8_t bytes[1 << 16];
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file) {
            perror(argv[i]);
            return EXIT_FAILURE;
        }
        const size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        LLVMFuzzerTestOneInput(bytes, size);
    }
    /* Seeds that are all refused would lead the search nowhere. */
    printf("%lu of %d accepted\n", fuzz_accepted, argc - 1);
    return fuzz_accepted ? EXIT_SUCCESS : EXIT_FAILURE;
}
