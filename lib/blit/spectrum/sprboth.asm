; Saves and draws in one call, which places a frame of one piece only once. A `mask` piece of 2 or 3
; columns that shows whole takes one pass, by loops that are unrolled as those of sprsave.asm are.

; 49 T-states a byte.
spr_both_row macro columns, done
        rept columns
        ld a,(de)
        ld (hl),a
        inc hl
        pop bc
        and c
        or b
        ld (de),a
        inc e
        endm
        org $-1
        dec ixl
        jr z,done
        rept columns-1
        dec e
        endm
        inc d
        endm

; DE = the screen address, HL = the record's bytes, IXL = rows, SP = the payload.
spr_both_rows macro columns, done
        local enter, first, next_third, near_top, near_end, LINE_BYTES
LINE_BYTES equ 9*columns+3
        ld a,d
        and 7
        ld c,a
        add a,a
        add a,c
        ld (enter+1),a
enter:  jr $+2
        irp line, 0, 1, 2, 3, 4, 5, 6, 7
        jp first+line*LINE_BYTES
        endm
near_top:
        jp done
first:
        rept 4
        spr_both_row columns, near_top
        endm
        rept 4
        spr_both_row columns, near_end
        endm
        org $-columns
        ld a,e
        add a,SPR_COLUMNS-(columns-1)
        ld e,a
        jr c,next_third
        ld a,d
        sub 7
        ld d,a
        jp first
next_third:
        inc d
        jp first
near_end:
        jp done
        endm

; As spr_save and then spr_draw. Uses up to 24 bytes of stack.
spr_save_draw: proc
        local in_turn, piece, payload, two, done, stack, other_format, other_width, other_piece
        local apart, several, tinted, tint_piece, has_payload, row, cell, keep_bits, set_bits
        if !defined SPR_SMALL
        ld a,h
        or l
        jr z,in_turn
        ld a,(hl)
        dec a
        jr nz,several
        inc hl
        spr_fill_buffer spr_one_piece, piece
        endif
in_turn:                        ; pieces may overlap, so all are saved before any is drawn
        push hl
        push de
        push bc
        call spr_save
        pop bc
        pop de
        ex (sp),hl
        call spr_draw
        pop hl
        ret

        if !defined SPR_SMALL
several:                        ; a view in colour has its attributes, and then one piece more
        inc a
        jr z,in_turn            ; it is blank
        push hl
        push de
        ld de,2+SPR_PIECE_FORMAT
        add hl,de
        ld a,(hl)
        pop de
        cp SPR_FORMAT_TINT
        jr z,tinted
        pop hl
        jr c,in_turn
        spr_fill_buffer spr_each_piece, piece
tinted: ex (sp),hl
        inc hl
        ld a,(hl)               ; the snap
        pop hl
        rept SPR_PIECE_SIZE-SPR_PIECE_FORMAT
        inc hl
        endm
        spr_fill_buffer spr_snap_piece, tint_piece

; Both pieces have one box, and the pair lies just before the bitmap's payload, so this places just that.
tint_piece:
        push af
        push bc
        push de
        push hl
        jr nc,has_payload
        ld hl,(spr_phase)
        spr_read_item
        pop hl
        push hl
has_payload:
        dec de
        ld a,(de)
        ld (set_bits+1),a
        dec de
        ld a,(de)
        ld (keep_bits+1),a
        call spr_find_cells
        ld a,c
        set SPR_ATTRIBUTES,a
        spr_start_record a
row:    push bc
        ld b,c
cell:   ld a,(de)
        ld (hl),a
        inc hl
keep_bits:
        and 0
set_bits:
        or 0
        ld (de),a
        inc de
        djnz cell
        ld a,SPR_COLUMNS
        sub c
        ld c,a
        ex de,hl
        add hl,bc
        ex de,hl
        pop bc
        djnz row
        ld (spr_free),hl
        pop hl
        pop de
        pop bc
        pop af
        jp piece

other_format:
        cp SPR_FORMAT_CODE
        jr nz,other_piece
        push de
        push hl
        call spr_save_record
        pop hl
        jp spr_run_code
other_width:
        ld a,SPR_FORMAT_MASK
other_piece:
        ex af,af'
        or a                    ; its rows, so the flags are as they came
apart:  push af
        ex af,af'
        push af
        ex af,af'
        push bc
        push de
        push hl
        call spr_save_piece
        pop hl
        pop de
        pop bc
        pop af
        ex af,af'
        pop af
        jp spr_draw_piece

piece:  jr c,apart
        jr z,apart
        ld a,b
        cp SPR_TALL
        jr nc,apart
        ex af,af'
        cp SPR_FORMAT_MASK
        jr nz,other_format
        ld a,c
        and %11111110
        cp 2
        jr nz,other_width
        ld (payload+1),de
        spr_start_record c
        ld ixl,b
        spr_borrow_stack stack
payload:
        ld sp,0
        rr c
        jp nc,two
        spr_both_rows 3, done
two:    spr_both_rows 2, done
done:   ld (spr_free),hl
stack:  spr_return_stack
        endif
        endp
