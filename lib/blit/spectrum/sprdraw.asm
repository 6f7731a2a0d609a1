; Draws a view in whichever formats its pieces have, and colours its cells.

SPR_FORMAT_MASK equ 5
SPR_FORMAT_XOR  equ 6
SPR_PHASE_LIST  equ 8*3         ; bytes; the list of the `mask` fallback follows that of `code`

; As spr_draw, but `xor` pieces are ORed with the screen.
spr_or: ld ix,spr_or_piece
        jp spr_each_piece

; HL = view, DE = x, BC = y, both signed. Masks interrupts while it draws a `mask` piece.
spr_draw:
        ld ix,spr_draw_piece
        jp spr_each_piece

spr_or_piece:
        ld a,(ix+SPR_PIECE_FORMAT)
        cp SPR_FORMAT_XOR
        jr nz,spr_draw_piece
        call spr_find_bare
        jp spr_or_rows

spr_draw_piece: proc
        local clipped, masked, bare, fallback
        ex de,hl
        ld hl,(spr_phase)
        ld a,c
        cp (hl)
        jr nz,clipped
        ld a,b
        cp (ix+SPR_PIECE_ROWS)
        jr nz,clipped
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ex de,hl
        ld a,(ix+SPR_PIECE_FORMAT)
        cp SPR_FORMAT_XOR
        jp c,spr_mask_whole
        jr z,bare
        push de                 ; the piece's own routine
        ld a,h
        cpl
        and 7
        inc a
        ld b,a
        ret

clipped:
        ld a,(ix+SPR_PIECE_FORMAT)
        cp SPR_FORMAT_XOR
        jr c,masked
        jr nz,fallback
        ex de,hl
bare:   call spr_find_bare
        jp spr_xor_rows

fallback:
        push bc
        ld bc,SPR_PHASE_LIST+2
        add hl,bc
        pop bc
        ld a,(hl)
        dec hl
        or (hl)
        jp z,spr_refuse
        dec hl
masked: push de
        call spr_find_data
        add hl,hl               ; two bytes a column
        add hl,de
        ex de,hl
        ld hl,(spr_gap)
        add hl,hl
        ld (spr_gap),hl
        pop hl
        jp spr_mask_rows
        endp

; Returns DE = the first byte of an `xor` payload that shows. Keeps BC and HL.
spr_find_bare:
        push hl
        ld hl,(spr_phase)
        call spr_find_data
        add hl,de
        ex de,hl
        pop hl
        ret

; HL = an entry of a phase list. Returns DE = its payload, and HL = the columns that come before
; the first that shows; spr_gap = the columns of a row that don't show. Keeps BC.
spr_find_data: proc
        local cut, multiply, clear
        ld a,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        sub c
        ld l,a
        ld h,0
        ld (spr_gap),hl
        ld a,(spr_cut_rows)
        or a
        jr nz,cut
        ld a,(spr_cut_columns)
        ld l,a
        ret
cut:
        push de
        ld e,c
        ld d,h
        add hl,de
        ex de,hl                ; DE = columns, to multiply by A
        ld hl,(spr_cut_columns)
        ld h,d
multiply:
        srl a
        jr nc,clear
        add hl,de
clear:  sla e
        rl d
        or a
        jr nz,multiply
        pop de
        ret
        endp

; Gives the attribute A to every cell that the view's pieces cover. HL = view, DE = x, BC = y.
spr_paint: proc
        local piece, row, cell
        ld (cell+1),a
        ld ix,piece
        jp spr_each_piece
piece:  ld a,h
        and 7
        add a,b
        add a,7
        rrca
        rrca
        rrca
        and 31
        ld e,a                  ; rows of cells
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
        ld a,e
row:    ld b,c
        ld e,l
cell:   ld (hl),0
        inc l
        djnz cell
        ld l,e
        ld de,SPR_COLUMNS
        add hl,de
        dec a
        jr nz,row
        ret
        endp
