* What every script needs: calls, shots and an end.

* CALL routine,d0,d1,d2,d3
CALL macro
        bsr     call
        dc.w    \2,\3,\4,\5,\1-program
        endm

call:
        move.l  (sp),a0
        movem.w (a0)+,d0-d4
        move.l  a0,(sp)
        lea     program(pc),a1
        add.w   d4,a1
        moveq   #-1,d5                  ; routines must not lean on what registers held
        moveq   #-1,d6
        moveq   #-1,d7
        jmp     (a1)

finish:
        move.w  #ORDER_DONE,MARK
halt:
        bra.s   halt

shoot:
        bsr     spr_wait
        move.w  #ORDER_SHOOT,MARK
shooting:
        tst.w   MARK
        bne.s   shooting
        rts
