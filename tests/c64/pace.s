; Stands in for the sample's pace.s, and shoots the backdrop and every 16th step.
        .include "sprc64.inc"
        .include "rig.inc"
        .import spr_plan_shown, spr_plan_next
        .export pace

STEPS           = 192

        .code
pace:   lda steps
        beq look
        lda spr_dropped
wrong:  bne wrong                       ; never finishing fails the test
        lda steps
        and #15
        bne next
look:   settle
        shoot
        lda steps
        cmp #STEPS
        bne next
        order DONE
:       jmp :-
next:   inc steps
        rts

steps:  .byte 0
