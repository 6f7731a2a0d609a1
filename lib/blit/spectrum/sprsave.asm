; Saves what lies under a view, and puts it back. A buffer holds a record for each piece that
; shows: rows, columns, the screen address and the bytes. A zero follows the last.
;
; Most sprites are 2 to 4 columns wide, and those widths have loops of their own. Each is unrolled
; for the 8 lines of a character row and entered at the piece's first line, so no row has to ask
; whether it is the last of its character row. LDI counts the bytes, which ends the loop.

SPR_COLUMN_BITS equ $3F
SPR_ATTRIBUTES  equ 6           ; bits of a record's columns: it holds rows of attributes;
SPR_AWKWARD     equ 7           ; those loops can't copy it
SPR_TALL        equ 64          ; rows from which a count of bytes may not fit in a byte

spr_free: dw 0                  ; where the next record goes

spr_narrow_row macro columns, high_byte, low_byte
        rept columns
        ldi
        endm
        ret po
        ld low_byte,a
        inc high_byte
        endm

; B = rows, HL = the source and DE = the destination, of which the screen is the one in
; those two registers. LDI would carry out of the last column, so the piece must not reach it.
spr_narrow_rows macro columns, high_byte, low_byte
        local enter, first, next_third
        ld a,b
        add a,a
        if columns = 3
        add a,b
        endif
        if columns = 4
        add a,a
        endif
        ld c,a
        ld a,high_byte
        and 7
        ld b,a
        add a,a
        add a,a
        if columns = 4
        add a,b
        endif
        add a,a
        if columns = 2          ; a line takes 2 * columns + 3 bytes of code
        sub b
        else
        add a,b
        endif
        ld (enter+1),a
        ld a,low_byte
        ld b,0
enter:  jr first
first:
        rept 8
        spr_narrow_row columns, high_byte, low_byte
        endm
        org $-2
        add a,SPR_COLUMNS
        ld low_byte,a
        jr c,next_third
        ld a,high_byte
        sub 7
        ld high_byte,a
        ld a,low_byte
        jp first
next_third:
        inc high_byte
        jp first
        endm

; The same for any piece, with its columns in C. Rows are counted as in sprrows.asm.
spr_wide_rows macro screen, high_byte, low_byte
        local take, whole, tail, again, moved
        ld a,tail-(again+2)
        sub c
        sub c
        ld (again+1),a
        ld c,b
        ld a,high_byte
        cpl
        and 7
        inc a
        ld b,a
        ld a,c
take:   sub b
        jr nc,whole
        add a,b
        ld b,a
        xor a
whole:  ex af,af'
        ld a,low_byte
        ld c,255
        inc b
        jr again
        rept SPR_COLUMNS
        ldi
        endm
tail:   dec screen              ; in case it carried out of the last column
        ld low_byte,a
        inc high_byte
        inc c                   ; so that eight whole lines don't borrow from B
again:  djnz tail
        add a,SPR_COLUMNS
        ld low_byte,a
        jr c,moved
        ld a,high_byte
        sub 8
        ld high_byte,a
moved:  ex af,af'
        or a
        ret z
        ld b,8
        jr take
        endm

; B rows of C attributes, of which the screen's are at those two registers.
spr_attribute_rows macro high_byte, low_byte
        local row, moved
row:    push bc
        ld a,SPR_COLUMNS
        sub c
        ld b,0
        ldir
        add a,low_byte
        ld low_byte,a
        jr nc,moved
        inc high_byte
moved:  pop bc
        djnz row
        ret
        endm

; Copies a record's bytes by whichever loop suits its columns, which are in A.
spr_copy_rows macro screen, high_byte, low_byte
        local not_three, not_two, other, attributes
        if !defined SPR_SMALL
        cp 3
        jr nz,not_three
        spr_narrow_rows 3, high_byte, low_byte
not_three:
        cp 2
        jr nz,not_two
        spr_narrow_rows 2, high_byte, low_byte
not_two:
        cp 4
        jp nz,other
        spr_narrow_rows 4, high_byte, low_byte
        endif
other:  bit SPR_ATTRIBUTES,a
        jr nz,attributes
        and SPR_COLUMN_BITS
        ld c,a
        spr_wide_rows screen, high_byte, low_byte
attributes:
        and SPR_COLUMN_BITS
        ld c,a
        spr_attribute_rows high_byte, low_byte
        endm

; HL = the screen address, B = rows. Makes DE that address, and HL the place for the record's bytes.
spr_start_record macro columns
        ex de,hl
        ld hl,(spr_free)
        ld (hl),b
        inc hl
        ld (hl),columns
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        endm

; Places a view for an action that adds records to the buffer at IX, and returns as spr_save does.
spr_fill_buffer macro placer, action
        ld (spr_free),ix
        ld ix,action
        call placer
        ld hl,(spr_free)
        ld (hl),0
        inc hl
        ret
        endm

; HL = view, DE = x, BC = y, IX = the buffer. Returns HL = the first byte past those it used.
spr_save:
        spr_fill_buffer spr_each_piece, spr_save_piece

; The action that saves.
spr_save_piece: proc
        local awkward, judged, copy
        jr c,awkward
        jr z,awkward
        ld a,b
        cp SPR_TALL
        jr c,judged
awkward:
        set SPR_AWKWARD,c
judged: ex af,af'
        cp SPR_FORMAT_TINT
        jr c,spr_save_record
        call spr_find_cells
        set SPR_ATTRIBUTES,c
spr_save_record:
        spr_start_record c
        ex de,hl
        ld a,c
        call copy
        ld (spr_free),de
        ret
copy:   spr_copy_rows hl, h, l
        endp

; HL = a buffer that spr_save filled, or one that starts with a zero. Keeps IX.
spr_restore: proc
        local record, copy
        ld a,(hl)
        or a
        ret z
record: ld b,a
        inc hl
        ld a,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        call copy
        ld a,(hl)
        or a
        ret z
        jr record
copy:   spr_copy_rows de, d, e
        endp

; Copies the rectangles that a buffer records from the back buffer at spr_screen to the display.
; HL = the buffer. Keeps IX.
spr_show: proc
        local record, kind, attributes, row, first, pass, stepped, offset
        ld a,(spr_screen)
        sub $40
        ld (offset+1),a
record: ld a,(hl)
        or a
        ret z
        ld b,a
        inc hl
        ld a,(hl)
        ld (kind+1),a
        and SPR_COLUMN_BITS
        ld c,a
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
kind:   ld a,0
        bit SPR_ATTRIBUTES,a
        jr nz,attributes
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
        jp record

attributes:
        ld a,(offset+1)
        neg
        add a,h
        ld d,a
        ld e,l
        push bc
        push hl
        ld b,0
        ldir
        pop hl
        ld c,SPR_COLUMNS
        add hl,bc
        pop bc
        djnz attributes
        pop hl
        jp record
        endp
