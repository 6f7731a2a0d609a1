; Reports, as words at REPORT, what the routines say of animations, refusals and attributes.
        include "begin.asm"
        include "sprzx.asm"

REPORT  equ $7000

main:   ld hl,art_bank
        call spr_open
        ld hl,ART_BOX_ANIM_START
        ld b,9
        call follow
        ld hl,ART_BOX_ANIM_END
        ld b,3
        call follow

        xor a
        ld de,8
        call try                ; whole
        xor a
        ld de,-3
        call try                ; clipped, with no fallback
        ld a,1
        ld de,8
        call try                ; a flip that is not stored

        ld hl,ART_BOX
        xor a
        call spr_view
        ld de,250
        ld bc,60
        ld a,$45
        call spr_paint
        ld hl,$5800
cell:   ld a,(hl)
        or a
        call nz,report_hl
        inc hl
        ld a,h
        cp $5B
        jr nz,cell
        order DUMP
        jp finish

; Plays animation HL for B ticks. Reports the frame, plus 100 if stopped, plus 10 for an event.
follow: push bc
        ld ix,player
        call spr_play
        or a
step:   ld bc,100
        jr nc,playing
        add hl,bc
playing:
        inc d
        jr z,no_event
        ld c,10
        add hl,bc
no_event:
        call report_hl
        pop bc
        dec b
        ret m
        push bc
        call spr_tick
        jr step

; Draws flip A at x = DE, and reports spr_refused.
try:    ld hl,spr_refused
        ld (hl),0
        ld hl,ART_BOX
        call spr_view
        ld bc,8
        call spr_draw
        ld hl,(spr_refused)
        ld h,0
report_hl:
        ld de,(cursor)
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (cursor),hl
        ex de,hl
        ret

cursor: dw REPORT
player: ds SPR_PLAYER_SIZE

        include "art.asm"
