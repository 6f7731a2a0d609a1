; Makes each call as a C compiler would, and dumps the registers and the stack's depth after it.
        include "begin.asm"
        include "sprzxc.asm"

REPORT  equ $7000
BUFFER  equ $6000
STACK   equ $8000
DEPTH   equ 64
UNUSED  equ $A5

argument macro value
        ld hl,value
        push hl
        endm

with_one macro routine, value
        ld hl,value
        call routine
        call report
        endm

with_two macro routine, first, second
        argument first
        argument second
        call routine
        call report
        endm

main:   ld sp,STACK
        ld ix,1001
        ld iy,1002
        ld bc,1003
        ld de,1004
        ld hl,1005
        exx
        call mark_stack
        with_two _spr_play, knight, ART_KNIGHT_ANIM_WALK
        with_one _spr_tick, knight
        with_two _spr_save, knight, BUFFER
        with_two _spr_save_draw, knight, BUFFER
        with_one _spr_draw, knight
        with_one _spr_or, slime
        with_two _spr_paint, knight, ART_ATTRIBUTE
        with_one _spr_show, BUFFER
        with_one _spr_restore, BUFFER
        argument knight
        with_two _spr_box, ART_BOX_BLADE, BUFFER
        with_two _spr_overlap, BUFFER, BUFFER
        argument knight
        with_two _spr_point, ART_POINT_TIP, BUFFER
        argument knight
        argument ART_BOX_BLADE
        with_two _spr_collide, slime, ART_BOX_BODY
        jp finish

; Dumps them, and marks the stack as unused again.
report: pop de
        ld (REPORT),ix
        ld (REPORT+2),iy
        exx
        ld (REPORT+4),bc
        ld (REPORT+6),de
        ld (REPORT+8),hl
        exx
        ld (REPORT+10),sp
        ld hl,STACK-DEPTH-1
        ld bc,DEPTH+1
        ld a,UNUSED
deepest:
        inc hl
        dec c
        cp (hl)
        jr z,deepest
        ld (REPORT+12),bc
        order DUMP
        push de
mark_stack:
        ld hl,STACK-DEPTH
        ld b,DEPTH-2
mark:   ld (hl),UNUSED
        inc hl
        djnz mark
        ret

; Both are clipped, which is the deepest way through.
knight: dw art_bank, 0, -2, 20, 0, 0, 0, 0
slime:  dw art_bank, ART_SLIME, 4, 10, 0, 0, 0, 0

        include "art.asm"
