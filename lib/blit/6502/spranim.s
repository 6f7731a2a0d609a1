; Plays animations. Time left over from one step counts towards the next, so none is lost.
        .include "spr6502.inc"

.ifndef SPR_TICK_MS
SPR_TICK_MS = 20
.endif

step = spr_scratch

        spr_zero_page anim
spr_animator:   .res 2
        spr_end_zero_page anim

        .code
; In: A (low) and X (high) = the animation, spr_bank, spr_animator. Out: as spr_tick.
spr_play:
        jsr find_first_step
        lda #$FF                        ; no event, and no time left
        ldy #.sizeof(SprAnimator)-1
:       sta (spr_animator),y
        dey
        cpy #SprAnimator::left
        bcs :-
        bcc enter_step

; Lets SPR_TICK_MS pass. In: spr_bank, spr_animator.
; Out: spr_frame; carry set once the animation has stopped, on its last frame.
spr_tick:
        jsr recall_step
        ldy #SprAnimator::left
        sec
        lda (spr_animator),y
        sbc #SPR_TICK_MS
        sta (spr_animator),y
        iny
        lda (spr_animator),y
        sbc #0
        sta (spr_animator),y
        bcs playing

leave_step:
        ldy #.sizeof(SprStep)+SprStep::frame
        lda (step),y
        iny
        and (step),y
        cmp #$FF
        beq after_last
        lda step                        ; carry is clear
        adc #.sizeof(SprStep)
        sta step
        bcc enter_step
        inc step+1
        bcs enter_step
after_last:
        ldy #.sizeof(SprStep)+SprStep::ms+1
        lda (step),y
        tax
        dey
        and (step),y
        cmp #$FF
        beq stopped
        lda (step),y
        jsr find_first_step

enter_step:
        .assert SprStep::event = SprAnimator::event && SprStep::ms = SprAnimator::left, error
        ldy #SprStep::event
        lda (step),y
        iny
        and (step),y
        cmp #$FF
        beq :+
        lda (step),y
        sta (spr_animator),y
        dey
        lda (step),y
        sta (spr_animator),y
:       ldy #SprAnimator::step
        clc
        lda step
        sta (spr_animator),y
        iny
        lda step+1
        sta (spr_animator),y
        .repeat 2
        iny
        lda (spr_animator),y
        adc (step),y
        sta (spr_animator),y
        .endrepeat
        bcc leave_step                  ; still in debt: this step is over already

playing:
        clc
show:   ldy #SprStep::frame
        lda (step),y
        sta spr_frame
        iny
        lda (step),y
        sta spr_frame+1
        rts

; The animation has ended. Its time left stays 0, so every later tick comes here too.
stopped:
        lda #0
        ldy #SprAnimator::left
        sta (spr_animator),y
        iny
        sta (spr_animator),y
        bcs show

recall_step:
        ldy #SprAnimator::step
        lda (spr_animator),y
        sta step
        iny
        lda (spr_animator),y
        sta step+1
        rts

; In: A (low) and X (high) = the animation. Out: step.
find_first_step:
        stx step+1
        asl a
        rol step+1
        ldy #SprBank::animations
        adc (spr_bank),y
        sta step
        iny
        lda step+1
        adc (spr_bank),y
        sta step+1
        ldy #0
        lda (step),y
        tax
        iny
        lda (step),y
        sta step+1
        stx step
        rts
