; In the stock set-up the routines' zero page lies among BASIC's variables, and a C program may return
; to BASIC. So this saves those bytes before main, and puts them back after all else has stopped.
        .include "sprc64.inc"
.ifdef SPR_CC65
.ifdef SPR_STOCK
        .export spr_c_save_zero_page
        .constructor spr_c_save_zero_page, 31   ; the highest priority runs first
        .destructor restore_zero_page, 1

        .segment "INIT"                 ; BSS is cleared after the constructors
saved:  .res .sizeof(SprStock)

        .segment "ONCE"
.proc spr_c_save_zero_page
        ldx #.sizeof(SprStock) - 1
:       lda SPR_STOCK_START,x
        sta saved,x
        dex
        bpl :-
        rts
.endproc

        .code
.proc restore_zero_page
        ldx #.sizeof(SprStock) - 1
:       lda saved,x
        sta SPR_STOCK_START,x
        dex
        bpl :-
        rts
.endproc
.endif
.endif
