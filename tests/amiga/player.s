* Follows script.s, which bobs.awk makes from the routines here. A wrong result stops the script, so
* that the shots after it are missing.

        include rom.s
        bra     start

PLANES          equ     PLANE_COUNT
GUARDED         equ     $40000          ; the page, and a guard on either side of it
GUARDED_SIZE    equ     $16000
PAGE            equ     GUARDED+$1000
SAVES           equ     $58000

        include sprbob.s
        include spranim.s
        include display.s
        include amiga_shift.s
        include steps.s

* The buffers are a stack at a4, each followed by its own address.
save:
        move.l  a4,a0
        bsr     spr_save
        move.l  a4,(a0)+
        move.l  a0,a4
        rts
restore:
        cmp.l   #SAVES,a4
        beq.s   return
        move.l  -(a4),a4
        move.l  a4,a0
        bsr     spr_restore
        bra.s   restore

refused:
        bsr     spr_draw
        tst.l   d0
        bpl.s   finish
return:
        rts

* Each must give frame d1, with d2 events so far, all of them ART_EVENT_A.
play:
        lea     spr_play(pc),a3
        bra.s   animate
tick:
        lea     spr_tick(pc),a3
animate:
        move.w  d1,d4
        move.w  d2,d5
        lea     animator(pc),a0
        lea     count_event(pc),a1
        jsr     (a3)
        cmp.w   d4,d2
        bne.s   finish
        cmp.w   events(pc),d5
        bne.s   finish
        rts
count_event:
        cmp.w   #ART_EVENT_A,d0
        bne.s   finish
        addq.w  #1,LOAD+(events-program)
        rts

dump:
        bsr     spr_wait
        move.w  #ORDER_DUMP,MARK
        rts

* Fills the page and its guards with noise, ANDed with d0.
fill:
        lea     GUARDED,a0
        move.w  #(GUARDED_SIZE/2)-1,d1
        moveq   #1,d2
fill_word:
        move.w  d2,d3
        and.w   d0,d3
        move.w  d3,(a0)+
        rol.w   #5,d2
        add.w   d1,d2
        dbra    d1,fill_word
        rts

animator:
        dcb.b   SPR_ANIM_SIZE,0
events: dc.w    0
screen: dcb.b   SPR_SCREEN_SIZE,0
copper: dcb.b   COPPER_SIZE,0
bank:   dc.l    LOAD+(art_bank-program)

start:
        lea     SPR_CUSTOM,a6
        lea     screen(pc),a5
        lea     SAVES,a4
        lea     copper(pc),a0
        lea     PAGE,a1
        lea     LOAD+(art_colours-program),a2
        ifdef   AGA
        lea     LOAD+(art_low_colours-program),a3
        endc
        move.w  #ART_COLOUR_COUNT,d0
        bsr     open_display
        moveq   #PLANES+1,d2
        bsr.s   use_planes
        bpl     finish
        moveq   #PLANES,d2
        bsr.s   use_planes
        bmi     finish
        bra.s   script
use_planes:
        lea     PAGE,a0
        move.w  #WIDTH,d0
        move.w  #HEIGHT,d1
        bsr     spr_screen
        move.l  bank(pc),a0
        moveq   #ART_PHASES,d0
        bra     spr_use

script:
        include script.s
        bra     finish

        include art.s
program_end:
