; Runs the code block of the sample's tape, and dumps the display: with the yard alone, in
; mid-parade, and after Space.
        include "begin.asm"
        incbin "parade.bin"

PARADE_TICKS equ 400            ; time for an object to cross each edge

        org $7000
main:   ld sp,$7FFF
        ld hl,tick
        ld (HOOK),hl
        call $8000
        order DUMP
        jp finish

tick:   ld hl,(ticks)
        ld a,h
        or l
        inc hl
        ld (ticks),hl
        jr z,look
        ld a,h
        cp high PARADE_TICKS
        ret nz
        ld a,l
        cp low PARADE_TICKS
        ret nz
        order PRESS
look:   order DUMP
        ret

ticks:  dw 0
