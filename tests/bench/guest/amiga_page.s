* A page of five planes that is never shown, for bobs from art.s.

PLANES          equ     5
PAGE            equ     $60000
BLITTER_ON      equ     $8240

        include sprbob.s
        include display.s

screen: dcb.b   SPR_SCREEN_SIZE,0

open_page:
        lea     SPR_CUSTOM,a6
        lea     screen(pc),a5
        move.w  #BLITTER_ON,DMACON(a6)
        lea     PAGE,a0
        move.w  #WIDTH,d0
        move.w  #HEIGHT,d1
        moveq   #PLANES,d2
        bsr     spr_screen
        lea     art_bank(pc),a0
        moveq   #ART_PHASES,d0
        bra     spr_use
