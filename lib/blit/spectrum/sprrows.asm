; The loops that draw bytes. Each is unrolled for the screen's whole width, and entered as far from
; its end as the piece is wide. Within a character row the next line is one INC H away, so rows are
; counted a character row at a time: B has those left in this one, and A' those after it.
;
; All take HL = the screen address, B = rows, C = columns and DE = the data. They keep IX.

; Patches the jump at `target` so that it enters an unrolled row C columns before its end. Each
; column takes `size` bytes of code, and the last ends at `tail`.
spr_aim macro size, tail, target
        ld a,c
        add a,a
        if size = 6
        add a,c
        endif
        add a,a
        if size = 5
        add a,c
        endif
        ld c,a
        ld a,low (tail+1)       ; the last column has no INC L
        sub c
        ld (target+1),a
        ld a,high (tail+1)
        sbc a,0
        ld (target+2),a
        endm

spr_first_row macro take
        ld a,h
        cpl
        and 7
        inc a
        ld c,b
        ld b,a
        ld a,c
        ld c,l
        jp take
        endm

; Ends a row. `again` is the jump to the next one, and the loop leaves through `done`.
spr_next_row macro again, take, done
        local count, moved, whole
        ld l,c
        inc h
count:  dec b
again:  jp nz,0
        ld a,c
        add a,SPR_COLUMNS
        ld c,a
        ld l,a
        jr c,moved         ; H has reached the next third by itself
        ld a,h
        sub 8
        ld h,a
moved:
        ex af,af'
        or a
        jr z,done
        ld b,8
take:   sub b
        jr nc,whole
        add a,b
        ld b,a
        xor a
whole:  ex af,af'
        inc b
        jp count
        endm

spr_gap: dw 0                   ; bytes of data between one row's end and the next one's start

; Where there is a gap, sends each row through `detour`, which adds the gap and goes on at `onward`.
spr_mind_gap macro again, detour, onward
        local none
        ld a,(spr_gap+1)
        ld c,a
        ld a,(spr_gap)
        or c
        jr z,none
        push hl
        ld hl,(again+1)
        ld (onward+1),hl
        ld hl,detour
        ld (again+1),hl
        ld hl,(spr_gap)
        ex de,hl
        sbc hl,de               ; the first row takes the detour too
        ex de,hl
        pop hl
none:
        endm

; These two go around code that takes the stack pointer for its own use.
spr_borrow_stack macro done
        local known
        ld a,i
        jp pe,known
        ld a,i                  ; an NMOS Z80 answers "masked" if it is interrupted just then
known:  di
        push af
        ld (done+1),sp
        endm

spr_return_stack macro
        ld sp,0
        pop af
        ret po
        ei
        ret
        endm

; 36 T-states a byte. The stack pointer reads the data, so interrupts are masked meanwhile.
spr_mask_rows: proc
        local aimed, detour, onward, tail, again, take, done
        spr_aim 6, tail, again
        spr_mind_gap again, detour, onward
        jr aimed
spr_mask_whole:                 ; the same, with no gap
        spr_aim 6, tail, again
aimed:  spr_borrow_stack done
        ex de,hl
        ld sp,hl
        ex de,hl
        spr_first_row take
detour: ex de,hl
        ld hl,(spr_gap)
        add hl,sp
        ld sp,hl
        ex de,hl
onward: jp 0
        rept SPR_COLUMNS
        pop de
        ld a,(hl)
        and e
        or d
        ld (hl),a
        inc l
        endm
        org $-1
tail:   spr_next_row again, take, done
done:   spr_return_stack
        endp

; 31 T-states a byte. The label `whole` is the way in for data that has no gap.
spr_bare_rows macro operation, whole
        local aimed, detour, onward, tail, again, take, done
        spr_aim 5, tail, again
        spr_mind_gap again, detour, onward
        jr aimed
whole:  spr_aim 5, tail, again
aimed:  spr_first_row take
detour: push hl
        ld hl,(spr_gap)
        add hl,de
        ex de,hl
        pop hl
onward: jp 0
        rept SPR_COLUMNS
        ld a,(de)
        operation (hl)
        ld (hl),a
        inc de
        inc l
        endm
        org $-1
tail:   spr_next_row again, take, done
done:   ret
        endm

spr_xor_rows:
        spr_bare_rows xor, spr_xor_whole
spr_or_rows:
        spr_bare_rows or, spr_or_whole
