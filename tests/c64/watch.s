; Stands in for the sample's call of spr_commit. It shoots the backdrop, and every 16th step.
        .include "sprc64.inc"
        .include "rig.inc"
        .import spr_plan_shown, spr_plan_next
        .export watch

STEPS           = 192

        .code
watch:  lda steps
        bne :+
        lda #1                          ; out of sight
        jsr set_y_high
        jsr look
        lda #0
        jsr set_y_high
:       inc steps
        lda steps
        and #15
        bne commit
        jsr look
        lda steps
        cmp #STEPS
        bne done
        finish

look:   jsr commit
        settle
        shoot
done:   rts

commit: jsr spr_commit
        lda spr_dropped
wrong:  bne wrong                       ; never finishing fails the test
        rts

set_y_high:
        ldx #SPR_OBJECTS-1
:       sta spr_y_high,x
        dex
        bpl :-
        rts

steps:  .byte 0
