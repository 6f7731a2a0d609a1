* Starts a C program that rom.ld has laid out, and watches its calls. wraps.s has a WRAP for each.

        include rom.s
        lea     ram_image,a0
        lea     ram_start,a1
next_word:
        move.w  (a0)+,(a1)+
        cmp.l   #ram_end,a1
        blo.s   next_word
        jsr     entry
done:
        move.w  #ORDER_DONE,MARK
halt:
        bra.s   halt
program_end:

WRAP macro
        xdef    __wrap_\1
__wrap_\1:
        lea     __real_\1,a0
        bra     watch
        endm

        include wraps.s

KEPT            equ     11
MOST_ARGUMENTS  equ     8

* Calls a0 with the caller's arguments, and with junk in the registers that it must keep. If one
* changes, the program ends, so that its results are missing.
watch:
        movem.l d2-d7/a2-a6,-(sp)
        movem.l 4*(KEPT+1)(sp),d0-d7
        movem.l d0-d7,-(sp)
        movem.l junk(pc),d2-d7/a2-a6
        jsr     (a0)
        movem.l d2-d7/a2-a6,-(sp)
        lea     junk(pc),a1
        moveq   #KEPT-1,d1
next_kept:
        cmpm.l  (sp)+,(a1)+
        dbne    d1,next_kept
        bne     done
        lea     4*MOST_ARGUMENTS(sp),sp
        movem.l (sp)+,d2-d7/a2-a6
        rts

junk:
        dc.l    $d2d2d2d3,$d3d3d3d5,$d4d4d4d7,$d5d5d5d9,$d6d6d6db,$d7d7d7dd
        dc.l    $a2a2a2a3,$a3a3a3a5,$a4a4a4a7,$a5a5a5a9,$a6a6a6ab
