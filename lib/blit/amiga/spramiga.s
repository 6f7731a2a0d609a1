* All of the routines, behind the calls that spramiga.h declares. A C program assembles this file
* alone, and links it. See spramiga(3).
*
* Every argument is a long or a pointer on the stack, whatever the size of an int. A result is all of
* d0, and a pointer is in a0 too, where GCC for Linux looks. Only d0, d1, a0 and a1 change.

        include sprbob.s
        include spranim.s
        include sprchan.s
        include sprbox.s

* What an SprObject has after the object of sprbox.s.
SPR_C_FINISHED  equ     SPR_OBJECT_SIZE
SPR_C_EVENT     equ     SPR_C_FINISHED+2
SPR_C_ANIMATOR  equ     SPR_C_EVENT+2

* Where the arguments start, after the registers of each kind of call.
SPR_ARGS        equ     4*(1+11)
SPR_FEW_ARGS    equ     4*(1+5)

* Starts the C function \1. ELF's compilers take the name as it is, and the Amiga's add an underscore.
SPR_EXPORT macro
        xdef    spr_c_\1
        xdef    _spr_c_\1
spr_c_\1:
_spr_c_\1:
        endm

* For a routine that may change any register.
SPR_ENTER macro
        SPR_EXPORT \1
        movem.l d2-d7/a2-a6,-(sp)
        lea     SPR_CUSTOM,a6
        endm
SPR_LEAVE macro
        movem.l (sp)+,d2-d7/a2-a6
        rts
        endm

* For animations and boxes.
SPR_ENTER_FEW macro
        SPR_EXPORT \1
        movem.l d2-d4/a2/a5,-(sp)
        endm
SPR_LEAVE_FEW macro
        movem.l (sp)+,d2-d4/a2/a5
        rts
        endm

* Loads d0-d3 from the object that is the second argument. If its bank is not the one at \1, its frame
* means nothing there, so it gets a flip that every routine refuses.
SPR_LOAD_OBJECT macro
        move.l  SPR_ARGS+4(sp),a1
        move.l  (a1)+,d4
        move.w  (a1)+,d2
        movem.w (a1),d0-d1/d3
        cmp.l   \1,d4
        beq.s   spr_same_bank\@
        moveq   #-1,d3
spr_same_bank\@:
        endm

* A call that takes a screen and an object.
SPR_DRAWING macro
        SPR_ENTER \1
        move.l  SPR_ARGS(sp),a5
        SPR_LOAD_OBJECT SPR_BANK(a5)
        bsr     spr_\1
        SPR_LEAVE
        endm

* ---- Colours ----

        SPR_ENTER set_colours
        movem.l SPR_ARGS(sp),a0-a1
        movem.l SPR_ARGS+8(sp),d0-d2
        bsr     spr_set_colours
        SPR_LEAVE

* ---- Bobs ----

        SPR_ENTER screen
        move.l  SPR_ARGS(sp),a5
        move.l  SPR_ARGS+4(sp),a0
        movem.l SPR_ARGS+8(sp),d0-d2
        bsr     spr_screen
        SPR_LEAVE

        SPR_ENTER clip
        move.l  SPR_ARGS(sp),a5
        movem.l SPR_ARGS+4(sp),d0-d3
        bsr     spr_clip
        SPR_LEAVE

        SPR_ENTER use
        move.l  SPR_ARGS(sp),a5
        move.l  SPR_ARGS+4(sp),a0
        move.l  SPR_ARGS+8(sp),d0
        bsr     spr_use
        SPR_LEAVE

        SPR_DRAWING draw
        SPR_DRAWING xor
        SPR_DRAWING or

        SPR_ENTER save
        move.l  SPR_ARGS(sp),a5
        move.l  SPR_ARGS+8(sp),a0
        SPR_LOAD_OBJECT SPR_BANK(a5)
        bsr     spr_save
        move.l  a0,d0
        SPR_LEAVE

        SPR_ENTER restore
        move.l  SPR_ARGS(sp),a5
        move.l  SPR_ARGS+4(sp),a0
        bsr     spr_restore
        SPR_LEAVE

        SPR_ENTER wait
        bsr     spr_wait
        SPR_LEAVE

* ---- Hardware sprites ----

* The last argument is the size of C's SprSchedule, which has its own idea of SPR_MOST_USES.
        SPR_ENTER schedule
        moveq   #-1,d0
        cmpi.l  #SPR_SCHEDULE_SIZE,SPR_ARGS+28(sp)
        blo.s   spr_scheduled
        move.l  SPR_ARGS(sp),a4
        movem.l SPR_ARGS+4(sp),a0-a1
        movem.l SPR_ARGS+12(sp),d0-d3
        lea     spr_no_fallback(pc),a2
        bsr     spr_schedule
        moveq   #0,d0
spr_scheduled:
        SPR_LEAVE

* C sees from spr_put's result that it must draw a bob.
spr_no_fallback:
        rts

        SPR_ENTER put
        move.l  SPR_ARGS(sp),a4
        SPR_LOAD_OBJECT SPR_CHAN_BANK(a4)
        bsr     spr_put
        SPR_LEAVE

        SPR_ENTER build
        move.l  SPR_ARGS(sp),a4
        bsr     spr_build
        SPR_LEAVE

        SPR_ENTER show
        move.l  SPR_ARGS(sp),a4
        move.l  SPR_ARGS+4(sp),a0
        bsr     spr_show
        move.l  a0,d0
        SPR_LEAVE

* ---- Animation ----

        SPR_ENTER_FEW play
        bsr.s   spr_load_animator
        move.w  #SPR_NONE,SPR_C_EVENT-SPR_C_ANIMATOR(a0)
        bsr     spr_play
        bra.s   spr_animated

        SPR_ENTER_FEW advance
        bsr.s   spr_load_animator
        tst.l   SPR_ANIM_STEP(a0)       ; nothing was ever played
        beq.s   spr_still
        bsr     spr_tick
spr_animated:
        move.w  d2,SPR_OBJECT_FRAME-SPR_C_ANIMATOR(a0)
        tst.w   SPR_ANIM_ENDED(a0)
        sne     d0
        andi.w  #1,d0
        move.w  d0,SPR_C_FINISHED-SPR_C_ANIMATOR(a0)
spr_still:
        SPR_LEAVE_FEW

* Sets the registers for either routine. They read nothing of a screen but its bank, so a5 is placed
* where that is the object's.
spr_load_animator:
        move.l  4+SPR_FEW_ARGS(sp),a0
        move.l  4+SPR_FEW_ARGS+4(sp),d0
        lea     SPR_OBJECT_BANK-SPR_BANK(a0),a5
        lea     SPR_C_ANIMATOR(a0),a0
        lea     spr_note_event(pc),a1
        rts

spr_note_event:
        move.w  d0,SPR_C_EVENT-SPR_C_ANIMATOR(a0)
        rts

* ---- Boxes and points ----

* A call that takes an object, a name and a place for the answer.
SPR_READING macro
        SPR_ENTER_FEW \1
        move.l  SPR_FEW_ARGS(sp),a0
        movem.l SPR_FEW_ARGS+4(sp),d0/a1
        bsr     spr_\1
        SPR_LEAVE_FEW
        endm

        SPR_READING box
        SPR_READING point

        SPR_ENTER_FEW overlap
        movem.l SPR_FEW_ARGS(sp),a0-a1
        bsr     spr_overlap
        SPR_LEAVE_FEW

        SPR_ENTER_FEW collide
        move.l  SPR_FEW_ARGS(sp),a0
        movem.l SPR_FEW_ARGS+4(sp),d0/a1
        move.l  SPR_FEW_ARGS+12(sp),d1
        bsr     spr_collide
        SPR_LEAVE_FEW
