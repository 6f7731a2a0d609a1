; Boxes and points, for C. See spr6502.h.
        .include "spr6502.inc"
.ifdef SPR_CC65
        .include "sprcc65.inc"
        .importzp sp
        .import incsp6
        .export _spr_box, _spr_point, _spr_overlap, _spr_collide

        .bss
second: .tag SprBox

        .code
.proc _spr_box
        sta ptr2
        stx ptr2+1
        jsr popax
        jsr pop_object
        jsr spr_find_box
        ldy #.sizeof(SprBox) - 1
.endproc                                ; goes on

; Copies Y + 1 bytes of what was found to the address in ptr2, and returns whether anything was.
.proc give_mark
:       lda a:spr_left,y
        sta (ptr2),y
        dey
        bpl :-
        jmp spr_c_no_carry
.endproc

.proc _spr_point
        sta ptr2
        stx ptr2+1
        jsr popax
        jsr pop_object
        jsr spr_find_point
        ldy #SprBox::right - 1
        bcc give_mark
        jmp spr_c_no_carry
.endproc

.proc _spr_overlap
        sta spr_other_box
        stx spr_other_box+1
        jsr popax
        jsr spr_overlap_boxes
        jmp spr_c_carry
.endproc

; Loads A (low) and X (high) from cc65's stack, and leaves the word there.
.macro peek offset
        ldy #offset + 1
        lda (sp),y
        tax
        dey
        lda (sp),y
.endmacro

; Goes to `apart` unless one signed word is less than another.
.macro need_less word, other
        lda word
        cmp other
        lda word+1
        sbc other+1
        bvc :+
        eor #$80
:       bpl apart
.endmacro

; Games call this the most, so it reads its arguments where they lie, and tests the boxes in place.
.proc _spr_collide
SECOND  = 0                             ; on the stack
FIRST_NAME = 2
FIRST   = 4
        sta tmp1
        stx tmp2
        peek SECOND
        jsr spr_c_take_object
        lda tmp1
        ldx tmp2
        jsr spr_find_box
        bcs apart
        .repeat .sizeof(SprBox), at
        lda spr_left+at
        sta second+at
        .endrepeat
        peek FIRST
        jsr spr_c_take_object
        peek FIRST_NAME
        jsr spr_find_box
        need_less spr_left, second+SprBox::right
        need_less second+SprBox::left, spr_right
        bmi across_met
apart:  lda #0                          ; in the middle, where every branch reaches it
        tax
        jmp incsp6
across_met:
        need_less spr_top, second+SprBox::bottom
        need_less second+SprBox::top, spr_bottom
        need_less spr_left, spr_right   ; an empty box overlaps nothing
        need_less spr_top, spr_bottom
        need_less second+SprBox::left, second+SprBox::right
        need_less second+SprBox::top, second+SprBox::bottom
        lda #1
        ldx #0
        jmp incsp6
.endproc

; Takes the object that is on cc65's stack. Keeps A and X, which are a name.
.proc pop_object
        sta tmp1
        stx tmp2
        jsr popax
        jsr spr_c_take_object
        lda tmp1
        ldx tmp2
        rts
.endproc
.endif
