/* Loading a bank into memory of its own: the only calls of the blitter that allocate. */
#include "sprinner.h"
#include "sprinput.h"

#if defined(SPR_FAR_DATA) && defined(__TURBOC__)
/* Its far heap takes it that no one else asks DOS for memory. */
#include <alloc.h>
#define take_memory(size) (SprByte SPR_FAR *)farmalloc(size)
#define give_back farfree
#elif defined(SPR_FAR_DATA)
#include "sprcall.h"
#ifdef __WATCOMC__
#include <malloc.h>
#endif

enum { DOS_ALLOCATE = 0x4800, DOS_FREE = 0x4900 };

static SprByte SPR_FAR *take_memory(unsigned long size)
{
    unsigned number = (unsigned)((size + 15) >> 4);
#if defined(__WATCOMC__) && (defined(__SMALL__) || defined(__MEDIUM__))
    _nheapgrow(); /* or the block would lie where malloc's heap has to grow */
#endif
    if (size > 0xFFFF0UL || !spr_dos(DOS_ALLOCATE, &number, 0, 0))
        return 0;
    return (SprByte SPR_FAR *)((unsigned long)number << 16);
}

static void give_back(SprData memory)
{
    unsigned unused = 0;
    spr_dos(DOS_FREE, &unused, 0, memory);
}
#elif !defined(__STDC_HOSTED__) || __STDC_HOSTED__
#include <stdlib.h>
#ifdef __BCC__
#include <malloc.h>
#endif
#define take_memory(size) (SprByte *)((size) == (size_t)(size) ? malloc((size_t)(size)) : (void *)0)
#define give_back free
#else
#define SPR_NO_HEAP
#endif

#ifndef SPR_NO_HEAP
void spr_unload(SprBank *bank)
{
    spr_close(bank);
    if (bank->state.allocated)
        give_back(bank->state.allocated);
    bank->state.allocated = 0;
}

static int load(SprBank *bank, SprFile *file)
{
    SprInput input;
    unsigned long size;
    int result = spr_read_start(&input, spr_read_file, file);
    if (result != SPR_OK)
        return result;
    size = SPR_U32(input.start + SPR_FILE_SIZE);
    bank->state.allocated = take_memory(size);
    result = spr_read_rest(&input, bank->state.allocated, size);
    return result == SPR_OK ? spr_open_blob(bank, bank->state.allocated, size) : result;
}

int spr_load_file(SprBank *bank, const char *path)
{
    SprFile file;
    int result = spr_open_file(&file, path);
    spr_unload(bank);
    if (result == SPR_OK)
        result = load(bank, &file);
    spr_close_file(&file);
    if (result != SPR_OK)
        spr_unload(bank);
    return result;
}
#endif
