; Raster splits and the frame's hook, for C. See sprc64.h.
        .include "sprplan.inc"
.ifdef SPR_CC65
        .include "sprcc65.inc"
        .importzp sp
        .export _spr_add_split, _spr_on_frame

        spr_c_alias spr_clear_splits

RUNTIME_BYTES   = 20                    ; of cc65's zero page from sp on, without the register variables

        .bss
routine:        .res 2
saved:          .res RUNTIME_BYTES

        .code
.proc _spr_add_split
        sta spr_split_routine
        stx spr_split_routine+1
        jsr popax                       ; both bytes: the line was pushed first
        pha
        txa
        tay
        pla
        tax
        tya
        jsr spr_add_split
        jmp spr_c_no_carry
.endproc

.proc _spr_on_frame
        ldy #0
        sty spr_hook+1
        sta routine
        stx routine+1
        txa
        beq :+
        lda #<call_c
        ldx #>call_c
:       jmp spr_on_frame
.endproc

; The program may be half way through a change of its stack pointer, which then reads a page too high.
; So the routine's own stack starts two pages lower.
.proc call_c
        ldx #RUNTIME_BYTES-1
:       lda sp,x
        sta saved,x
        dex
        bpl :-
        dec sp+1
        dec sp+1
        jsr call
        ldx #RUNTIME_BYTES-1
:       lda saved,x
        sta sp,x
        dex
        bpl :-
        rts
call:   lda routine
        sta ptr1
        lda routine+1
        sta ptr1+1
        jmp (ptr1)
.endproc
.endif
