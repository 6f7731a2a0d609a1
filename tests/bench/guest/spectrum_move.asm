; Times all that moves a 16x16 sprite for one picture: the save, the draw and the restore. It is at each
; of the 64 places within a cell, on a bitmap in memory that is not contended.
        include "begin.asm"
        include "sprzx.asm"

BACK    equ $C000
SAVED   equ $E000
ROWS    equ 16

main:   ld hl,art_bank
        call spr_open
        ld a,high BACK
        ld (spr_screen),a
        ld hl,BACK
backdrop:
        ld a,l
        xor h
        ld (hl),a
        inc hl
        ld a,h
        cp high SAVED
        jr nz,backdrop
        call list_phases
        order START
        order STOP
        order DUMP

place:  ld de,96
        ld bc,48
        ld hl,0
        order START
        if METHOD = 0
        call usual_draw
        else
        xor a
        call spr_view
        ld ix,SAVED
        if METHOD = 1
        call spr_save_draw
        else
        push hl
        push de
        push bc
        call spr_save
        pop bc
        pop de
        pop hl
        call spr_draw
        endif
        endif
        order STOP
        order DUMP
        order START
        if METHOD = 0
        call usual_restore
        else
        ld hl,SAVED
        call spr_restore
        endif
        order STOP

        ld hl,place+1
        call step
        jr nz,place
        ld hl,place+4
        call step
        jr nz,place
        order DUMP
        jp finish

; Counts the low three bits of the byte at HL round, and sets Z when they come back to 0.
step:   ld a,(hl)
        inc (hl)
        cpl
        and 7
        ret nz
        ld a,(hl)
        sub 8
        ld (hl),a
        xor a
        ret

; The usual technique: eight stored phases of one fixed size, a loop that is unrolled for that width
; and saves as it draws, a test for the end of the character row on every line, and no clipping.
down macro high_byte, low_byte
        local stepped
        inc high_byte
        ld a,high_byte
        and 7
        jp nz,stepped
        ld a,low_byte
        add a,32
        ld low_byte,a
        jr c,stepped
        ld a,high_byte
        sub 8
        ld high_byte,a
stepped:
        endm

; HL = frame, E = x, C = y.
usual_draw: proc
        local row, stack
        rept 3
        add hl,hl
        endm
        ld a,e
        and 7
        or l
        ld l,a
        add hl,hl
        ld a,h
        add a,high phases
        ld h,a
        ld a,(hl)
        inc l
        ld h,(hl)
        ld l,a
        spr_line_high
        add a,high BACK
        ld d,a
        spr_line_low
        ld (SAVED),de
        di
        ld (stack+1),sp
        ld sp,hl
        ld hl,SAVED+2
        ld ixl,ROWS
row:
        rept 3
        ld a,(de)
        ld (hl),a
        inc l
        pop bc
        and c
        or b
        ld (de),a
        inc e
        endm
        org $-1
        dec e
        dec e
        down d, e
        dec ixl
        jp nz,row
stack:  ld sp,0
        ret
        endp

usual_restore: proc
        local row
        ld de,(SAVED)
        ld hl,SAVED+2
        ld bc,ROWS*256+255
row:    ld a,e
        ldi
        ldi
        ldi
        ld e,a
        down d, e
        djnz row
        ret
        endp

; Gives the usual routine the bank's phases. It needs a third column in phase 0 too.
list_phases: proc
        local item, widen
        if METHOD = 0
        ld hl,0
        xor a
        call spr_view
        ld de,2+SPR_PIECE_PHASES
        add hl,de
        call spr_follow
        ld de,phases
        ld bc,8*256+255
item:   inc hl
        ldi
        ldi
        djnz item
        ld hl,(phases)
        ld de,padded
        ld (phases),de
        ld b,ROWS
widen:
        rept 4
        ldi
        endm
        ld a,$FF
        ld (de),a
        inc de
        inc de
        djnz widen
        endif
        ret
        endp

padded: ds 6*ROWS
        org ($+255) and $FF00
phases: ds 16

        include "art.asm"
