; Saves the bitmap under a view, and puts it back. A buffer holds a record for each piece that
; shows: rows, columns, the screen address and the bytes. A zero follows the last.

; HL = view, DE = x, BC = y, IX = the buffer. Returns HL = the first byte past those it used.
spr_save: proc
        local piece, free
        ld (free+1),ix
        ld ix,piece
        call spr_each_piece
        ld hl,(free+1)
        ld (hl),0
        inc hl
        ret
piece:  ex de,hl
free:   ld hl,0
        ld (hl),b
        inc hl
        ld (hl),c
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ex de,hl
        call spr_save_rows
        ld (free+1),de
        ret
        endp

; HL = a buffer that spr_save filled, or one that starts with a zero. Keeps IX.
spr_restore:
        ld a,(hl)
        or a
        ret z
        ld b,a
        inc hl
        ld c,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ex de,hl
        call spr_restore_rows
        ex de,hl
        jr spr_restore

; Copies the rectangles that a buffer records from the back buffer at spr_screen to the display.
; HL = the buffer. Keeps IX.
spr_show: proc
        local record, row, first, pass, stepped, offset
        ld a,(spr_screen)
        sub $40
        ld (offset+1),a
record: ld a,(hl)
        or a
        ret z
        ld b,a
        inc hl
        ld c,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,SPR_COLUMNS
        sub c
        add a,a
        ld (first+1),a
        push de
        ld d,0
        ld e,c
        ld a,b
pass:   add hl,de               ; past the saved bytes
        djnz pass
        ex (sp),hl
        ld b,a
row:    ld a,h
offset: sub 0
        ld d,a
        ld e,l
        ld c,h                  ; at least 64, so that LDI's count never reaches B
        push hl
first:  jr $
        rept SPR_COLUMNS
        ldi
        endm
        pop hl
        inc h
        ld a,h
        and 7
        jr nz,stepped
        ld a,l
        add a,SPR_COLUMNS
        ld l,a
        jr c,stepped
        ld a,h
        sub 8
        ld h,a
stepped:
        djnz row
        pop hl
        jr record
        endp
