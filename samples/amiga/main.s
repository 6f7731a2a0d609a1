* Knights and monsters cross a courtyard, on two pages. All of it is position-independent.

        include boot.s

        ifndef  PLANES
PLANES          equ     5
        endc
TICK_MS         equ     20
MARGIN          equ     48              ; how far past an edge an actor goes before it comes round
SAVE_SIZE       equ     520*PLANES      ; enough for the knight's two pieces

main:
        bra     start

        include sprbob.s
        include spranim.s
        include display.s
        include scene.s

ACTORS          equ     6

* The memory after the program: two of these, one for each page.
STAGE_SAVES     equ     PAGE_SIZE
STAGE_SIZE      equ     STAGE_SAVES+(ACTORS*SAVE_SIZE)
WORK_SIZE       equ     2*STAGE_SIZE

start:
        lea     SPR_CUSTOM,a6
        lea     screen(pc),a5
        lea     art_bank(pc),a0
        add.l   #loaded-art_bank,a0
        lea     hidden(pc),a1
        move.l  a0,(a1)+
        move.l  a0,d0
        add.l   #STAGE_SIZE,d0
        move.l  d0,(a1)
        move.w  #WIDTH,d0
        move.w  #HEIGHT,d1
        moveq   #PLANES,d2
        bsr     spr_screen
        lea     art_bank(pc),a0
        moveq   #ART_PHASES,d0
        bsr     spr_use

        lea     art_bank(pc),a2
        add.l   #art_colours-art_bank,a2
        ifdef   AGA
        lea     art_bank(pc),a3
        add.l   #art_low_colours-art_bank,a3
        endc
        lea     copper(pc),a0
        move.l  shown(pc),a1
        move.w  #ART_COLOUR_COUNT,d0
        bsr     open_display
        bsr     draw_scenery
        bsr     swap_pages
        bsr     draw_scenery

        lea     actors(pc),a4
        moveq   #ACTORS-1,d7
        bsr     start_actors

next_frame:
        bsr.s   erase_actors
        bsr.s   draw_actors
        bsr     swap_pages
        bra.s   next_frame

* Last drawn, first restored: each buffer holds the actors behind it too.
erase_actors:
        move.l  hidden(pc),a4
        add.l   #STAGE_SIZE,a4
        move.w  #ACTORS,-(sp)
erase_actor:
        lea     -SAVE_SIZE(a4),a4
        move.l  a4,a0
        bsr     spr_restore
        subq.w  #1,(sp)
        bne.s   erase_actor
        addq.l  #2,sp
        rts

draw_actors:
        lea     actors(pc),a4
        move.l  hidden(pc),a0
        add.l   #STAGE_SAVES,a0
draw_actor:
        move.l  a0,-(sp)
        bsr     move_actor
        move.l  (sp),a0
        movem.w d0-d3,-(sp)
        bsr     spr_save
        movem.w (sp)+,d0-d3
        bsr     spr_draw
        move.l  (sp)+,a0
        lea     SAVE_SIZE(a0),a0
        lea     ACTOR_SIZE(a4),a4
        lea     actors_end(pc),a1
        cmp.l   a1,a4
        bne.s   draw_actor
        rts

* shadow.json and sky.json each add a picture that needs their mode.
draw_scenery:
        bsr     draw_ground
        moveq   #0,d0
        moveq   #0,d1
        moveq   #0,d3
        ifgt    PLANES-5
        move.w  #ART_LIGHTING,d2
        bsr     spr_draw
        endc
        rts

swap_pages:
        lea     hidden(pc),a0
        move.l  (a0),a1
        move.l  shown(pc),(a0)
        move.l  (a0)+,SPR_PIXELS(a5)
        move.l  a1,(a0)
        lea     copper(pc),a0
        bra     show_page

* Back to front.
actors:
        ACTOR   300,120,-1,0,ART_GOLEM_ANIM_WALK,1
        ACTOR   160,20,0,1,ART_SLIME_ANIM_WALK,0
        ACTOR   20,126,1,0,ART_KNIGHT_ANIM_WALK,0
        ACTOR   240,134,-2,0,ART_KNIGHT_ANIM_WALK,1
        ACTOR   40,200,2,-1,ART_BAT_ANIM_FLY,0
        ACTOR   280,30,-3,2,ART_BAT_ANIM_FLY,1
actors_end:

hidden: dc.l    0
shown:  dc.l    0
screen: dcb.b   SPR_SCREEN_SIZE,0
copper: dcb.b   COPPER_SIZE,0

        include art.s
        dcb.b   (boot-*)&(SECTOR-1),0
loaded:
