; Runs the code block of the C sample's tape as BASIC would. Takes a shot at the start, after every
; STRIDE pictures, and after Space. Where the ROM would go wrong it finishes, so that shots are missing.
        include "begin.asm"
        incbin "code.bin"

ROM_IY  equ $5C3A
ROM_HL  equ $2758               ; in HL'

        org $7000
main:   ld sp,$7FFF
        ld hl,tick
        ld (HOOK),hl
        ld hl,ROM_HL
        exx
        call $8000
        ld a,i
        jp po,finish            ; interrupts are masked
        di
        exx
        ld de,ROM_HL
        call expect
        call expect_iy
        call shoot
        jp finish

; The sample takes two interrupts for each picture.
tick:   push de
        call expect_iy
        pop de
        ld hl,to_shot
        dec (hl)
        ret nz
        ld (hl),2*STRIDE
        ld hl,shots_left
        dec (hl)
        jr nz,shoot
        ld hl,no_hook
        ld (HOOK),hl
        order PRESS
shoot:  order SHOOT
wait:   ld a,(MARK)
        or a
        jr nz,wait
        ret

expect_iy:
        push iy
        pop hl
        ld de,ROM_IY
expect: or a
        sbc hl,de
        ret z
        di
        jp finish

to_shot:    db 1
shots_left: db 1+PICTURES/STRIDE
