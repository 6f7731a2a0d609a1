* Times a draw of every frame of the bank at 16 neighbouring x, with the display off. Each draw
* is timed from its call until the blitter is idle, by a CIA timer that counts tens of cycles. The
* sum leaves through the serial port, in hexadecimal.

        include rom.s
        bra     start

        include amiga_page.s
        include amiga_shift.s
        include amiga_timer.s

start:
        bsr     open_page
        bsr     open_timer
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

        include art.s
program_end:
