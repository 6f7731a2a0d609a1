; Draws a view in whichever formats its pieces have.

SPR_PHASE_LIST equ 8*3          ; bytes; the list of the `mask` fallback follows that of `code`

; HL = an item of a phase list. Makes A its columns, and DE its payload.
spr_read_item macro
        ld a,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        endm

; As spr_draw, but `xor` pieces are ORed with the screen.
spr_or: ld ix,spr_or_piece
        jp spr_each_piece

; HL = view, DE = x, BC = y, both signed. Masks interrupts while it draws `mask` or `shifted`.
spr_draw:
        ld ix,spr_draw_piece
        jp spr_each_piece

spr_or_piece:
        ex af,af'
        cp SPR_FORMAT_XOR
        jr nz,spr_draw_format
        ex af,af'
        jp nc,spr_or_whole
        call spr_find_bare
        jp spr_or_rows

; The action that draws.
spr_draw_piece: proc
        local cut, not_bare, other_whole, other, fallback, masked
        jr c,cut
spr_draw_whole:
        ex af,af'
        cp SPR_FORMAT_XOR
        jp c,spr_mask_whole
        jp z,spr_xor_whole
        cp SPR_FORMAT_CODE
        jr nz,other_whole
        push de                 ; the piece's own routine
spr_run_code:                   ; which is on the stack
        ld a,h
        cpl
        and 7
        inc a
        ld b,a
        ret

spr_draw_format:
        ex af,af'
        jr nc,spr_draw_whole
cut:    ex af,af'
        ex de,hl
        ld hl,(spr_phase)
        cp SPR_FORMAT_XOR
        jr c,masked
        jr nz,not_bare
        ex de,hl
        call spr_find_bare
        jp spr_xor_rows

not_bare:
        cp SPR_FORMAT_CODE
        jr z,fallback
        ex af,af'
        push de
        spr_read_item
        pop hl
        jr other
other_whole:
        ex af,af'
        xor a
        ld (spr_cut_rows),a
        ld (spr_cut_columns),a
        ld a,c
other:  ex af,af'               ; A' = the columns of the whole piece
        cp SPR_FORMAT_SHIFTED
        jp z,spr_shift_rows
        cp SPR_FORMAT_TINT
        jp c,spr_refuse
        jp z,spr_tint
        ex af,af'
        jp spr_colour_cells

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
        spr_read_item
        call spr_find_pairs
        pop hl
        jp spr_mask_rows
        endp

; As spr_find_data, for a payload that has two bytes to a column. Returns DE = the first that shows.
spr_find_pairs:
        call spr_find_data
        add hl,hl
        add hl,de
        ex de,hl
        ld hl,(spr_gap)
        add hl,hl
        ld (spr_gap),hl
        ret

; Returns DE = the first byte of an `xor` payload that shows. Keeps BC and HL.
spr_find_bare:
        push hl
        ld hl,(spr_phase)
        spr_read_item
        call spr_find_data
        add hl,de
        ex de,hl
        pop hl
        ret

; A = a payload's columns. Returns HL = the columns that come before the first that shows, and
; spr_gap = the columns of a row that don't show. Keeps BC and DE.
spr_find_data: proc
        local cut, multiply, clear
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
