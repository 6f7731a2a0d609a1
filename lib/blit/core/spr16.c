/* The way from C into the 16-bit assembler. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_BIOS
#define SPR_WANT_CALL
#define SPR_WANT_CPU
#define SPR_WANT_DRAW
#define SPR_WANT_VDRAW
#include "core86.h"

#ifdef __BCC__
/*
 * bcc keeps data apart from code and has no far calls, so a near call goes on by way of RETF. It
 * enters each routine 3 bytes in, past the entry for near calls (fromc.inc).
 */
void call(SprRegisters *registers);
unsigned data_segment(void);

asm(".text");
asm("_call: mov bx,#_call_code+3");
asm("export spr_into_data");
asm("spr_into_data: pop ax");
asm("push cs");
asm("push ax");
asm("push ds");
asm("push bx");
asm("retf");
asm("_data_segment: mov ax,ds");
asm("ret");
#else
typedef void SPR_ROUTINE(Call)(SprRegisters SPR_FAR *registers);

static Call call = (Call)call_code;
SprRealDraw spr_real_draw = (SprRealDraw)draw_code;
#endif

#if !defined(SPR_FAR_DATA) && !defined(__BCC__)
static unsigned data_segment(void)
{
    SprWord segment;
    __asm__("mov %%ds, %0" : "=a"(segment));
    return segment;
}
#endif

void spr_address(SprAddress *address, SprData bytes)
{
#ifdef SPR_FAR_DATA
    const unsigned segment = (unsigned)((unsigned long)bytes >> 16);
    const unsigned offset = (unsigned)(unsigned long)bytes;
#else
    const unsigned segment = data_segment(), offset = (unsigned)bytes;
#endif
    address->segment = (SprWord)(segment + (offset >> 4));
    address->offset = (SprWord)(offset & 15);
}

void spr_data_address(SprAddress *address, SprData bytes)
{
#ifdef SPR_FAR_DATA
    spr_address(address, bytes);
#else
    address->segment = (SprWord)data_segment();
    address->offset = (SprWord)(unsigned)bytes;
#endif
}

void spr_call(SprData routine, SprRegisters *registers)
{
    spr_address(&registers->routine, routine);
    call(registers);
}

unsigned long spr_video_bios(unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
    SprRegisters registers;
    registers.ax = (SprWord)ax;
    registers.bx = (SprWord)bx;
    registers.cx = (SprWord)cx;
    registers.dx = (SprWord)dx;
    spr_call(bios_code, &registers);
    return (unsigned long)registers.dx << 16 | registers.ax;
}

int spr_has_386(void)
{
    static int answer = -1;
    SprRegisters registers;
    if (answer < 0) {
        spr_call(cpu_code, &registers);
        answer = (int)registers.ax;
    }
    return answer;
}

void spr_choose_entry(register SprRealSurface *real)
{
    int entry = SPR_ENTRY_ANY_SIZE;
    if (real->loop & SPR_LOOP_USUAL)
        entry = real->left || real->top || (real->pixels.offset && !(real->loop & SPR_LOOP_PLANAR))
                    ? SPR_ENTRY_USUAL
                    : SPR_ENTRY_PLAIN;
    real->draw.segment = real->draw_any.segment;
    real->draw.offset = (SprWord)(real->draw_any.offset + entry * SPR_ENTRY_STEP);
}

void spr_set_draw(SprSurface *surface, SprData code)
{
    register SprRealSurface *real = &surface->real;
    const unsigned shift = surface->pixel_shift;
    real->key = (SprWord)(shift ? ~real->pitch : real->pitch);
    real->loop = (SprWord)(shift ? SPR_LOOP_PLANAR : 0);
    if (real->pitch == SPR_USUAL_WIDTH >> shift && surface->height <= SPR_USUAL_ROWS)
        real->loop |= SPR_LOOP_USUAL;
    spr_data_address(&real->draw_any, code);
    spr_choose_entry(real);
}

void spr_set_linear_draw(SprSurface *surface)
{
    spr_set_draw(surface, vdraw_code);
}

int spr_surface_at(SprSurface *surface, unsigned segment, int width, int height, int pitch)
{
#ifdef SPR_FAR_DATA
    surface->pixels = (SprByte SPR_FAR *)((unsigned long)segment << 16);
#else
    surface->pixels = 0;
#endif
    surface->real.pixels.offset = 0;
    surface->real.pixels.segment = (SprWord)segment;
    return spr_shape_surface(surface, SPR_ON_VGA, 0, width, height, pitch);
}

static void prepare_slots(register SprBankState *state)
{
    register SprRealBank *real = &state->real;
    spr_data_address(&real->slots, state->blob ? state->blob : (SprData)state->blocks);
    real->blob = SPR_NO_BLOB;
    real->slot_base = 0;
    real->slot_bytes = sizeof(SprData);
    if (state->blob) {
        real->slot_bytes = 4;
        real->blob = real->slot_base = real->slots.offset;
        real->slots.offset += SPR_FILE_OFFSETS;
    }
}

/* The kernels of a packed screen read only its usual packing. */
static int is_usual(const SprPacking *packing, const SprFormat *format)
{
    const SprPacking *usual = (const SprPacking *)format->data;
    return packing->flags == usual->flags && packing->planes == usual->planes;
}

void spr_prepare_real(SprBank *bank)
{
    register const SprData head = bank->state.head;
    register SprRealBank *real = &bank->state.real;
    int id;
    prepare_slots(&bank->state);
    real->flip_shift = head[SPR_HEAD_FLIP_SHIFT];
    real->frame_shift = (SprWord)(real->flip_shift + SPR_VIEW_SHIFT);
    real->flips = (SprWord)(1 << real->flip_shift);
    real->frames = (SprWord)bank->state.frame_count;
    real->paged_frames = (SprWord)(SPR_PAGE_RECORDS >> real->flip_shift);
    if (real->paged_frames > real->frames)
        real->paged_frames = real->frames;
    real->view_slot = (SprWord)SPR_U16(head + SPR_HEAD_TABLES + SPR_TABLE_SLOT);
    if (real->frames)
        spr_data_address(&real->views, spr_block(bank, real->view_slot));
    real->key = real->pitch = (SprWord)SPR_U16(head + SPR_HEAD_PITCH);
    real->screen_id = (SprWord)SPR_SCREEN_ID(head[SPR_HEAD_TARGET], bank->state.screen);
    if (bank->state.screen == SPR_SCREEN_PLANAR)
        real->key = (SprWord)~real->pitch;
    /* With equal keys, a draw call would jump into 32-bit code without asking whether it runs. */
    if (!SPR_HAS_BYTE_PIXELS(bank->state.screen) || SPR_FORMAT_OF(bank, SPR_ID_CODE32) ||
        !real->pitch || real->pitch > SPR_MAX_SURFACE)
        real->key = SPR_NO_BANK_KEY;
    real->loop = real->copy_runs.segment = 0;
    real->clear = head[SPR_HEAD_TRANSPARENT];
    real->shapes = (SprWord)bank->state.first_shape;
    real->palette_id[0] = (SprWord)bank->state.palette_id;
    real->palette_id[1] = (SprWord)(bank->state.palette_id >> 16);
    spr_data_address(&real->shown_id, (SprData)&spr_palette_id);
    for (id = SPR_ID_SOLID; id < SPR_MAX_FORMATS; id++) {
        const SprFormat *format = SPR_FORMAT_OF(bank, id);
        if (!format || !format->kernel)
            continue;
        if (format->screen == SPR_SCREEN_PACKED && !is_usual(&bank->state.packing, format))
            real->screen_id = 0; /* which no surface has */
        if (format->cpu == SPR_CPU_386_REAL)
            real->loop = SPR_LOOP_386;
        SPR_SET_KERNEL(real->kernels + id, format->kernel);
        if (id == SPR_ID_CODE16 && format->data)
            spr_address(&real->copy_runs, *(const SprData *)format->data);
    }
}
#endif
