* Follows script.s, which channels.awk makes, on the sprite channels. A wrong result stops the
* script, so that the shots after it are missing.

        include rom.s
        bra     start

PLANES          equ     4
PAGE            equ     $60000
LISTS           equ     $70000
SPR_MOST_USES   equ     64

        include sprbob.s
        include sprchan.s
        include display.s
        include amiga-sprites/channels.s
        include steps.s

* Each puts an object, which must end as its name says.
sprite:
        bsr     spr_put
        bne     finish
        rts
bob:
        bsr     spr_put
        ble     finish
        rts
either:
        bsr     spr_put
        bmi     finish
        rts
refused:
        bsr     spr_put
        bpl     finish
        rts

show:
        lea     copper(pc),a0
        lea     PAGE,a1
        bra     show_all

* Stripes, so that a sprite's clear pixels and its place in front of the page both show.
wipe:
        bsr     spr_wait
        lea     PAGE,a0
        move.w  #(PAGE_SIZE/8)-1,d0
        move.l  #$0f0f3333,d1
wipe_longs:
        move.l  d1,(a0)+
        move.l  d1,(a0)+
        dbra    d0,wipe_longs
        rts

screen: dcb.b   SPR_SCREEN_SIZE,0
copper: dcb.b   COPPER_SIZE+SPR_MOVES_SIZE,0
schedule:
        dcb.b   SPR_SCHEDULE_SIZE,0

start:
        lea     SPR_CUSTOM,a6
        lea     screen(pc),a5
        lea     schedule(pc),a4
        lea     LOAD+(fig_bank-program),a0
        lea     LISTS,a1
        lea     spr_draw(pc),a2
        move.w  #SPRITE_LEFT+NUDGE,d0
        moveq   #SPRITE_TOP,d1
        move.w  #WIDTH,d2
        move.w  #HEIGHT,d3
        bsr     spr_schedule
        lea     PAGE,a0
        move.w  #WIDTH,d0
        move.w  #HEIGHT,d1
        moveq   #PLANES,d2
        bsr     spr_screen
        lea     LOAD+(bob_bank-program),a0
        moveq   #BOB_PHASES,d0
        bsr     spr_use
        lea     copper(pc),a0
        lea     PAGE,a1
        lea     LOAD+(bob_colours-program),a2
        moveq   #1<<PLANES,d0
        bsr     open_display
        bsr     show
        lea     LOAD+(fig_colours-program),a0
        bsr     open_channels

        include script.s
        bra     finish

        include fig.s
        include bob.s
program_end:
