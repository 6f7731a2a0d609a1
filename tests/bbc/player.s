; Follows script.inc, which routines.awk writes: each step is a routine here and six bytes for it.
        .include "sprbbc.inc"
        .include "rig.inc"
        .export main

ROM_SELECT = $FE30
BUFFERS = $0A00                         ; up to the program

.macro step routine, frame, flip, across, down
        .addr routine
        .byte frame, flip
        .word .loword(across), .loword(down)
.endmacro

        .rodata
        .include "noise.inc"
script: .include "script.inc"

        .zeropage
next:           .res 2
routine:        .res 2
painter:        .res 2
saves:          .res 1

        .bss
save_low:       .res 64
save_high:      .res 64
animator:       .tag SprAnimator

        .code
main:   lda #15                         ; the bank, the script and the routines' tables are in this ROM
        sta ROM_SELECT
        open_mode NOISE_MODE
        lda #3
        jsr spr_mode
        bcs :+
        jmp fail
:       lda #NOISE_MODE
        jsr spr_mode
        ldx #NOISE_COLOUR_COUNT-1
colour: lda #19
        jsr OSWRCH
        txa
        jsr OSWRCH
        lda noise_colours,x
        .repeat 4
        jsr OSWRCH
        lda #0
        .endrepeat
        dex
        bpl colour

        lda spr_screen_page             ; a backdrop in which neighbours differ
        sta next+1
        ldy #0
        sty next
        tya
:       sta routine
        asl a
        asl a
        sec
        adc routine
        eor next+1
        pha
.if NOISE_MODE = 2
        and #$3F                        ; the upper eight colours would repeat the lower
.endif
        sta (next),y
        pla
        iny
        bne :-
        inc next+1
        bpl :-

        sty saves
        sty spr_frame+1
        spr_set spr_bank, noise_bank
        spr_set spr_buffer, BUFFERS
        spr_set spr_animator, animator
        spr_set next, script
follow: ldy #7
:       ldx arguments,y
        lda (next),y
        sta 0,x
        dey
        bpl :-
        jsr call
        clc
        lda next
        adc #8
        sta next
        bcc follow
        inc next+1
        bne follow
call:   jmp (routine)
arguments:
        .byte routine, routine+1, spr_frame, spr_flip, spr_x, spr_x+1, spr_y, spr_y+1

use:    lda spr_x
        sta painter
        lda spr_x+1
        sta painter+1
        rts

put:    ldx saves
        inc saves
        lda spr_buffer
        sta save_low,x
        lda spr_buffer+1
        sta save_high,x
        jsr spr_save
        bcs fail
        jsr paint
        bcs fail
        rts
paint:  jmp (painter)

refuse: jsr paint
        bcc fail
        rts
fail:   jmp fail

; Tells the routines of the mode in spr_frame, though the screen stays as it is.
mode:   lda spr_frame
        jmp spr_mode

undo:   dec saves
        ldx saves
        lda save_low,x
        sta spr_buffer
        lda save_high,x
        sta spr_buffer+1
        jsr spr_restore
        lda saves
        bne undo
        spr_set spr_buffer, BUFFERS
        rts

window: lda spr_frame
        sta spr_first_column
        lda spr_flip
        sta spr_last_column
        lda spr_x
        sta spr_first_row
        lda spr_y
        sta spr_last_row
        rts

; Plays an animation for spr_x ticks, and reports the frame within the clock, the end and the event.
play:   lda spr_frame
        ldx #0
        jsr spr_play
report: lda #0
        rol a
        sta REPORT+2
        sec
        lda spr_frame
        sbc #NOISE_CLOCK
        sta REPORT
        lda spr_frame+1
        sta REPORT+1
        lda animator+SprAnimator::event
        sta REPORT+3
        lda animator+SprAnimator::event+1
        sta REPORT+4
        spr_set animator+SprAnimator::event, SPR_NONE
        order DUMP
        dec spr_x
        bmi :+
        jsr spr_tick
        jmp report
:       rts

camera: shoot
        rts

stop:   finish
