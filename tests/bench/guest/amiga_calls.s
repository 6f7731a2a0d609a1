* Times a save, a draw and a restore at each place in places.inc, each until the blitter is idle.

        include rom.s
        bra     start

PLANES          equ     5
PAGE            equ     $60000
SAVED           equ     $50000
BLITTER_ON      equ     $8240

        include sprbob.s
        include display.s

time_at macro
        move.l  #(\1<<16)+(\2&$ffff),a4
        bsr     time_calls
        endm

* TIMED routine, with x and y in the halves of a4.
TIMED macro
        move.l  a4,d0
        move.w  d0,d1
        swap    d0
        moveq   #0,d2
        moveq   #0,d3
        lea     SAVED,a0
        move.w  #ORDER_START,MARK
        bsr     \1
        bsr     spr_wait
        move.w  #ORDER_STOP,MARK
        endm

start:
        lea     SPR_CUSTOM,a6
        lea     screen(pc),a5
        move.w  #BLITTER_ON,DMACON(a6)
        lea     PAGE,a0
        move.w  #WIDTH,d0
        move.w  #HEIGHT,d1
        moveq   #PLANES,d2
        bsr     spr_screen
        lea     art_bank(pc),a0
        moveq   #ART_PHASES,d0
        bsr     spr_use
        move.w  #ORDER_START,MARK
        move.w  #ORDER_STOP,MARK
        include places.inc
        move.w  #ORDER_DONE,MARK
halt:
        bra.s   halt

time_calls:
        TIMED   spr_save
        TIMED   spr_draw
        TIMED   spr_restore
        rts

screen: dcb.b   SPR_SCREEN_SIZE,0

        include art.s
program_end:
