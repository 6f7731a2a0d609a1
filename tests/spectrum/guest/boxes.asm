; Answers the questions of boxes.awk, as words at REPORT.
        include "begin.asm"
        include "sprzx.asm"

REPORT  equ $6000
UNSET   equ 12345
NAME    equ 10                  ; after an object
OTHER   equ NAME+2

main:   ld ix,objects
object: ld hl,UNSET
        ld (point),hl
        ld (point+2),hl
        call first
        ld de,box
        call spr_box
        ld hl,box
        ld bc,SPR_BOX_SIZE
        call report_with
        call first
        ld de,point
        call spr_point
        ld hl,point
        ld bc,SPR_POINT_SIZE
        call report_with
        call first
        ld de,OTHER
        add ix,de
        ld e,(ix+NAME)
        ld d,(ix+NAME+1)
        call spr_collide
        call report
        ld de,OTHER
        ld hl,boxes
        call advance
        jr nz,object

pair:   push ix
        pop de
        ld hl,SPR_BOX_SIZE
        add hl,de
        call spr_overlap
        call report
        ld de,2*SPR_BOX_SIZE
        ld hl,boxes_end
        call advance
        jr nz,pair
        order DUMP
        jp finish

first:  push ix
        pop hl
        ld c,(ix+NAME)
        ld b,(ix+NAME+1)
        ret

; Adds DE to IX, and sets Z if that makes it HL.
advance:
        add ix,de
        push ix
        pop de
        or a
        sbc hl,de
        ret

; Reports carry, and then BC bytes at HL.
report_with:
        push hl
        call report
        ex de,hl
        pop hl
        ldir
        ld (cursor),de
        ret

report: ld hl,(cursor)
        ld (hl),0
        rl (hl)
        inc hl
        ld (hl),0
        inc hl
        ld (cursor),hl
        ret

cursor: dw REPORT
box:    ds SPR_BOX_SIZE
point:  ds SPR_POINT_SIZE

        include "both.asm"
        include "across.asm"
        include "plain.asm"
        include "bare.asm"
objects:
        include "objects.inc"
boxes:
        include "boxes.inc"
boxes_end:
