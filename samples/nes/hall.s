; Shows a whole screen of background tiles. sprc-formats(5) describes the map.
COLUMNS = 32
ROWS    = 30
AREAS_ACROSS = COLUMNS / 2              ; an area of 2x2 cells has one palette

        .rodata
        .include "hall.inc"
        .segment "TILES"
        .incbin "hall.bg"

hall_cells = hall_hall_0 + 4            ; after the map's place and size
hall_areas = hall_cells + COLUMNS * ROWS

        .code
; Rendering must be off. The backdrop's colour is shared, so load the sprites' palettes first.
draw_hall:
        ppu_seek TILE_PALETTES
        ppu_copy hall_bg_palettes, 16
        ppu_seek NAMETABLE
        .repeat 4, quarter
        ppu_copy hall_cells + quarter * COLUMNS * ROWS / 4, COLUMNS * ROWS / 4
        .endrepeat

; The attribute table follows, with four areas in a byte. Its last row has only the upper two.
        ldx #0
@block: lda #0
        cpx #AREAS_ACROSS * (ROWS / 2 - 1)
        bcs @upper
        lda hall_areas+AREAS_ACROSS+1,x
        asl a
        asl a
        ora hall_areas+AREAS_ACROSS,x
        asl a
        asl a
@upper: ora hall_areas+1,x
        asl a
        asl a
        ora hall_areas,x
        sta PPUDATA
        inx
        inx
        txa
        and #AREAS_ACROSS - 1
        bne @block
        txa
        clc
        adc #AREAS_ACROSS               ; past the lower areas
        tax
        bcc @block
        rts
