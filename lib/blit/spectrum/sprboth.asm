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
        local apart
        if !defined SPR_SMALL
        ld a,h
        or l
        jr z,in_turn
        ld a,(hl)
        dec a
        jr nz,in_turn           ; pieces may overlap, so all are saved before any is drawn
        inc hl
        spr_fill_buffer spr_one_piece, piece
        endif
in_turn:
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
other_format:
        cp SPR_FORMAT_CODE
        jr nz,other_piece
        push de
        push hl
        call spr_save_bitmap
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
