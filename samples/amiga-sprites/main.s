* 24 actors share the eight sprite channels, and are bobs where a line is too crowded.

        include boot.s

PLANES          equ     4
TICK_MS         equ     20
MARGIN          equ     32              ; how far past an edge an actor goes before it comes round
SAVE_SIZE       equ     800             ; enough for the hero
ACTORS          equ     24

main:
        bra     start

        include sprbob.s
        include sprchan.s
        include spranim.s
        include display.s
        include channels.s
        include scene.s

* The memory after the program: two stages, and then the sprites' lists.
STAGE_BOBS      equ     PAGE_SIZE       ; the bytes of saves in use
STAGE_SAVES     equ     STAGE_BOBS+2
STAGE_SIZE      equ     STAGE_SAVES+(ACTORS*SAVE_SIZE)
WORK_SIZE       equ     (2*STAGE_SIZE)+SPR_LISTS_SIZE

* FAR label,register: the banks lie beyond the reach of a 16-bit displacement.
FAR macro
        lea     main(pc),\2
        add.l   #\1-main,\2
        endm

start:
        lea     SPR_CUSTOM,a6
        lea     screen(pc),a5
        lea     schedule(pc),a4
        FAR     loaded,a1
        lea     hidden(pc),a0
        move.l  a1,(a0)+
        add.l   #STAGE_SIZE,a1
        move.l  a1,(a0)
        add.l   #STAGE_SIZE,a1
        FAR     fig_bank,a0
        lea     draw_bob(pc),a2
        move.w  #SPRITE_LEFT,d0
        moveq   #SPRITE_TOP,d1
        move.w  #WIDTH,d2
        move.w  #HEIGHT,d3
        bsr     spr_schedule

        move.l  hidden(pc),a0
        move.w  #WIDTH,d0
        move.w  #HEIGHT,d1
        moveq   #PLANES,d2
        bsr     spr_screen
        FAR     art_bank,a0
        moveq   #ART_PHASES,d0
        bsr     spr_use
        lea     copper(pc),a0
        move.l  shown(pc),a1
        FAR     art_colours,a2
        moveq   #1<<PLANES,d0
        bsr     open_display
        bsr     draw_ground
        bsr     swap_pages
        FAR     fig_colours,a0
        bsr     open_channels
        bsr     draw_ground

        FAR     bob_bank,a0
        moveq   #BOB_PHASES,d0
        bsr     spr_use
        lea     actors(pc),a4
        moveq   #ACTORS-1,d7
        bsr     start_actors

next_frame:
        bsr.s   erase_actors
        bsr.s   put_actors
        bsr     swap_pages
        bra.s   next_frame

* Only bobs need erasing, the last drawn first.
erase_actors:
        bsr.s   find_saves
        tst.w   (a4)
        beq.s   erased
erase_bob:
        sub.w   #SAVE_SIZE,(a4)
        move.w  (a4),d0
        lea     STAGE_SAVES-STAGE_BOBS(a4,d0.w),a0
        bsr     spr_restore
        tst.w   (a4)
        bne.s   erase_bob
erased:
        rts

find_saves:
        move.l  hidden(pc),a4
        add.l   #STAGE_BOBS,a4
        rts

* What spr_put does with an actor that finds no channels.
draw_bob:
        movem.l d0-d3/a4,-(sp)
        bsr.s   find_saves
        move.w  (a4),d4
        add.w   #SAVE_SIZE,(a4)
        lea     STAGE_SAVES-STAGE_BOBS(a4,d4.w),a0
        bsr     spr_save
        movem.l (sp)+,d0-d3/a4
        bra     spr_draw

put_actors:
        lea     actors(pc),a4
put_actor:
        bsr     move_actor
        pea     ACTOR_SIZE(a4)
        lea     schedule(pc),a4
        bsr     spr_put
        move.l  (sp)+,a4
        lea     actors_end(pc),a0
        cmp.l   a0,a4
        bne.s   put_actor
        rts

swap_pages:
        lea     hidden(pc),a0
        move.l  (a0),a1
        move.l  shown(pc),(a0)
        move.l  (a0)+,SPR_PIXELS(a5)
        move.l  a1,(a0)
        lea     copper(pc),a0
        lea     schedule(pc),a4
        bra     show_all

* The first have first pick of the channels. The bats come last: they cross the other rows, and
* are bobs while they find no room.
actors:
        ACTOR   40,246,1,0,FIG_MINT_ANIM_MOVE,0
        ACTOR   200,244,1,0,FIG_TOWER_ANIM_MOVE,0
        ACTOR   90,242,-1,0,FIG_EMBER_ANIM_MOVE,0
        ACTOR   280,240,-1,0,FIG_EMBER_ANIM_MOVE,0
        ACTOR   30,196,1,0,FIG_FROST_ANIM_MOVE,0
        ACTOR   230,192,1,0,FIG_FROST_ANIM_MOVE,0
        ACTOR   110,176,-1,0,FIG_FROST_ANIM_MOVE,0
        ACTOR   290,172,-1,0,FIG_FROST_ANIM_MOVE,0
        ACTOR   70,154,-1,0,FIG_MINT_ANIM_MOVE,0
        ACTOR   250,152,-1,0,FIG_MINT_ANIM_MOVE,0
        ACTOR   130,150,1,0,FIG_EMBER_ANIM_MOVE,0
        ACTOR   310,148,1,0,FIG_EMBER_ANIM_MOVE,0
        ACTOR   240,126,-1,0,FIG_HERO_ANIM_MOVE,1
        ACTOR   20,122,1,0,FIG_HERO_ANIM_MOVE,0
        ACTOR   60,86,1,0,FIG_EMBER_ANIM_MOVE,0
        ACTOR   180,84,1,0,FIG_EMBER_ANIM_MOVE,0
        ACTOR   120,82,-1,0,FIG_MINT_ANIM_MOVE,0
        ACTOR   270,80,-1,0,FIG_MINT_ANIM_MOVE,0
        ACTOR   100,60,1,0,FIG_HERO_ANIM_MOVE,0
        ACTOR   300,58,-1,0,FIG_HERO_ANIM_MOVE,1
        ACTOR   40,220,2,-1,FIG_BAT_ANIM_MOVE,0
        ACTOR   150,160,2,-1,FIG_BAT_ANIM_MOVE,0
        ACTOR   280,20,-2,1,FIG_BAT_ANIM_MOVE,1
        ACTOR   200,100,-3,1,FIG_BAT_ANIM_MOVE,1
actors_end:

hidden: dc.l    0
shown:  dc.l    0
screen: dcb.b   SPR_SCREEN_SIZE,0
copper: dcb.b   COPPER_SIZE+SPR_MOVES_SIZE,0
schedule:
        dcb.b   SPR_SCHEDULE_SIZE,0

        include fig.s
        include bob.s
        include art.s
        dcb.b   (boot-*)&(SECTOR-1),0
loaded:
