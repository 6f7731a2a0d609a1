* Adds the sprite channels to the screen of ../amiga/display.s. a4 = the schedule.

SPRITES_FIRST   equ     $24             ; all four pairs in front of the bitplanes
SPRITE_DMA_ON   equ     $8020
SPRITE_LEFT     equ     $80             ; a sprite's position at the screen's top left pixel
SPRITE_TOP      equ     $2c
SPRITE_COLOURS  equ     16              ; the first of their registers

* As show_page, and the objects put since the last call appear with that page. The copper list
* needs SPR_MOVES_SIZE more bytes.
show_all:
        movem.l a0-a1,-(sp)
        bsr     spr_build
        movem.l (sp)+,a0-a1
        bsr     show_page
        bsr     spr_show
        move.l  #COPPER_END,(a0)
        rts

* a0 = a hardware bank's colours. Call it just after the first show_all.
open_channels:
        lea     2*SPRITE_COLOURS(a0),a0
        lea     COLOR00+(2*SPRITE_COLOURS)(a6),a1
        moveq   #15,d0
next_sprite_colour:
        move.w  (a0)+,(a1)+
        dbra    d0,next_sprite_colour
        move.w  #SPRITES_FIRST+KILL_HALF_BRITE,BPLCON2(a6)
        move.w  #SPRITE_DMA_ON,DMACON(a6)
        rts
