* Times a save, a draw and a restore at each place in places.inc, each until the blitter is idle.

        include rom.s
        bra     start

SAVED           equ     $50000

        include amiga_page.s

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
        bsr     open_page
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

        include art.s
program_end:
