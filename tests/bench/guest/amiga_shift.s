* The benchmark's baseline: draws as spr_draw does, but the 68000 shifts. It shifts each mask word
* once for all planes, turns whichever way is shorter, and is unrolled over the planes. The piece
* must be whole on the screen, and its bank have one phase.

* CPU_SHIFTER turn,name: the macro `turn` moves a word's pixels to their place in a long.
CPU_SHIFTER macro
cpu_row\2:
        move.w  d2,d4
cpu_word\2:
        moveq   #0,d1
        move.w  0(a0,d6.l),d1
        \1      d1
        not.l   d1
        move.l  a0,a3
        rept    PLANES
        moveq   #0,d0
        move.w  (a3),d0
        add.w   d3,a3
        \1      d0
        and.l   d1,(a1)
        or.l    d0,(a1)
        lea     PITCH(a1),a1
        endr
        lea     2-(PITCH*PLANES)(a1),a1
        addq.l  #2,a0
        subq.w  #2,d4
        bne     cpu_word\2
        sub.w   d2,a1
        lea     PITCH*PLANES(a1),a1
        sub.w   d2,a3
        lea     2(a3),a0
        subq.w  #PLANES,d5
        bne     cpu_row\2
        move.l  (sp)+,a3
        rts
        endm

CPU_RIGHT macro
        swap    \1
        lsr.l   d7,\1
        endm
CPU_LEFT macro
        lsl.l   d7,\1
        endm

cpu_draw:
        bsr     spr_wait
        lea     cpu_piece(pc),a3
        bra     spr_walk
cpu_piece:
        move.l  a3,-(sp)
        move.w  d3,d2
        subq.w  #2,d2                   ; less the spare word
        cmp.w   #7,d7
        bhs     cpu_far
        CPU_SHIFTER CPU_RIGHT,near
cpu_far:
        neg.w   d7
        add.w   #16,d7
        CPU_SHIFTER CPU_LEFT,far
