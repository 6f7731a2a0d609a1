/* Loading a bank by its file's name. */
#include "sprinner.h"
#include "sprinput.h"

#ifdef SPR_REAL_MODE
/* DOS reads into any segment, which stdio can't in a small model, and takes none of its room. */
#define SPR_WANT_DOS
#include "core86.h"

enum { DOS_OPEN = 0x3D00, DOS_CLOSE = 0x3E00, DOS_READ = 0x3F00 };

int spr_dos(unsigned function, unsigned *bx, unsigned cx, SprData pointer)
{
    SprRegisters registers;
    registers.ax = (SprWord)function;
    registers.bx = (SprWord)*bx;
    registers.cx = (SprWord)cx;
    spr_address(&registers.from, pointer);
    registers.to.segment = registers.from.segment;
    spr_call(dos_code, &registers);
    *bx = registers.ax;
    return !registers.dx;
}

int spr_open_file(SprFile *file, const char *path)
{
    file->handle = 0;
    file->is_open = spr_dos(DOS_OPEN, &file->handle, 0, (SprData)path);
    return file->is_open ? SPR_OK : SPR_NO_FILE;
}

unsigned spr_read_file(void *file, SprByte SPR_FAR *to, unsigned count)
{
    unsigned number = ((SprFile *)file)->handle;
    return spr_dos(DOS_READ, &number, count, to) ? number : 0;
}

void spr_close_file(SprFile *file)
{
    if (file->is_open)
        spr_dos(DOS_CLOSE, &file->handle, 0, (SprData)0);
    file->is_open = 0;
}
#elif defined(SPR_HAS_FILES)
#include <stdio.h>

int spr_open_file(SprFile *file, const char *path)
{
    file->stream = fopen(path, "rb");
    file->is_open = file->stream != 0;
    return file->is_open ? SPR_OK : SPR_NO_FILE;
}

unsigned spr_read_file(void *file, SprByte *to, unsigned count)
{
    return (unsigned)fread(to, 1, count, (FILE *)((SprFile *)file)->stream);
}

void spr_close_file(SprFile *file)
{
    if (file->is_open)
        (void)fclose((FILE *)file->stream);
    file->is_open = 0;
}
#endif

#ifdef __BCC__
#undef spr_load_file_into
#define spr_load_file_into spr_load_file_long
#endif

#ifdef SPR_HAS_FILES
int spr_load_file_into(SprBank *bank, const char *path, SprByte SPR_FAR *memory,
                       unsigned long capacity)
{
    SprFile file;
    int result = spr_open_file(&file, path);
    spr_close(bank);
    if (result == SPR_OK)
        result = spr_load(bank, memory, capacity, spr_read_file, &file);
    spr_close_file(&file);
    return result;
}
#endif
