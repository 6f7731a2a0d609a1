; Times a save, a draw and a restore at each place in places.inc, in memory that is not contended.
        include "begin.asm"
        include "sprzx.asm"

BACK    equ $C000
SAVED   equ $E000

time_at macro x, y
        ld de,x
        ld bc,y
        call time_calls
        endm

main:   ld hl,art_bank
        call spr_open
        ld a,high BACK
        ld (spr_screen),a
        order START
        order STOP
        include "places.inc"
        jp finish

time_calls:
        push de
        push bc
        ld hl,0
        ld ix,SAVED
        order START
        xor a
        call spr_view
        call spr_save
        order STOP
        pop bc
        pop de
        ld hl,0
        order START
        xor a
        call spr_view
        call spr_draw
        order STOP
        ld hl,SAVED
        order START
        call spr_restore
        order STOP
        ret

        include "art.asm"
