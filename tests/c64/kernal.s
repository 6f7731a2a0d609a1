; Stands in for both ROMs: sets the machine up as the KERNAL does, and runs the program that the probe loads.
; If that returns, the run ends, as long as BASIC would find its zero page and its screen as they were.
        .include "orders.inc"

SYS             = $9E
FIRST_TOKEN     = $0805
ENTRY           = 2061
ROM_SIZE        = $2000
BASIC_START     = $02                   ; of its zero page
BASIC_END       = $90
CHROUT          = $FFD2                 ; cc65's start calls it
SCREEN_AND_FONT = $15

        .org $A000
        .res ROM_SIZE

        .org $E000
reset:  sei
        cld
        ldx #$FF
        txs
        lda #$37
        sta 1
        lda #$2F
        sta 0
        lda #3
        sta $DD00
        sta $DD02
        lda #0
        ldx #$2E
:       sta $D000,x
        dex
        bpl :-
        lda #$1B
        sta $D011
        lda #8
        sta $D016
        lda #SCREEN_AND_FONT
        sta $D018

:       lda FIRST_TOKEN
        cmp #SYS
        bne :-
        ldx #BASIC_END - 1
:       txa
        sta 0,x
        dex
        cpx #BASIC_START
        bcs :-
        jsr ENTRY

        ldx #BASIC_END - 1
:       txa
        cmp 0,x
        bne *
        dex
        cpx #BASIC_START
        bcs :-
        lda $DD00
        and #3
        cmp #3
        bne *
        lda $D018
        cmp #SCREEN_AND_FONT
        bne *
        finish

        .res CHROUT - *
        rts

        .res $FFFA - *
        .addr reset, reset, reset
