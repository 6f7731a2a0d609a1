; Boxes and points, for C. See spr6502.h.
        .include "spr6502.inc"
.ifdef SPR_CC65
        .include "sprcc65.inc"
        .import incsp4, return0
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

.proc _spr_collide
        jsr pop_object
        jsr spr_find_box
        bcs missing
        spr_point second
        jsr spr_keep_box
        jsr popax
        jsr pop_object
        jsr spr_find_box
        spr_point second
        jsr spr_overlap
        jmp spr_c_carry
missing:                                ; so the first object need not be read
        jsr incsp4
        jmp return0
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
