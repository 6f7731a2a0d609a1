* Times a draw of every frame of the bank at 16 neighbouring x, with the display off. Each draw
* is timed from its call until the blitter is idle, by a CIA timer that counts tens of cycles. The
* sum leaves through the serial port, in hexadecimal.

        include rom.s
        bra     start

PLANES          equ     PLANE_COUNT
PAGE            equ     $60000
BLITTER_ON      equ     $8240

        include sprbob.s
        include display.s
        include amiga_shift.s
        include amiga_timer.s

start:
        lea     SPR_CUSTOM,a6
        lea     screen(pc),a5
        move.w  #BLITTER_ON,DMACON(a6)
        bsr     open_timer
        lea     PAGE,a0
        move.w  #WIDTH,d0
        move.w  #HEIGHT,d1
        moveq   #PLANES,d2
        bsr     spr_screen
        lea     art_bank(pc),a0
        moveq   #ART_PHASES,d0
        bsr     spr_use
        sub.l   a4,a4
        move.w  #(ART_FRAME_COUNT*16)-1,-(sp)
next_draw:
        move.w  (sp),d2
        moveq   #15,d0
        and.w   d2,d0
        lsr.w   #4,d2
        moveq   #0,d1
        moveq   #0,d3
        START_TIMER
        ifne    BY_CPU
        bsr     cpu_draw
        else
        bsr     spr_draw
        endc
        bsr     spr_wait
        STOP_TIMER
        add.l   d0,a4
        subq.w  #1,(sp)
        bpl.s   next_draw

        move.l  a4,d1
        bra     report

screen: dcb.b   SPR_SCREEN_SIZE,0

        include art.s
program_end:
