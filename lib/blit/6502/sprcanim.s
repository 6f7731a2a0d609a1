; Animations, for C. See spr6502.h.
        .include "spr6502.inc"
.ifdef SPR_CC65
        .include "sprcc65.inc"
        .export _spr_play, _spr_tick

        .code
.proc _spr_play
        sta ptr2
        stx ptr2+1
        jsr popax
        jsr take_animator
        lda ptr2
        ldx ptr2+1
        jsr spr_play
        jmp give_frame
.endproc

_spr_tick:
        jsr take_animator
        ldy #SprAnimator::step+1
        lda (spr_animator),y
        beq done                        ; it has played nothing
        jsr spr_tick
give_frame:
        ldy #SprObject::frame
        lda spr_frame
        sta (ptr1),y
        iny
        lda spr_frame+1
        sta (ptr1),y
        ldy #SprObject::finished
        lda #0
        rol a
        sta (ptr1),y
done:   rts

; In: A (low) and X (high) = the address of an SprObject. Out: that in ptr1; spr_animator, spr_bank.
.proc take_animator
        sta ptr1
        stx ptr1+1
        clc
        adc #SprObject::animator
        bcc :+
        inx
:       sta spr_animator
        stx spr_animator+1
        ldy #SprObject::bank
        lda (ptr1),y
        sta spr_bank
        iny
        lda (ptr1),y
        sta spr_bank+1
        rts
.endproc
.endif
