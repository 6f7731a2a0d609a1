; The background: each character row repeats a pair of tiles in one colour.

; Paints the back buffer, and copies it to the display.
paint_yard: proc
        local band, cell, line, odd, same_third
        xor a
        out ($FE),a
        ld ix,bands
        ld de,BACK
        ld hl,BACK+BITMAP
band:   ld c,(ix+0)
cell:   ld a,(ix+1)
        ld (hl),a
        inc hl
        push hl
        ld a,e                  ; the odd tile, in a pattern that shifts from row to row
        rlca
        rlca
        rlca
        ld b,a
        add a,a
        add a,b
        add a,e
        and (ix+2)
        field h, l, 3
        jr z,odd
        field h, l, 5
odd:    push de
        ld b,8
line:   ld a,(hl)
        ld (de),a
        inc hl
        inc d
        djnz line
        pop de
        pop hl
        inc e
        jr nz,same_third
        ld a,d
        add a,8
        ld d,a
same_third:
        ld a,e
        and 31
        jr nz,cell
        dec c
        jr nz,cell
        ld c,7                  ; B is 0
        add ix,bc
        ld a,d
        cp high (BACK+BITMAP)
        jr nz,band
        ld hl,BACK
        ld de,DISPLAY
        ld bc,BITMAP+CELLS
        ldir
        ret
        endp

; Rows, attribute, how rare the odd tile is, the odd tile and the usual one.
yard_band macro rows, attribute, rarity, odd_tile, usual_tile
        db rows, attribute, rarity
        dw odd_tile, usual_tile
        endm

bands:  yard_band 11, $47, 15, star, night
        yard_band 1, $45, 2, stone, night
        yard_band 5, $45, 7, cracked, brick
        yard_band 5, $46, 7, pebble, night
        yard_band 1, $44, 0, grass, grass
        yard_band 1, $44, 1, pebble, night

night:   ds 8
star:    db $00, $00, $10, $38, $10, $00, $00, $00
stone:   db $FF, $FF, $AA, $55, $AA, $55, $AA, $00
brick:   db $FE, $AA, $54, $00, $EF, $AA, $45, $00
cracked: db $EC, $88, $50, $00, $E7, $A2, $01, $00
pebble:  db $00, $00, $00, $00, $0C, $16, $00, $00
grass:   db $FF, $FF, $DB, $6D, $A4, $11, $40, $04
