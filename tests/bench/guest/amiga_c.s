* Times the calls of amiga_c.c as a game in assembler makes them: it keeps a4-a6 set, and loads the
* other arguments from its variables.

MARK            equ     $1000
ORDER_START     equ     1
ORDER_STOP      equ     2
SAVES           equ     $50000

        include spramiga.s

START macro
        bsr     spr_wait
        move.w  #ORDER_START,MARK
        endm

* Ends with a call of \1.
STOP macro
        bsr     \1
        move.w  #ORDER_STOP,MARK
        endm

LOAD_OBJECT macro
        lea     \1+SPR_OBJECT_FRAME,a1
        move.w  (a1)+,d2
        movem.w (a1),d0-d1/d3
        endm

        xdef    time_assembler
time_assembler:
        movem.l d2-d7/a2-a6,-(sp)
        lea     schedule,a4
        lea     screen,a5
        lea     SPR_CUSTOM,a6
        START
        move.w  #ORDER_STOP,MARK

        START
        lea     hero+SPR_C_ANIMATOR,a0
        sub.l   a1,a1
        move.w  animation,d0
        STOP    spr_play
        START
        lea     hero+SPR_C_ANIMATOR,a0
        sub.l   a1,a1
        moveq   #20,d0
        STOP    spr_tick
        START
        LOAD_OBJECT hero
        lea     SAVES,a0
        STOP    spr_save
        START
        LOAD_OBJECT hero
        STOP    spr_draw
        START
        lea     SAVES,a0
        STOP    spr_restore
        START
        LOAD_OBJECT slime
        STOP    spr_put
        START
        STOP    spr_build
        START
        lea     hero,a0
        lea     box,a1
        move.w  box_name,d0
        STOP    spr_box
        START
        lea     hero,a0
        lea     rival,a1
        move.w  box_name,d0
        move.w  d0,d1
        STOP    spr_collide
        START
        lea     fig_colours,a0
        sub.l   a1,a1
        moveq   #0,d0
        moveq   #32,d1
        move.w  #SPR_USUAL_BPLCON3,d2
        STOP    spr_set_colours
        movem.l (sp)+,d2-d7/a2-a6
        rts
