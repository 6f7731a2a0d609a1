; Colours cells. A view in colour has a piece for its attributes, which is placed and clipped as its
; bitmap's piece is. Its payload has pairs of bytes, and each cell becomes (old AND keep) OR set.

; HL = a screen address, B = rows. Makes HL its attribute, and B the rows of cells. Keeps C and DE.
spr_find_cells:
        ld a,h
        and 7
        add a,b
        add a,7
        rrca
        rrca
        rrca
        and 31
        ld b,a
        push de
        ld a,(spr_screen)
        ld d,a
        ld a,h
        sub d
        rrca
        rrca
        rrca
        and 3
        add a,d
        add a,high (SPR_COLUMNS*SPR_LINES)
        ld h,a
        pop de
        ret

; Ends a row of cells that began by pushing BC and HL, and has counted B down to 0.
spr_next_cells macro row
        pop hl
        ld c,SPR_COLUMNS
        add hl,bc
        pop bc
        djnz row
        ret
        endm

; Gives the attribute A to every cell that the view's pieces cover. HL = view, DE = x, BC = y.
spr_paint: proc
        local pair, piece, row, cell
        ld (pair+1),a
        ld ix,piece
        jp spr_each_piece
pair:   db 0, 0
piece:  ld de,pair

; HL = the screen address, B = rows, C = columns, DE = one pair for all of those cells.
spr_tint:
        call spr_find_cells
        ex de,hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ex de,hl
row:    push bc
        push hl
        ld b,c
cell:   ld a,(hl)
        and e
        or d
        ld (hl),a
        inc l
        djnz cell
        spr_next_cells row
        endp

; The same with a pair for each cell, of which the whole piece has A to a row. It lies on the grid.
spr_colour_cells: proc
        local row, cell
        push hl
        ld hl,spr_cut_rows
        rept 3
        srl (hl)
        endm
        call spr_find_pairs
        pop hl
        call spr_find_cells
row:    push bc
        push hl
        ld b,c
cell:   ld a,(de)
        inc de
        and (hl)
        ex de,hl
        or (hl)
        ex de,hl
        inc de
        ld (hl),a
        inc l
        djnz cell
        ld hl,(spr_gap)
        add hl,de
        ex de,hl
        spr_next_cells row
        endp
