/* Appends 8086 instructions, each in its shortest form. */
#ifndef SPRC_CPU_X86_EMIT_H
#define SPRC_CPU_X86_EMIT_H

#include "cpu/x86.h"

/* Prefixes. */
void x86_override(Buffer *out, X86Segment segment);
void x86_rep(Buffer *out);

void x86_stosb(Buffer *out);
void x86_stosw(Buffer *out);
void x86_movsb(Buffer *out);
void x86_movsw(Buffer *out);
void x86_retf(Buffer *out);
/* AL, to the port in DX. */
void x86_out_byte(Buffer *out);

void x86_mov(Buffer *out, X86Reg to, X86Reg from);
void x86_mov_half(Buffer *out, X86Half to, X86Half from);
void x86_mov_imm(Buffer *out, X86Reg to, uint16_t value);
void x86_mov_half_imm(Buffer *out, X86Half to, uint8_t value);
void x86_mov_to_segment(Buffer *out, X86Segment to, X86Reg from);
void x86_mov_from_segment(Buffer *out, X86Reg to, X86Segment from);
void x86_xchg_ax(Buffer *out, X86Reg other);
void x86_xchg_halves(Buffer *out, X86Half one, X86Half other);
void x86_cbw(Buffer *out);

void x86_inc(Buffer *out, X86Reg reg);
void x86_dec(Buffer *out, X86Reg reg);
void x86_rol_half(Buffer *out, X86Half half);
/* `operation` is one of X86_ADD to X86_CMP. */
void x86_arithmetic(Buffer *out, X86Operation operation, X86Reg to, X86Reg from);
void x86_arithmetic_imm(Buffer *out, X86Operation operation, X86Reg to, uint16_t value);
/* Always a 16-bit immediate, as the last two bytes, for the caller to fill in later. */
void x86_add_placeholder(Buffer *out, X86Reg to);

/* MOV to [DI + offset]. */
void x86_store(Buffer *out, uint16_t offset, X86Reg from);
void x86_store_half(Buffer *out, uint16_t offset, X86Half from);
void x86_store_imm(Buffer *out, uint16_t offset, uint16_t value);
void x86_store_half_imm(Buffer *out, uint16_t offset, uint8_t value);

#endif
