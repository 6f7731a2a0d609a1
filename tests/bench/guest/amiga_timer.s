* A CIA timer that counts tens of cycles, and a way out for its figures. a6 = SPR_CUSTOM.

SERDATR         equ     $018
SERDAT          equ     $030
SERPER          equ     $032
CIAB_TALO       equ     $bfd400
CIAB_TAHI       equ     $bfd500
CIAB_CRA        equ     $bfde00
TIMER_RUN       equ     $11             ; reload, and start
SERIAL_EMPTY    equ     5               ; in the high byte of SERDATR
STOP_BIT        equ     $100

* With IN_MAME defined, the probe times the same stretches, to the cycle.
TELL_PROBE macro
        ifdef   IN_MAME
        move.w  #\1,MARK
        endc
        endm

START_TIMER macro
        move.b  #TIMER_RUN,CIAB_CRA
        TELL_PROBE ORDER_START
        endm

* Leaves d0 = the time since START_TIMER.
STOP_TIMER macro
        TELL_PROBE ORDER_STOP
        move.b  #0,CIAB_CRA
        moveq   #0,d0
        move.b  CIAB_TAHI,d0
        lsl.w   #8,d0
        move.b  CIAB_TALO,d0
        not.w   d0
        endm

open_timer:
        move.w  #30,SERPER(a6)
        move.b  #$ff,CIAB_TALO
        move.b  #$ff,CIAB_TAHI
        rts

* Sends d1 through the serial port, in hexadecimal, and halts.
report:
        TELL_PROBE ORDER_DONE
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
