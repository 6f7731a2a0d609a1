; Shoots each scene of scenes.inc. A scene is how many objects must be left out, a count, and for
; each object its frame, flip, colour, priority, x and y. A wall of foreground stands in the window.
        .include "start.inc"
        .include "rig.inc"
        .import spr_plan_shown, spr_plan_next

VIC_BACKGROUND  = $D021
BLUE            = 6
LAST            = $FF
COLOUR_RAM      = $D800
WALL_COLOUR     = 4
WALL_COLUMN     = 20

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
        ldx #7
        lda #$AA
:       sta CHARACTERS+8,x
        dex
        bpl :-
        .repeat 25, row
        lda #1
        sta SCREEN+row*40+WALL_COLUMN
        lda #WALL_COLOUR
        sta COLOUR_RAM+row*40+WALL_COLUMN
        .endrepeat
        ldx #SPR_OBJECTS-1
        lda #0
:       sta spr_y_low,x                 ; even a hidden object's may decide who wins a later tie
        dex
        bpl :-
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
        jsr spr_set_colour
        jsr read
        jsr spr_set_behind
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
