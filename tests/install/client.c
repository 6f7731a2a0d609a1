/* A user of the installed libsprc: client IMAGE OUTPUT. */
#include <sprc.h>
#include <stdlib.h>

/* The library has a function of this name inside it, and must keep to its own. */
void arena_alloc(void)
{
    abort();
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const char *input = argv[1];
    const char *output = argv[2];
    Sprc *sprc = sprc_new();
    const bool done = sprc && sprc_compile(sprc, &input, 1) &&
                      sprc_write(sprc, &(SprcOutputs){.paths = &output, .count = 1});
    sprc_free(sprc);
    return done ? 0 : 1;
}
