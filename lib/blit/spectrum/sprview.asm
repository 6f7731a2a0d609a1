; Finds a frame's view, and clips each of its pieces to the screen.

SPR_PIECE_LEFT   equ 0
SPR_PIECE_TOP    equ 2
SPR_PIECE_ROWS   equ 4
SPR_PIECE_FORMAT equ 5
SPR_PIECE_PHASES equ 6
SPR_PIECE_SIZE   equ 8

spr_views:       dw 0           ; these three copy the head of the bank
spr_animations:  dw 0
spr_flip_shift:  db 0

spr_phase:       dw 0           ; the piece's entry in its phase list
spr_cut_rows:    db 0           ; how much of it is above the screen
spr_cut_columns: db 0           ; and to the left

; Chooses the bank for spr_view and spr_play. HL = its first label. Keeps IX.
spr_open:
        ld de,spr_views
        ld bc,5
        ldir
        ret

; HL = frame, C = flip, A = the bank's flip shift. Makes HL the view's offset in a table of addresses,
; or goes to `missing` if the table has no room for that flip. Changes A and B.
spr_view_offset macro missing
        local shift, shifted
        ld b,a
        or a
        ld a,c
        jr z,shifted
shift:  add hl,hl
        srl a
        djnz shift
shifted:
        or a
        jr nz,missing
        add hl,bc
        add hl,hl
        endm

; HL = frame, A = flip (1 for x, 2 for y). Returns HL = the view, or 0 if the flip is not stored.
; Keeps BC, DE and IX.
spr_view: proc
        local missing
        push bc
        ld c,a
        ld a,(spr_flip_shift)
        spr_view_offset missing
        ld bc,(spr_views)
        add hl,bc
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        pop bc
        ret
missing:
        ld hl,0
        pop bc
        ret
        endp

spr_refuse:
        ld a,1
        ld (spr_refused),a
        ret

; HL = view, DE = x, BC = y, IX = an action. Calls the action for each piece that shows, with
; HL = the screen address, B = the rows and C = the columns that show, and IX = the piece, which it
; must keep.
spr_each_piece: proc
        local piece, x, y, action, place, above, rows_known, rows_fit, left_of, columns_known
        local columns_fit
        ld a,h
        or l
        jr z,spr_refuse
        ld (action+1),ix
        ld (y+1),bc
        ld b,(hl)
        inc hl
        ld a,(hl)
        and e                   ; snap
        ld e,a
        ld (x+1),de
        inc hl
        push hl
        pop ix
        ld a,b
        or a
        ret z
piece:  dec b
        jr z,place
        push bc
        call place
        ld bc,SPR_PIECE_SIZE
        add ix,bc
        pop bc
        jr piece

above:  inc h
        ret nz
        sub l
        ld (spr_cut_rows),a
        ld a,b
        add a,l
        ret nc
        ret z
        ld b,a
        ld l,h
        jr rows_known

place:  ld e,(ix+SPR_PIECE_TOP)
        ld d,(ix+SPR_PIECE_TOP+1)
        ld b,(ix+SPR_PIECE_ROWS)
y:      ld hl,0
        xor a
        adc hl,de
        ret pe                  ; past 16 bits
        cp h
        jr nz,above
        ld (spr_cut_rows),a
rows_known:
        ld a,SPR_LINES
        sub l
        ret c
        ret z
        cp b
        jr nc,rows_fit
        ld b,a
rows_fit:
        ld c,l                  ; B = rows, C = line

        ld e,(ix+SPR_PIECE_LEFT)
        ld d,(ix+SPR_PIECE_LEFT+1)
x:      ld hl,0
        or a
        adc hl,de
        ret pe
        ex de,hl
        ld a,e
        and 7
        ld l,a
        add a,a
        add a,l
        add a,(ix+SPR_PIECE_PHASES)
        ld l,a
        adc a,(ix+SPR_PIECE_PHASES+1)
        sub l
        ld h,a
        ld (spr_phase),hl
        ld h,(hl)
        ld a,d
        or a
        jr nz,left_of
        ld (spr_cut_columns),a
        ld a,e
        rrca
        rrca
        rrca
        and SPR_COLUMNS-1
        ld e,a
columns_known:                  ; E = the first column, H = columns
        ld a,SPR_COLUMNS
        sub e
        cp h
        jr c,columns_fit
        ld a,h
columns_fit:
        ld d,c
        ld c,a

        ; Line TTRRRLLL (third, character row, line) is at 000TTLLL RRR00000.
        ld a,d
        add a,a
        add a,a
        and %11100000
        or e
        ld l,a
        ld a,d
        rrca
        rrca
        rrca
        xor d
        and %00011000
        xor d
        and %00011111
        ld h,a
        ld a,(spr_screen)
        add a,h
        ld h,a
action: jp 0

left_of:
        rept 3
        sra d
        rr e
        endm
        inc d
        ret nz                  ; off to the right, or far off to the left
        xor a
        sub e
        ld (spr_cut_columns),a
        ld a,h
        add a,e
        ret nc
        ret z
        ld h,a
        ld e,d
        jr columns_known
        endp
