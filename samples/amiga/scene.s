* The courtyard, and how actors move over it. The tiles are those of the bank in use.

TILE            equ     16

* An actor: where it is, its speed, its animation and its flip.
ACTOR_X         equ     0
ACTOR_SPEED     equ     4
ACTOR_PLAYS     equ     8
ACTOR_FLIP      equ     10
ACTOR_ANIMATOR  equ     12
ACTOR_SIZE      equ     ACTOR_ANIMATOR+SPR_ANIM_SIZE

ACTOR macro
        dc.w    \1,\2,\3,\4,\5,\6
        dcb.b   SPR_ANIM_SIZE,0
        endm

* Starts the animations of d7 + 1 actors, from the one at a4.
start_actors:
        move.w  ACTOR_PLAYS(a4),d0
        lea     ACTOR_ANIMATOR(a4),a0
        sub.l   a1,a1
        bsr     spr_play
        lea     ACTOR_SIZE(a4),a4
        dbra    d7,start_actors
        rts

* Lets a frame pass for the actor at a4. Returns its x, y, frame and flip in d0-d3.
move_actor:
        lea     ACTOR_X(a4),a0
        move.w  #WIDTH+(2*MARGIN),d1
        bsr.s   advance
        move.w  #HEIGHT+(2*MARGIN),d1
        bsr.s   advance
        lea     ACTOR_ANIMATOR(a4),a0
        sub.l   a1,a1
        moveq   #TICK_MS,d0
        bsr     spr_tick
        movem.w ACTOR_X(a4),d0-d1
        move.w  ACTOR_FLIP(a4),d3
        rts

* Moves the coordinate at (a0)+ by its speed, round a loop of d1 pixels.
advance:
        moveq   #MARGIN,d0
        add.w   d1,d0
        add.w   (a0),d0
        add.w   ACTOR_SPEED(a0),d0
        divu    d1,d0
        swap    d0
        sub.w   #MARGIN,d0
        move.w  d0,(a0)+
        rts

draw_ground:
        lea     ground(pc),a4
        moveq   #0,d1
next_row:
        moveq   #0,d0
next_tile:
        moveq   #-'a',d2
        add.b   (a4)+,d2
        ext.w   d2
        add.w   #ART_TILES,d2
        moveq   #0,d3
        movem.w d0-d1,-(sp)
        bsr     spr_draw
        movem.w (sp)+,d0-d1
        add.w   #TILE,d0
        cmp.w   #WIDTH,d0
        bne.s   next_tile
        add.w   #TILE,d1
        cmp.w   #HEIGHT,d1
        bne.s   next_row
        rts

* 'a' is the first tile.
ground:
        dc.b    'gggggggggggggggggggg'
        dc.b    'hkhihlhhkhhkhhlhihkh'
        dc.b    'eefeeeeeeeeeeefeeeee'
        dc.b    'eeeeefeeeeeeeeeeefee'
        dc.b    'aabaaaaaaddaaaacaaaa'
        dc.b    'acaaaabaaddaaaaaabaa'
        dc.b    'aaaaaaaaaddabaaaaaaa'
        dc.b    'dddddddddddddddddddd'
        dc.b    'aaabaaaaaddaaaaaacaa'
        dc.b    'aaaaaacaaddaabaaaaaa'
        dc.b    'nnnnnnnnnppnnnnnnnnn'
        dc.b    'mmmmmmmmmppmmmmmmmmm'
        dc.b    'oooooooooppooooooooo'
        dc.b    'abaaaaaaaddaaacaaaba'
        dc.b    'aaaacaabaddaaaaaaaaa'
        dc.b    'aaaaaaaaaddabaaaacaa'
