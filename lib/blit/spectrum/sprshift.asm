; Draws `shifted` pieces. Their one payload is a count of columns, and then `mask` data in phase 0.
;
; Each keep and image byte is rotated right by the piece's phase. Its low bits then belong to one byte
; of the screen, and the bits that came round belong to the next. Rather than split it, the loop draws
; the whole of it on both, and takes the low bits of one result and the high bits of the other.

; Four instructions that rotate A the shorter way round, and then the bits that don't come round.
spr_rotation macro phase
        if phase <= 4
        ds phase, $0F           ; RRCA
        ds 4-phase
        else
        ds 8-phase, $07         ; RLCA
        ds phase-4
        endif
        db $FF shr phase
        endm

; HL = the screen address, B = rows, C = columns that show, DE = the payload.
; 129 T-states a byte. Interrupts are masked as for `mask`.
spr_shift_rows: proc
        local STORE_CODE, spills, phases, aimed, detour, cut, turn, row, columns, column, turn_image
        local turn_keep, tail, spill, back, stepped, again, done, cross
STORE_CODE equ $77              ; LD (HL),A
        push hl
        ld a,(de)
        inc de
        ld h,a
        ld a,(spr_cut_columns)
        neg
        add a,h
        ld l,STORE_CODE
        cp c
        jr c,spills             ; the last byte that shows has only bits that came round
        ld a,c
        ld l,0
spills: ld c,a
        ld (columns+2),a
        ld (back+1),a
        ld a,l
        ld (spill),a
        ld a,h
        call spr_find_pairs
        pop hl
        ld a,(spr_alignment)
        or a
        jp z,spr_mask_rows

        ld ixh,b
        push hl
        push de
        ld e,a
        add a,a
        add a,a
        add a,e
        ld e,a
        ld d,0
        ld hl,phases-5
        add hl,de
        ld de,turn_image
        rept 4
        ldi
        endm
        ld b,(hl)
        ld hl,(turn_image)
        ld (turn_keep),hl
        ld hl,(turn_image+2)
        ld (turn_keep+2),hl
        ld hl,(spr_gap)
        ld a,h
        or l
        ld hl,row
        jr z,aimed
        ld hl,detour
aimed:  ld (again+1),hl
        pop hl
        pop de
        spr_borrow_stack done
        ld sp,hl
        ex de,hl
        jr cut

detour: ex de,hl
        ld hl,(spr_gap)
        add hl,sp
        ld sp,hl
        ex de,hl
cut:    ld a,(spr_cut_columns)
        or a
        jr z,row
        dec sp                  ; the pair to the left is off the screen, but reaches onto it
        dec sp
        pop de
        ld a,(spr_alignment)
turn:   rrc e
        rrc d
        dec a
        jr nz,turn
        ld a,(hl)
        and e
        or d
        ld c,a
        ld a,(columns+2)
        or a
        jr nz,columns
        jr tail

; B = the low bits, C = the byte at HL with the pair before drawn on it, IXH = rows.
row:    ld c,(hl)
columns:
        ld ixl,0
column: pop de
        ld a,d
turn_image:
        ds 4
        ld d,a
        ld a,e
turn_keep:
        ds 4
        ld e,a
        and (hl)
        or d
        xor c
        and b
        xor c
        ld (hl),a
        inc l
        ld a,(hl)
        and e
        or d
        ld c,a
        dec ixl
        jp nz,column
tail:   ld a,(hl)
        xor c
        and b
        xor c
spill:  ld (hl),a
        ld a,l
back:   sub 0
        ld l,a
        inc h
        ld a,h
        and 7
        jr z,cross
stepped:
        dec ixh
again:  jp nz,0
done:   spr_return_stack
cross:  ld a,l
        add a,SPR_COLUMNS
        ld l,a
        jr c,stepped
        ld a,h
        sub 8
        ld h,a
        jr stepped

phases:
        irp phase, 1, 2, 3, 4, 5, 6, 7
        spr_rotation phase
        endm
        endp
