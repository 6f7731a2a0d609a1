* Times a frame of hardware sprites, with the display off: the calls of spr_put, which are
* in objects.s, and then spr_build. It reports the two times as the halves of a long.

        include rom.s
        bra     start

LISTS           equ     $70000

        include sprbob.s
        include sprchan.s
        include amiga_timer.s

* PUT x,y,frame
PUT macro
        move.w  #\1,d0
        move.w  #\2,d1
        moveq   #\3,d2
        moveq   #0,d3
        bsr     spr_put
        endm

start:
        lea     SPR_CUSTOM,a6
        bsr     open_timer
        lea     schedule(pc),a4
        lea     fig_bank(pc),a0
        lea     LISTS,a1
        lea     halt(pc),a2             ; no figure unless every object fits
        move.w  #$80,d0
        moveq   #$2c,d1
        move.w  #320,d2
        move.w  #256,d3
        bsr     spr_schedule
        START_TIMER
        include objects.s
        STOP_TIMER
        move.w  d0,-(sp)
        START_TIMER
        bsr     spr_build
        STOP_TIMER
        move.w  d0,-(sp)
        move.l  (sp)+,d1
        bra     report

schedule:
        dcb.b   SPR_SCHEDULE_SIZE,0

        include fig.s
program_end:
