; Times spr_draw of `mask` and `shifted` at each phase, against two other ways to shift. Each of those
; is unrolled for its width and its phase, reads its data with POP, and is placed by the same code.
        include "begin.asm"
        include "sprzx.asm"

BACK    equ $C000               ; not contended
TABLES  equ $E000               ; for each phase a page of v >> phase, and one of the bits that fall off

; Steps the screen address in a pair of registers. B' counts lines and C' character rows.
next_row macro high_byte, low_byte, row, columns
        local moved
        ld a,low_byte
        sub columns
        ld low_byte,a
        inc high_byte
        exx
        dec b
        exx
        jp nz,row
        add a,32
        ld low_byte,a
        jr c,moved
        ld a,high_byte
        sub 8
        ld high_byte,a
moved:  exx
        ld b,8
        dec c
        exx
        jp nz,row
        ld sp,(stack)
        ret
        endm

begin macro data
        ld (stack),sp
        ld sp,data
        exx
        ld bc,8*256+ROWS/8
        exx
        endm

; Rotates a byte the shorter way round, and joins it to the one before.
turn macro byte, before, phase
        ld a,byte
        if phase < 5
        rept phase
        rrca
        endm
        else
        rept 8-phase
        rlca
        endm
        endif
        ld byte,a
        xor before
        and 255 shr phase
        xor before
        ld before,byte
        endm

rotating macro phase
        local row
        begin pairs
row:    ld bc,$FF00
        rept COLUMNS
        pop de
        turn e, b, phase
        and (hl)
        ld e,a
        turn d, c, phase
        or e
        ld (hl),a
        inc l
        endm
        ld a,b
        or 255 shr phase
        and (hl)
        ld e,a
        ld a,c
        and 255-(255 shr phase)
        or e
        ld (hl),a
        next_row h, l, row, COLUMNS
        endm

; new = (old OR solid) XOR (solid XOR image), which serves for each half of a byte by itself.
looking_up macro phase
        local row
        begin solid_pairs
        ld b,h
        ld c,l
        ld h,TABLES/256+2*phase
row:    ld a,(bc)
        rept COLUMNS
        pop de
        ld l,e
        or (hl)
        ld l,d
        xor (hl)
        ld (bc),a
        inc c
        ld a,(bc)
        inc h
        ld l,e
        or (hl)
        ld l,d
        xor (hl)
        dec h
        endm
        ld (bc),a
        next_row b, c, row, COLUMNS
        endm

timed macro phase, action, frame
        call backdrop
        ld hl,frame
        xor a
        call spr_view
        ld de,64+phase
        ld bc,56
        order START
        ld ix,action
        call spr_each_piece
        order STOP
        order DUMP
        endm

; At phase 0 there is nothing to shift, and both rivals use the stored loop.
compare macro phase
        local rotate, look_up, over
        timed phase, nothing, ART_STORED
        timed phase, spr_draw_piece, ART_STORED
        timed phase, spr_draw_piece, ART_SHIFTED
        if phase = 0
        timed phase, spr_draw_piece, ART_STORED
        timed phase, spr_draw_piece, ART_STORED
        else
        timed phase, rotate, ART_STORED
        timed phase, look_up, ART_STORED
        jp over
rotate: rotating phase
look_up:
        looking_up phase
        endif
over:
        endm

main:   ld hl,art_bank
        call spr_open
        ld a,high BACK
        ld (spr_screen),a
        ld hl,0
        xor a
        call spr_view
        call copy_phase_0
        call make_tables
        irp phase, 0, 1, 2, 3, 4, 5, 6, 7
        compare phase
        endm
        jp finish

backdrop:
        ld hl,BACK
        ld de,BACK+1
        ld bc,6143
        ld (hl),%01100101
        ldir
nothing:
        ret

copy_phase_0:
        ld de,2+SPR_PIECE_PHASES
        add hl,de
        call spr_follow
        inc hl
        call spr_follow
        ld de,pairs
        ld ix,solid_pairs
        ld bc,2*COLUMNS*ROWS
pair:   ld a,(hl)
        cpl
        ld (ix+0),a
        ldi
        xor (hl)
        ld (ix+1),a
        inc ix
        inc ix
        ldi
        jp pe,pair
        ret

make_tables:
        ld l,0
value:  ld h,high TABLES
        ld d,l
        ld e,0
        ld b,8
page:   ld (hl),d
        inc h
        ld (hl),e
        inc h
        srl d
        rr e
        djnz page
        inc l
        jr nz,value
        ret

stack:  dw 0
pairs:  ds 2*COLUMNS*ROWS
solid_pairs:
        ds 2*COLUMNS*ROWS

        include "art.asm"
