* Times a draw of every frame of the bank at 16 neighbouring x, with the display off. Each draw
* is timed from its call until the blitter is idle, by a CIA timer that counts tens of cycles. The
* sum leaves through the serial port, in hexadecimal.

        include rom.s
        bra     start

PLANES          equ     PLANE_COUNT
PAGE            equ     $60000
SERDATR         equ     $018
SERDAT          equ     $030
SERPER          equ     $032
CIAB_TALO       equ     $bfd400
CIAB_TAHI       equ     $bfd500
CIAB_CRA        equ     $bfde00
BLITTER_ON      equ     $8240
TIMER_RUN       equ     $11             ; reload, and start
SERIAL_EMPTY    equ     5               ; in the high byte of SERDATR
STOP_BIT        equ     $100

        include sprbob.s
        include display.s
        include amiga_shift.s

start:
        lea     SPR_CUSTOM,a6
        lea     screen(pc),a5
        move.w  #BLITTER_ON,DMACON(a6)
        move.w  #30,SERPER(a6)
        move.b  #$ff,CIAB_TALO
        move.b  #$ff,CIAB_TAHI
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
        move.b  #TIMER_RUN,CIAB_CRA
        ifne    BY_CPU
        bsr     cpu_draw
        else
        bsr     spr_draw
        endc
        bsr     spr_wait
        move.b  #0,CIAB_CRA
        moveq   #0,d0
        move.b  CIAB_TAHI,d0
        lsl.w   #8,d0
        move.b  CIAB_TALO,d0
        not.w   d0
        add.l   d0,a4
        subq.w  #1,(sp)
        bpl.s   next_draw

        move.l  a4,d1
        moveq   #7,d2
next_digit:
        rol.l   #4,d1
        moveq   #15,d0
        and.w   d1,d0
        move.b  digits(pc,d0.w),d0
        bsr.s   send
        dbra    d2,next_digit
        moveq   #10,d0
        bsr.s   send
halt:
        bra.s   halt

send:
        btst    #SERIAL_EMPTY,SERDATR(a6)
        beq.s   send
        or.w    #STOP_BIT,d0
        move.w  d0,SERDAT(a6)
        rts

digits: dc.b    '0123456789abcdef'
screen: dcb.b   SPR_SCREEN_SIZE,0

        include art.s
program_end:
