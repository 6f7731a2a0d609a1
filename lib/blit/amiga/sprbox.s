* Reads an object's boxes and points, and tests collisions. Include it after sprbob.s. See spramiga(3).
*
* Every routine returns d0 = 1 or 0, and changes only d0-d4 and a0-a2. None needs a screen or touches
* the chips.

* An object. Two objects can be of different banks.
SPR_OBJECT_BANK equ     0               ; long
SPR_OBJECT_FRAME equ    4
SPR_OBJECT_X    equ     6
SPR_OBJECT_Y    equ     8
SPR_OBJECT_FLIP equ     10
SPR_OBJECT_SIZE equ     12

* A box and a point are longs, so that none wraps round at the ends of an object's 16-bit range.
SPR_BOX_LEFT    equ     0
SPR_BOX_TOP     equ     4
SPR_BOX_RIGHT   equ     8               ; this and the bottom are just outside the box
SPR_BOX_BOTTOM  equ     12
SPR_BOX_SIZE    equ     16
SPR_POINT_X     equ     0
SPR_POINT_Y     equ     4
SPR_POINT_SIZE  equ     8

* A mark, after its name: its left and top, and then its width and height, which a point lacks.
SPR_MARK_EXTENT equ     4
SPR_MARK_REST   equ     8

* Writes the box named d0 of the object at a0 to a1. If it has none, that is a box of zeros, which
* overlaps nothing, and d0 = 0.
spr_box:
        bsr.s   spr_find_box
        movem.l d0-d3,(a1)
        move.l  d4,d0
        rts

* Writes the point named d0 of the object at a0 to a1. If it has none, nothing is written, and d0 = 0.
spr_point:
        moveq   #0,d4
        bsr.s   spr_find_mark
        beq.s   spr_no_point
        movem.l d0-d1,(a1)
spr_no_point:
        move.l  d4,d0
        rts

* Finds the mark named d0 of the object at a0: a box if d4 = -1, and a point if it is 0. One name can
* have both. Returns its edges in d0-d3 and d4 = 1, or five zeros, with the flags of d4. Keeps a1.
spr_find_box:
        moveq   #-1,d4
spr_find_mark:
        move.l  SPR_OBJECT_BANK(a0),a2
        move.w  SPR_BANK_FLIPS(a2),d2
        move.w  SPR_OBJECT_FLIP(a0),d3
        moveq   #0,d1
        move.w  SPR_OBJECT_FRAME(a0),d1
        lsl.l   d2,d1
        or.w    d3,d1
        lsr.w   d2,d3
        bne.s   spr_no_mark
        lsl.l   #2,d1
        move.l  SPR_BANK_MARKS(a2),d2
        beq.s   spr_no_mark
        add.l   d2,d1
        SPR_TO_BASE a2
        add.l   0(a2,d1.l),a2
        subq.l  #SPR_MARK_REST,a2
spr_next_mark:
        addq.l  #SPR_MARK_REST,a2
        move.w  (a2)+,d1
        cmpi.w  #SPR_NONE,d1
        beq.s   spr_no_mark
        cmp.w   d0,d1
        bne.s   spr_next_mark
        tst.l   SPR_MARK_EXTENT(a2)
        sne     d1
        cmp.b   d4,d1
        bne.s   spr_next_mark
        movem.w SPR_OBJECT_X(a0),d0-d1  ; these two extend the signs
        movem.w (a2)+,d2-d3
        add.l   d2,d0
        add.l   d3,d1
        moveq   #0,d2
        moveq   #0,d3
        move.w  (a2)+,d2
        move.w  (a2),d3
        add.l   d0,d2
        add.l   d1,d3
        moveq   #1,d4
        rts
spr_no_mark:
        moveq   #0,d0
        moveq   #0,d1
        moveq   #0,d2
        moveq   #0,d3
        moveq   #0,d4
        rts

* Whether the box named d0 of the object at a0 overlaps the box named d1 of the object at a1.
spr_collide:
        move.w  d1,-(sp)
        bsr.s   spr_find_box
        beq.s   spr_collided
        movem.l d0-d3,-(sp)
        move.w  SPR_BOX_SIZE(sp),d0
        move.l  a1,a0
        bsr     spr_find_box
        move.l  sp,a1
        bsr.s   spr_overlap_edges
        lea     SPR_BOX_SIZE(sp),sp
spr_collided:
        addq.l  #2,sp                   ; which leaves the flags
        rts

* Whether the boxes at a0 and a1 share a pixel. An empty box has none to share.
spr_overlap:
        movem.l (a0),d0-d3
spr_overlap_edges:
        cmp.l   SPR_BOX_RIGHT(a1),d0
        bge.s   spr_no_overlap
        cmp.l   SPR_BOX_LEFT(a1),d2
        ble.s   spr_no_overlap
        cmp.l   SPR_BOX_BOTTOM(a1),d1
        bge.s   spr_no_overlap
        cmp.l   SPR_BOX_TOP(a1),d3
        ble.s   spr_no_overlap
        cmp.l   d2,d0
        bge.s   spr_no_overlap
        cmp.l   d3,d1
        bge.s   spr_no_overlap
        movem.l (a1),d0-d3
        cmp.l   d2,d0
        bge.s   spr_no_overlap
        cmp.l   d3,d1
        bge.s   spr_no_overlap
        moveq   #1,d0
        rts
spr_no_overlap:
        moveq   #0,d0
        rts
