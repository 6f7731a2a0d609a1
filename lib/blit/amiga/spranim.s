* Steps through a bank's animations. Include it after sprbob.s. See spramiga(3).
*
* Both routines take a5 = a screen that uses the bank, a0 = an animator (SPR_ANIM_SIZE bytes), and
* a1 = a routine to call with d0 = the event of each step that begins, or 0. That routine must keep
* a0, a1 and a5. Both return d2 = the frame to show, and change only d0-d2 and a2.
* Of the screen they read only SPR_BANK.

SPR_ANIM_STEP   equ     0               ; long
SPR_ANIM_LEFT   equ     4               ; long: milliseconds until the step ends
SPR_ANIM_FRAME  equ     8
SPR_ANIM_ENDED  equ     10              ; not 0 once the last frame has had its time
SPR_ANIM_SIZE   equ     12

SPR_STEP_MS     equ     2
SPR_STEP_EVENT  equ     4
SPR_STEP_SIZE   equ     6

* Starts animation d0.
spr_play:
        clr.l   SPR_ANIM_LEFT(a0)
        clr.w   SPR_ANIM_ENDED(a0)
spr_begin:
        moveq   #0,d1
        move.w  d0,d1
        lsl.l   #2,d1
        move.l  SPR_BANK(a5),a2
        add.l   SPR_BANK_ANIMS(a2),d1
        SPR_TO_BASE a2
        add.l   0(a2,d1.l),a2
spr_enter:
        move.l  a2,SPR_ANIM_STEP(a0)
        move.w  (a2),SPR_ANIM_FRAME(a0)
        moveq   #0,d1
        move.w  SPR_STEP_MS(a2),d1
        add.l   d1,SPR_ANIM_LEFT(a0)
        move.w  SPR_STEP_EVENT(a2),d0
        cmpi.w  #SPR_NONE,d0
        beq.s   spr_catch_up
        move.l  a1,d1
        beq.s   spr_catch_up
        jsr     (a1)
        bra.s   spr_catch_up

* Lets d0 milliseconds pass: 20 for a PAL frame. What is left over goes to the next step.
spr_tick:
        tst.w   SPR_ANIM_ENDED(a0)
        bne.s   spr_ticked
        moveq   #0,d1
        move.w  d0,d1
        sub.l   d1,SPR_ANIM_LEFT(a0)
spr_catch_up:
        tst.l   SPR_ANIM_LEFT(a0)
        bgt.s   spr_ticked
        move.l  SPR_ANIM_STEP(a0),a2
        addq.l  #SPR_STEP_SIZE,a2
        cmp.w   #SPR_NONE,(a2)
        bne.s   spr_enter
        move.w  2(a2),d0
        cmpi.w  #SPR_NONE,d0
        bne.s   spr_begin
        move.w  d0,SPR_ANIM_ENDED(a0)
spr_ticked:
        move.w  SPR_ANIM_FRAME(a0),d2
        rts
