; Times spr_sort and spr_commit on 32 objects, with interrupts masked, and checks every order.
        .include "start.inc"
        .include "rig.inc"
        .import spr_keys, spr_find_keys, spr_plan_shown, spr_plan_next
        .importzp spr_order

STEPS           = 64
TOP             = 30
BOTTOM          = 249

        .zeropage
seed:           .res 2
steps_left:     .res 1

        .bss
speeds:         .res SPR_OBJECTS
seen:           .res SPR_OBJECTS

        .code
main:   sei
        spr_set seed, 1
        spr_set spr_frame, 0
        ldx #SPR_OBJECTS-1
:       jsr spr_show
        lda #0
        sta spr_x_high,x
        sta spr_y_high,x
        lda #100
        sta spr_x_low,x
        dex
        bpl :-

        order START                     ; the clock's own cost
        order STOP
        lda #0
        jsr staircase
        jsr time_sort                   ; in order
        timed spr_commit
        lda #SPR_OBJECTS-1
        jsr staircase
        jsr time_sort                   ; reversed

        lda #STEPS
        sta steps_left
:       jsr scatter
        jsr time_sort
        dec steps_left
        bne :-
        lda #1
        jsr drift
        lda #3
        jsr drift
        finish

; Spaces the objects evenly, in the order of their numbers XOR A.
staircase:
        sta spr_left
        ldx #SPR_OBJECTS-1
:       txa
        eor spr_left
        sta spr_top
        asl a
        adc spr_top
        asl a
        adc #SPR_TOP
        sta spr_y_low,x
        dex
        bpl :-
        rts

scatter:
        ldx #SPR_OBJECTS-1
:       jsr next_random
        cmp #BOTTOM-TOP
        bcs :-
        adc #TOP
        sta spr_y_low,x
        dex
        bpl :-
        rts

; Times STEPS frames in which each object goes up or down by at most A lines, and turns at the ends.
drift:  sta spr_left
        asl a
        sta spr_top
        ldx #SPR_OBJECTS-1
:       jsr next_random
        and #7
        cmp spr_top
        beq :+
        bcs :-
:       sec
        sbc spr_left
        sta speeds,x
        dex
        bpl :--
        lda #STEPS
        sta steps_left
frame:  ldx #SPR_OBJECTS-1
object: clc
        lda spr_y_low,x
        adc speeds,x
        cmp #TOP
        bcc turn
        cmp #BOTTOM+1
        bcs turn
        sta spr_y_low,x
        bcc moved
turn:   sec
        lda #0
        sbc speeds,x
        sta speeds,x
moved:  dex
        bpl object
        jsr time_sort
        dec steps_left
        bne frame
        rts

time_sort:
        jsr spr_find_keys
        order START
        jsr spr_sort
        order STOP

        ldx #SPR_OBJECTS-1
        lda #1
:       sta seen,x
        dex
        bpl :-
        ldx #SPR_OBJECTS-1
        lda #$FF
check:  ldy spr_order,x
        cmp spr_keys,y
wrong:  bcc wrong                       ; never finishing fails the test
        lda seen,y
twice:  beq twice
        lda #0
        sta seen,y
        lda spr_keys,y
        dex
        bpl check
        rts

next_random:
        random seed
        rts
