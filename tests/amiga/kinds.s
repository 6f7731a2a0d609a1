* Gives a bob and a hardware sprite to each other's routines, and dumps what the calls return.

        include rom.s
        bra     start

PAGE            equ     $60000
LISTS           equ     $70000
RESULTS         equ     $40000

        include sprbob.s
        include sprchan.s
        include steps.s

* TRY routine,frame
TRY macro
        CALL    \1,50,50,\2,0
        move.l  (sp),a0
        move.b  d0,(a0)
        addq.l  #1,(sp)
        endm

screen: dcb.b   SPR_SCREEN_SIZE,0
schedule:
        dcb.b   SPR_SCHEDULE_SIZE,0

start:
        lea     SPR_CUSTOM,a6
        move.w  #$8240,$96(a6)          ; the blitter's DMA
        lea     screen(pc),a5
        lea     schedule(pc),a4
        lea     LOAD+(art_bank-program),a0
        lea     LISTS,a1
        lea     spr_draw(pc),a2
        move.w  #$80,d0
        moveq   #$2c,d1
        move.w  #320,d2
        move.w  #256,d3
        bsr     spr_schedule
        lea     PAGE,a0
        move.w  #320,d0
        move.w  #256,d1
        moveq   #ART_PLANES,d2
        bsr     spr_screen
        lea     LOAD+(art_bank-program),a0
        moveq   #ART_PHASES,d0
        bsr     spr_use

        pea     RESULTS
        TRY     spr_draw,ART_BOB
        TRY     spr_draw,ART_DOT
        TRY     spr_xor,ART_DOT
        TRY     spr_put,ART_BOB
        rept    5
        TRY     spr_put,ART_DOT
        endr
        move.w  #ORDER_DUMP,MARK
        bra     finish

        include art.s
program_end:
