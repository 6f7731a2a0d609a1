; Shoots each scene of scenes.inc. A scene is how many objects must be left out, a count, and for
; each object its frame, flip, x and y.
        .include "start.inc"
        .include "rig.inc"
        .import spr_plan_shown, spr_plan_next

VIC_BACKGROUND  = $D021
BLUE            = 6
LAST            = $FF

        .zeropage
script:         .res 2
count:          .res 1

        .code
main:   lda #BLUE
        sta VIC_BACKGROUND
        ldx #0
        stx spr_frame+1
        txa
:       .repeat 4, quarter
        sta SCREEN+quarter*250,x
        .endrepeat
        sta CHARACTERS,x
        inx
        cpx #250
        bne :-
        spr_set script, scenes

scene:  jsr read
        cmp #LAST
        beq done
        pha
        jsr read
        sta count
        ldx #0
object: jsr spr_hide
        cpx count
        bcs :+
        jsr place
:       inx
        cpx #SPR_OBJECTS
        bne object
        jsr spr_commit
        pla
        cmp spr_dropped
wrong:  bne wrong                       ; never finishing fails the test
        settle
        shoot
        jmp scene
done:   order DONE
:       jmp :-

place:  jsr read
        sta spr_frame
        jsr read
        sta spr_flip
        jsr read
        sta spr_x_low,x
        jsr read
        sta spr_x_high,x
        jsr read
        sta spr_y_low,x
        jsr read
        sta spr_y_high,x
        jmp spr_show

read:   ldy #0
        lda (script),y
        inc script
        bne :+
        inc script+1
:       rts

        .rodata
scenes: .include "scenes.inc"
        .byte LAST
