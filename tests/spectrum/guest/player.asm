; Follows steps.inc, which steps.awk writes. Interrupts are on: one that came while the stack pointer
; was in the bank would damage it.
        include "begin.asm"
        include "switch.inc"
        include "sprzx.asm"

BUFFERS equ $5B20
        if defined PAPER        ; the bank is in colour, and the background has attributes too
BACK    equ $6000
SCREEN  equ 6912
        else
BACK    equ $6800
SCREEN  equ 6144
        endif

main:   ei
        ld hl,art_bank
        call spr_open
        ld hl,$4000
        call backdrop
        if !defined PAPER
        ld (hl),ART_ATTRIBUTE
        ld de,$5801
        ld bc,767
        ldir
        endif
        call shoot
        include "steps.inc"
        jp finish

; Fills the bitmap at HL with a pattern. In colour it is all paper, under inks that don't show.
backdrop:
        if defined PAPER
        ld bc,24
blank:  ld (hl),0
        inc hl
        djnz blank
        dec c
        jr nz,blank
        ld c,3
inks:   ld a,l
        and 7
        or 8*PAPER
        ld (hl),a
        inc hl
        djnz inks
        dec c
        jr nz,inks
        ret
        endif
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
        ld bc,SCREEN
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
        order DUMP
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
