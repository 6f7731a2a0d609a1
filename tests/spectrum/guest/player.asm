; Follows steps.inc, which sheet.awk writes. Interrupts are on: one that came while the stack pointer
; was in the bank would damage it.
        include "begin.asm"
        include "switch.inc"
        include "sprzx.asm"

BUFFERS equ $5B20
BACK    equ $6800

main:   ei
        ld hl,art_bank
        call spr_open
        ld hl,$4000
        call backdrop
        ld (hl),ART_ATTRIBUTE
        ld de,$5801
        ld bc,767
        ldir
        call shoot
        include "steps.inc"
        jp finish

; Fills the bitmap at HL with a pattern.
backdrop:
        ld bc,24
pattern:
        ld a,c
        rrca
        add a,l
        xor %01011010
        ld (hl),a
        inc hl
        djnz pattern
        dec c
        jr nz,pattern
        ret

use_back_buffer:
        ld hl,BACK
        ld a,h
        ld (spr_screen),a
        jr backdrop

show_whole:
        ld hl,BACK
        ld de,$4000
        ld bc,6144
        ldir
        ret

use_or: ld hl,spr_or
        ld (method+1),hl
        ret

use_both:
        ld hl,spr_save_draw
        ld (saving+1),hl
        ld hl,no_hook
        ld (method+1),hl
        ret

shoot:  halt                    ; never ends if a routine left interrupts masked
        order SHOOT
wait:   ld a,(MARK)
        or a
        jr nz,wait
        ret

; Four words follow the call: frame, flip, x and y.
draw:   pop hl
        ld de,object
        ld bc,8
        ldir
        push hl
        ld hl,(top)
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld (top),hl
        push de
        pop ix
        call place
saving: call spr_save
        ex de,hl
        ld hl,(top)
        ld (hl),e
        inc hl
        ld (hl),d
        call place
method: jp spr_draw

place:  ld hl,(object)
        ld a,(object+2)
        ld de,(object+4)
        ld bc,(object+6)
        jp spr_view

restore:
        ld ix,spr_restore
        call each_buffer
        ld hl,starts
        ld (top),hl
        ret
show:   ld ix,spr_show
each_buffer:                    ; the last first
        ld hl,(top)
earlier:
        ld a,l
        cp low starts
        ret z
        dec hl
        ld d,(hl)
        dec hl
        ld e,(hl)
        push hl
        ex de,hl
        call through_ix
        pop hl
        jr earlier
through_ix:
        jp (ix)

object: ds 8
top:    dw starts
starts: dw BUFFERS
        ds 2*64

        include "art.asm"
        if $ > $FF00                    ; the stack
        .error The bank does not fit
        endif
