; Finds the objects' keys, and keeps their order down the screen.
;
; The last frame's order is nearly right, so this is an insertion sort. The order is a list with links
; both ways: X and Y leapfrog down it, and each holds the neighbour that the other is compared with.
        .include "sprplan.inc"

        .ifdef SPR_STOCK
        .assert SPR_OBJECTS < .sizeof(SprStock::order), error, "cc65's stock zero page holds at most 54 SPR_OBJECTS"
        .endif

spr_built_objects = SPR_OBJECTS
spr_built_entries = SPR_ENTRIES
spr_built_pointers = SPR_POINTERS

HIDDEN          = $FF                   ; a key that sorts last
settled         = spr_scratch           ; the last object that is in order
moving          = spr_scratch+1

        spr_zero_page order
spr_below:      .res SPR_OBJECTS + 1
        spr_end_zero_page order

        .bss
spr_above:      .res SPR_OBJECTS + 1
spr_keys:       .res SPR_OBJECTS + 1    ; the anchor's is 0, which stops every insertion

        .code
; For an object whose key is not just its y less its lift.
far_y:  stx settled
        tya
        tax
        ldy settled
far:    cpx #ANCHOR
        beq done
        lda spr_view_high,x
        beq hidden
        lda spr_y_low,x                 ; carry is clear
        adc spr_rise_low,x
        sta moving
        lda spr_y_high,x
        adc spr_rise_high,x
        bmi above
        bne hidden
        lda moving
        sec
        sbc #KEY_BIAS
        bcs found
above:  lda #0                          ; its lower entries may still show
        beq found
hidden: lda #HIDDEN
        bne found
done:   rts

; Out: Y = the last object.
spr_sort:
        ldy #ANCHOR
        sec
next:   ldx spr_below,y
        lda spr_y_high,x
        bne far
        lda spr_y_low,x
        sbc spr_lifts,x
        bcc far
found:  sta spr_keys,x
        cmp spr_keys,y
        bcc insert

        ldy spr_below,x
        lda spr_y_high,y
        bne far_y
        lda spr_y_low,y
        sbc spr_lifts,y
        bcc far_y
        sta spr_keys,y
        cmp spr_keys,x
        bcs next

        stx settled
        sty moving
        ldx spr_below,y
        ldy settled
        stx spr_below,y
        tya
        sta spr_above,x
        ldx moving
        lda spr_keys,x
rise:   ldx spr_above,y
        cmp spr_keys,x
        bcs between_x_and_y
rise_x: ldy spr_above,x
        cmp spr_keys,y
        bcc rise

        lda moving                      ; it goes between Y and X
        sta spr_below,y
        sta spr_above,x
        tya
        ldy moving
        sta spr_above,y
        stx spr_below,y
        ldy settled
        bcs next

insert: sty settled
        stx moving
        ldy spr_below,x
        ldx settled
        sty spr_below,x
        txa
        sta spr_above,y
        ldy moving
        lda spr_keys,y
        bcc rise_x

between_x_and_y:
        lda moving
        sta spr_below,x
        sta spr_above,y
        txa
        ldx moving
        sta spr_above,x
        sty spr_below,x
        ldy settled
        jmp next
