; Times a multiplexer on scenes of 32 objects, which c64.sh names. For each frame it gives the probe
; spr_commit's time, the two bytes of how often a loop goes round in a frame, and spr_dropped.
        .include "start.inc"
        .include "rig.inc"
        .import spr_plan_shown, spr_plan_next

STEPS           = 64
TOP             = 30
BOTTOM          = 249
RIGHT           = SPR_LEFT + 320
TALL            = 4                     ; frames of shapes.inc
OVERLAID        = 16
STACKED         = 17

.struct Scene
        place   .addr                   ; sets the heights once
        step    .addr                   ; changes them in each frame
        speed   .byte                   ; the most lines in a frame
        frames  .byte                   ; a mask for each object's random frame
        behind  .byte                   ; the same for its priority
        others  .byte                   ; the frame of some objects, or 0
        plain   .byte                   ; a mask: not of those whose number has one of these bits
        split   .byte                   ; its line, or 0
.endstruct

        .zeropage
seed:           .res 2
steps_left:     .res 1
next_scene:     .res 1
scene:          .tag Scene
is_turned:      .res 1

        .bss
speeds:         .res SPR_OBJECTS

        .code
main:   spr_set seed, SEED
        spr_set spr_frame, 0
        sta next_scene
        sta is_turned
        sei
        order START                     ; the clock's own cost
        order STOP
        cli
play:   ldy next_scene
        cpy #scenes_end - scenes
        bne :+
        finish
:       ldx #0
:       lda scenes,y
        sta scene,x
        iny
        inx
        cpx #.sizeof(Scene)
        bne :-
        sty next_scene
        jsr cast
        jsr place
        .repeat 2                       ; so that both plans have the splits
        jsr spr_commit
        .endrepeat
        lda #STEPS
        sta steps_left
:       jsr step
        jsr time_frame
        dec steps_left
        bne :-
        beq play

place:  jmp (scene+Scene::place)
step:   jmp (scene+Scene::step)

cast:   jsr spr_clear_splits
        lda scene+Scene::split
        beq :+
        spr_set spr_split_routine, still
        lda scene+Scene::split
        ldx #1
        jsr spr_add_split
:       ldx #SPR_OBJECTS-1
object: jsr next_random
        and scene+Scene::frames
        sta spr_frame
        txa
        and scene+Scene::plain
        bne :+
        lda scene+Scene::others
        beq :+
        sta spr_frame
:       jsr spr_show
        jsr next_random
        and scene+Scene::behind
        jsr spr_set_behind
:       jsr next_random                 ; anywhere across the window
        and #1
        sta spr_x_high,x
        jsr next_random
        sta spr_x_low,x
        cmp #<RIGHT
        lda spr_x_high,x
        sbc #>RIGHT
        bcs :-
        lda #0
        sta spr_y_high,x
:       jsr next_random
        and #31
        lsr a
        sta speeds,x
        cmp scene+Scene::speed
        beq :+
        bcs :-
:       jsr next_random
        bpl :+
        jsr turn
:       dex
        bpl object
still:  rts

; Spaces the objects evenly, the other way up each time.
staircase:
        lda is_turned
        eor #SPR_OBJECTS-1
        sta is_turned
        ldx #SPR_OBJECTS-1
:       txa
        eor is_turned
        sta spr_top
        asl a
        adc spr_top
        asl a
        adc #TOP
        sta spr_y_low,x
        dex
        bpl :-
        rts

; Four bands of eight, 56 lines apart.
bands:  ldx #SPR_OBJECTS-1
:       txa
        and #%11000
        sta spr_top
        asl a
        asl a
        asl a
        sec
        sbc spr_top
        adc #TOP+16
        sta spr_y_low,x
        dex
        bpl :-
        rts

scatter:
        ldx #SPR_OBJECTS-1
:       jsr respawn
        dex
        bpl :-
        rts

respawn:
        jsr next_random
        cmp #BOTTOM-TOP
        bcs respawn
        adc #TOP
        sta spr_y_low,x
        rts

; One object jumps to a new height, and all drift.
jump:   jsr next_random
        and #SPR_OBJECTS-1
        tax
        jsr respawn

; Each object goes up or down at its own speed, and turns at the ends.
drift:  ldx #SPR_OBJECTS-1
mover:  clc
        lda spr_y_low,x
        adc speeds,x
        cmp #TOP
        bcc :+
        cmp #BOTTOM+1
        bcs :+
        sta spr_y_low,x
        bcc moved
:       jsr turn
moved:  dex
        bpl mover
        rts

; All go down together, and come back at the top.
scroll: ldx #SPR_OBJECTS-1
:       lda spr_y_low,x
        clc
        adc scene+Scene::speed
        cmp #BOTTOM+1
        bcc :+
        sbc #BOTTOM+1-TOP
:       sta spr_y_low,x
        dex
        bpl :--
        rts

turn:   sec
        lda #0
        sbc speeds,x
        sta speeds,x
        rts

; Gives the probe A as a time, of 5 cycles for each.
tell:   tax
        inx
        order START
loop:   dex
        bne loop
        .assert >loop = >*, lderror, "a branch to another page would take longer"
        order STOP
        rts

time_frame:
        settle
        sei
        timed spr_commit
        cli
        settle
        settle                          ; the interrupts have recovered from being masked
        ldx #0
        ldy #0
        lda spr_frames
idle:   inx                             ; 12 cycles, and one more in 256 rounds
        bne :+
        iny
:       cmp spr_frames
        beq idle
        .assert >idle = >*, lderror, "a branch to another page would take longer"
        sei
        txa
        jsr tell
        tya
        jsr tell
        lda spr_dropped
        jsr tell
        cli
        rts

next_random:
        random seed
        rts

.macro row place, step, speed, frames, behind, others, plain, split
        .addr place, step
        .byte speed, frames, behind, others, plain, split
.endmacro

        .rodata
scenes: row staircase, still, 0, 0, 0, 0, 0, 0
        row bands, still, 0, 0, 0, 0, 0, 0
        row staircase, scroll, 2, 0, 0, 0, 0, 0
        row scatter, drift, 1, 0, 0, 0, 0, 0
        row scatter, drift, 3, 0, 0, 0, 0, 0
        row scatter, drift, 6, 0, 0, 0, 0, 0
        row scatter, jump, 1, 0, 0, 0, 0, 0
        row scatter, drift, 1, 3, 1, 0, 0, 0
        row scatter, drift, 1, 0, 0, 0, 0, 200
        row scatter, drift, 1, 0, 0, OVERLAID, 7, 0
        row scatter, drift, 1, 0, 0, STACKED, 7, 0
        row scatter, drift, 1, 0, 0, TALL, 7, 0
        row scatter, scatter, 0, 0, 0, 0, 0, 0
        row staircase, staircase, 0, 0, 0, 0, 0, 0
        row scatter, drift, 1, 0, 0, OVERLAID, 0, 0
        row scatter, drift, 1, 0, 0, STACKED, 0, 0
        row scatter, drift, 1, 0, 0, TALL, 0, 0
scenes_end:
