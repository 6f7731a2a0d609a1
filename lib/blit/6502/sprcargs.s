; Passes arguments and results between C and the routines.
        .include "spr6502.inc"
.ifdef SPR_CC65
        .include "sprcc65.inc"

.macro take field, argument
        .repeat .sizeof(SprObject::field), at
        ldy #SprObject::field + at
        lda (ptr1),y
        sta argument+at
        .endrepeat
.endmacro

        .code
; In: A (low) and X (high) = the address of an SprObject.
; Out: that address in ptr1; spr_bank, spr_frame, spr_flip, spr_x and spr_y.
.proc spr_c_take_object
        sta ptr1
        stx ptr1+1
        take bank, spr_bank
        take frame, spr_frame
        take across, spr_x
        take down, spr_y
        take flip, spr_flip
        rts
.endproc

; In: A (low) and X (high) = y, and x on cc65's stack. Out: spr_x, spr_y.
.proc spr_c_pop_place
        sta spr_y
        stx spr_y+1
        spr_c_pop spr_x
        rts
.endproc

; Returns 1 if carry is set.
.proc spr_c_carry
        lda #0
        tax
        rol a
        rts
.endproc

; Returns 1 if carry is clear.
.proc spr_c_no_carry
        lda #0
        tax
        rol a
        eor #1
        rts
.endproc
.endif
