; Shows seeded crowds, most of them too dense, and counts the updates that came late. deadlines.sh
; has made the interrupt note each update's last line in spr_plan_ninth.
        .include "start.inc"
        .include "rig.inc"

SCENES          = 192
VIC_CONTROL     = $D011
SID             = $D400                 ; sid.cpp reads the results from here

        .import spr_plan_shown, spr_plan_next, spr_plan_channel, spr_plan_y, spr_plan_ninth
        .import spr_plan_x

        .zeropage
seed:           .res 2
scene:          .res 1
results:
finished:       .res 1
late:           .res 1
least_margin:   .res 1
updates:        .res 2
wrapped_x:      .res 2
RESULT_BYTES = * - results

        .code
main:   spr_set seed, 1
        spr_set updates, 0
        sta SID
        sta late
        sta spr_frame+1
        lda #$FF
        sta least_margin
        lda #SCENES
        sta scene
next:   jsr scatter
        jsr spr_commit
        settle
        jsr check
        dec scene
        bne next
        jsr wrap

        lda #1
        sta finished
        ldx #RESULT_BYTES-1
:       lda results,x
        sta SID,x
        dex
        bpl :-
:       jmp :-

scatter:
        lda scene                       ; moves the bad lines
        and #7
        ora #$18
        sta VIC_CONTROL
        ldx #SPR_OBJECTS-1
object: lda scene
        lsr a
        lsr a
        lsr a
        and #7
        tay
        jsr next_random
        and frame_masks,y
        sta spr_frame
        jsr next_random
        and y_masks,y
        sta spr_y_low,x
        jsr next_random
        sta spr_x_low,x
        lda #0
        sta spr_x_high,x
        sta spr_y_high,x
        jsr spr_show
        dex
        bpl object
        rts

; Notes the x that the VIC is given for a wide entry at -10.
wrap:   sei
        ldx #SPR_OBJECTS-1
:       jsr spr_hide
        dex
        bne :-
        spr_set spr_frame, 2
        jsr spr_show
        lda #<-10
        sta spr_x_low
        lda #>-10
        sta spr_x_high
        lda #100
        sta spr_y_low
        jsr spr_commit
        ldx spr_plan_next
        lda spr_plan_x,x
        sta wrapped_x
        lda spr_plan_ninth,x
        sta wrapped_x+1
        rts

next_random:
        random seed
        rts

; The VIC looks for a sprite's y late in that line; ending on the line before is on the safe side.
check:  ldx spr_plan_shown
update: lda spr_plan_channel,x
        bmi done
        lda spr_plan_y,x
        clc
        sbc spr_plan_ninth,x
        bcs :+
        lda #1
        sta late
        lda #0
:       cmp least_margin
        bcs :+
        sta least_margin
:       inx
        inc updates
        bne update
        inc updates+1
        bne update
done:   rts

        .rodata
frame_masks:    .byte 0, 3, 7, 15, 0, 3, 0, 15
y_masks:        .byte $FF, $FF, $FF, $FF, $E0, $E3, $7F, $DF
