* Takes the machine over and shows a PAL low-resolution screen of PLANES interleaved planes.
* Six of them are half-brite, unless AGA is defined. a6 = SPR_CUSTOM throughout.

WIDTH           equ     320
HEIGHT          equ     256
PITCH           equ     WIDTH/8
PAGE_SIZE       equ     PITCH*HEIGHT*PLANES
COPPER_SIZE     equ     (PLANES*8)+4

VPOSR           equ     $004
COP1LC          equ     $080
COPJMP1         equ     $088
DIWSTRT         equ     $08e
DDFSTRT         equ     $092
DMACON          equ     $096
INTENA          equ     $09a
BPL1PT          equ     $0e0
BPLCON0         equ     $100
BPLCON2         equ     $104
BPL1MOD         equ     $108
BPLCON4         equ     $10c
SPR0DATA        equ     $144
COLOR00         equ     $180
FMODE           equ     $1fc

ALL_OFF         equ     $7fff
DMA_ON          equ     $83c0           ; bitplanes, copper and blitter
COPPER_END      equ     $fffffffe
BELOW_SCREEN    equ     $12c            ; the beam's first line after the picture
USUAL_BPLCON4   equ     $0011           ; sprites show the registers from 16
SHOW_PLANES     equ     ((PLANES&7)*$1000)+((PLANES&8)*2)+$0200 ; BPLCON0: an eighth has a bit apart
        ifdef   AGA
KILL_HALF_BRITE equ     $0200           ; in BPLCON2
        else
KILL_HALF_BRITE equ     0
        endc

* a0 = a copper list of COPPER_SIZE bytes in chip memory, a1 = the page to show, a2 = the colours,
* d0 = how many there are, and with AGA a3 = their low bits.
open_display:
        move.w  #ALL_OFF,INTENA(a6)
        bsr     spr_wait
        move.w  #ALL_OFF,DMACON(a6)
        movem.l a0-a1,-(sp)
        move.l  a2,a0
        sub.l   a1,a1
        ifdef   AGA
        move.l  a3,a1
        endc
        move.w  d0,d1
        moveq   #0,d0
        move.w  #SPR_USUAL_BPLCON3,d2
        bsr     spr_set_colours
        movem.l (sp)+,a0-a1
        lea     SPR0DATA(a6),a3         ; a mouse pointer cut off in mid-frame would leave a stripe
        clr.l   d0
        move.l  d0,(a3)
        move.w  d0,FMODE(a6)
        move.w  #KILL_HALF_BRITE,BPLCON2(a6)
        move.w  #USUAL_BPLCON4,BPLCON4(a6)
        move.l  #$2c812cc1,DIWSTRT(a6)
        move.l  #$003800d0,DDFSTRT(a6)
        move.l  #SHOW_PLANES*$10000,BPLCON0(a6)
        move.l  #(PITCH*(PLANES-1))*$10001,BPL1MOD(a6)
        move.l  a0,COP1LC(a6)
        bsr.s   show_page
        move.w  d0,COPJMP1(a6)          ; or the copper goes on from wherever it was
        move.w  #DMA_ON,DMACON(a6)
        rts

* Waits for the blitter and for the end of the picture, then points the copper list at a0 to the
* page at a1.
show_page:
        bsr     spr_wait
await_beam:
        move.l  VPOSR(a6),d0
        lsr.l   #8,d0
        and.w   #$1ff,d0
        cmp.w   #BELOW_SCREEN,d0
        bne.s   await_beam
        move.w  #BPL1PT,d1
        moveq   #PLANES-1,d2
next_plane:
        move.l  a1,d0
        swap    d0
        move.w  d1,(a0)+
        move.w  d0,(a0)+
        addq.w  #2,d1
        move.w  d1,(a0)+
        move.w  a1,(a0)+
        addq.w  #2,d1
        lea     PITCH(a1),a1
        dbra    d2,next_plane
        move.l  #COPPER_END,(a0)
        rts
