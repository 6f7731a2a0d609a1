; A game's own start for a C program on the NES, with the sample's plain cartridge. Under SPR_NESLIB
; its NMI sends the one page at $0200, as neslib's does.
        .include "sprnes.inc"
        .include "console.inc"
        .importzp sp
        .import _main, _art_palettes
        .export __STARTUP__: absolute = 1

OAMDMA  = $4014
STACK   = $0800

main:   ppu_seek SPRITE_PALETTES
        ppu_copy _art_palettes, 16
        spr_set sp, STACK
        jsr spr_oam_init
        lda #CTRL_NMI
        sta PPUCTRL
        lda #MASK_SPRITES | MASK_LEFT_EDGE
        sta PPUMASK
        jmp _main

nmi:    pha
        .ifdef SPR_NESLIB
        lda #2
        sta OAMDMA
        .else
        jsr spr_oam_send
        .endif
        pla
        rti

        .segment "SPRITES"
        .incbin "art.chr"
