; Finds a frame's view, and clips each of its pieces to the screen.

SPR_PIECE_FORMAT equ 5          ; after left, top and rows
SPR_PIECE_PHASES equ 6
SPR_PIECE_SIZE   equ 8

SPR_FORMAT_MASK    equ 5
SPR_FORMAT_XOR     equ 6
SPR_FORMAT_CODE    equ 9
SPR_FORMAT_SHIFTED equ 14
SPR_FORMAT_TINT    equ 64       ; attributes: the same for every cell,
SPR_FORMAT_CELLS   equ 65       ; or each cell's own

spr_animations:  dw 0           ; from the head of the bank

spr_alignment:   db 0           ; of a piece: its x & 7
spr_phase:       dw 0           ; of a piece that is cut: its item in its phase list,
spr_cut_rows:    db 0           ; how much of it is above the screen,
spr_cut_columns: db 0           ; and how much to the left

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
        local NOP_CODE, ADD_CODE, flips, scale, views_low, views_high, missing, scaled
NOP_CODE equ $00
ADD_CODE equ $29                ; ADD HL,HL
flips:  cp 1
        jr nc,missing
scale:  nop                     ; a doubling for each bit of the flip shift
        nop
        or l
        ld l,a
        add hl,hl
        ld a,l
views_low:
        add a,0
        ld l,a
        ld a,h
views_high:
        adc a,0
        ld h,a
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ret
missing:
        ld hl,0
        ret

; Chooses the bank for spr_view and spr_play. HL = its first label. Keeps IX.
spr_open:
        ld de,views_low+1
        ldi
        ld de,views_high+1
        ldi
        ld de,spr_animations
        ldi
        ldi
        ld b,(hl)
        ld a,1
        ld hl,NOP_CODE*256+NOP_CODE
        inc b
scaled: ld (flips+1),a
        ld (scale),hl
        add a,a
        ld h,l
        ld l,ADD_CODE
        djnz scaled
        ret
        endp

; HL = a piece's format, and E = its x. Makes A' that format, and HL its item in its phase list.
; Changes D.
spr_find_phase macro
        local found
        ld a,(hl)
        ex af,af'
        inc hl
        ld a,e
        and 7
        ld (spr_alignment),a
        ld d,a
        add a,a
        add a,d
        add a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        jr nc,found
        inc h
found:
        endm

; Line TTRRRLLL (third, character row, line) is at 000TTLLL RRR00000. With C = the line and E = x,
; these put the high byte of that offset in A, and the low byte in A and E.
spr_line_high macro
        ld a,c
        rrca
        rrca
        rrca
        xor c
        and %00011000
        xor c
        and %00011111
        endm

spr_line_low macro
        ld a,e
        rlca
        rlca
        rlca
        xor c
        and %11000111
        xor c
        rlca
        rlca
        ld e,a
        endm

spr_refuse:
        ld a,1
        ld (spr_refused),a
        ret

; HL = view, DE = x, BC = y, IX = an action. Calls the action for each piece that shows, with HL = the
; screen address, B = the rows and C = the columns that show, and A' = the format. Carry is set if the
; piece is cut. Otherwise DE = its payload, and Z is set if it reaches the last column.
;
; A piece lies within 8,191 pixels of its origin, so a sum that overflows is still far off the screen.
spr_each_piece: proc
        local place, whole, several, piece, x, y, action, count, at_edge, cut, below, rows_known
        local snapped, rows_fit, columns_known, cut_right, columns_fit
        ld a,h
        or l
        jr z,spr_refuse
        ld a,(hl)
        inc hl
        dec a
        jp nz,several
spr_one_piece:                  ; the way in for a view of one piece, with HL past its count
        ld a,(hl)               ; the snap
        inc hl
spr_snap_piece:                 ; and for the piece at HL, with that in A
        and e
place:  add a,(hl)
        ld e,a
        inc hl
        ld a,d
        adc a,(hl)
        ld d,a
        inc hl
        ld a,c
        add a,(hl)
        ld c,a
        inc hl
        ld a,b
        adc a,(hl)
        inc hl
        ld b,(hl)
        inc hl
        jr nz,cut
        or d
        jr nz,below
        ld a,c
        add a,b
        jr c,below
        cp SPR_LINES+1
        jr nc,below
        spr_find_phase
        spr_line_high
        add a,$40
spr_screen equ $-1              ; the high byte of the bitmap's address: a multiple of 8
        ld d,a
        spr_line_low
        or -SPR_COLUMNS
        ld c,(hl)
        add a,c
        jr c,at_edge
whole:  inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ex de,hl
        jp (ix)

at_edge:
        or a
        jr z,whole
        xor a
        ld (spr_cut_rows),a
        ld (spr_cut_columns),a
        jr cut_right

cut:    inc a
        ret nz                  ; far below, or far above
        sub c
        ld (spr_cut_rows),a
        ld a,b
        add a,c
        ret nc
        ret z
        ld b,a
        ld c,0
        jr rows_known
below:  xor a
        ld (spr_cut_rows),a
rows_known:
        ld a,SPR_LINES
        sub c
        ret c
        ret z
        cp b
        jr nc,rows_fit
        ld b,a
rows_fit:
        push de
        spr_find_phase
        pop de
        ld a,d
        or a
        jr z,columns_known
        rept 3
        sra d
        rr e
        endm
        inc d
        ret nz                  ; off to the right, or far off to the left
        ld a,(hl)
        add a,e
        ret nc
        ret z
        xor a
        sub e
        ld e,d
columns_known:
        ld (spr_cut_columns),a
        spr_line_high
        ld d,a
        ld a,(spr_screen)
        add a,d
        ld d,a
        spr_line_low
        ld a,(spr_cut_columns)
        neg
        add a,(hl)
        ld c,a
cut_right:
        ld (spr_phase),hl
        ex de,hl
        ld a,l
        or -SPR_COLUMNS
        neg
        cp c
        jr nc,columns_fit
        ld c,a
columns_fit:
        scf
        jp (ix)

several:
        inc a
        ret z
        ld (count+1),a
        ld (action+2),ix
        ld a,(hl)
        inc hl
        and e
        ld e,a
        ld (x+1),de
        push hl
        ld de,SPR_PIECE_FORMAT
        add hl,de
        ld a,(hl)
        pop hl
        cp SPR_FORMAT_CELLS
        jr nz,snapped
        ld a,c
        and -8                  ; such a view keeps to the grid in y too
        ld c,a
snapped:
        ld (y+1),bc
piece:  push hl
x:      ld de,0
y:      ld bc,0
action: ld ix,0
        ld a,e
        call place
        pop hl
        ld bc,SPR_PIECE_SIZE
        add hl,bc
count:  ld a,0
        dec a
        ld (count+1),a
        jr nz,piece
        ret
        endp
