; Reads boxes and points, and tests boxes against each other. It has no variables of its own, so a
; game that does not link it pays nothing.
        .include "spr6502.inc"

mark    = spr_scratch
name    = spr_view
is_box  = spr_left                      ; until the mark is found
DOWN    = 2                             ; the offset of y in a pair of words

        .assert spr_y = spr_x + DOWN && spr_right = spr_left + SprBox::right, lderror

        .code
; In, for both: A (low) and X (high) = the name; spr_bank, spr_frame, spr_flip, spr_x, spr_y.
; Out: spr_left, spr_top, spr_right and spr_bottom. If the view has none, they are 0 and carry is set.
spr_find_point:
        ldy #0
        beq find_mark
spr_find_box:
        ldy #1
.proc find_mark
        sta name
        stx name+1
        sty is_box
        ldy #SprBank::marks
        lda (spr_bank),y
        iny
        ora (spr_bank),y
        beq none
        spr_index_by_view marks, none
        ldy #0
        lda (spr_scratch),y
        tax
        iny
        lda (spr_scratch),y
        sta mark+1
        txa

check:  sta mark
        ldy #SprMark::name
        lda (mark),y
        tax
        iny
        and (mark),y
        cmp #$FF
        beq none
        cpx name
        bne next
        lda (mark),y
        cmp name+1
        bne next
        ldy #SprMark::width             ; a box and a point may share a name, but a point has no size
        lda (mark),y
        iny
        ora (mark),y
        beq :+
        lda #1
:       cmp is_box
        beq place_mark
next:   clc
        lda mark
        adc #.sizeof(SprMark)
        bcc check
        inc mark+1
        bcs check

none:   ldx #.sizeof(SprBox) - 1
        lda #0
:       sta spr_left,x
        dex
        bpl :-
        sec
        rts
.endproc

; Adds a word of the mark to another word. Goes to place_far_mark if that may pass the range of a signed one.
.macro add_to_mark field, other, sum, is_unsigned
        clc
        ldy #field
        lda (mark),y
        adc other
        sta sum
        iny
        lda (mark),y
        .if is_unsigned
        bmi place_far_mark
        .endif
        adc other+1
        bvs place_far_mark
        sta sum+1
.endmacro

.proc place_mark
        add_to_mark SprMark::left, spr_x, spr_left, 0
        add_to_mark SprMark::top, spr_y, spr_top, 0
        add_to_mark SprMark::width, spr_left, spr_right, 1
        add_to_mark SprMark::height, spr_top, spr_bottom, 1
        clc
        rts
.endproc

; An edge that would pass the range of a signed word stops at its end, so that no box wraps round.
.proc place_far_mark
        .repeat 2, axis
        clc
        .repeat 2, half
        ldy #SprMark::left + 2 * axis + half
        lda (mark),y
        sta spr_left+2*axis+half
        ldy #SprMark::width + 2 * axis + half
        adc (mark),y
        sta spr_right+2*axis+half
        .endrepeat
        .endrepeat

        ldx #SprBox::bottom
edge:   txa
        and #DOWN
        tay
        clc
        lda spr_left,x
        adc a:spr_x,y
        sta spr_left,x
        lda spr_left+1,x
        adc a:spr_x+1,y
        bvc :+
        lda #<$7FFF                     ; carry is set below the range, and makes this $8000
        adc #0
        sta spr_left,x
        lda #>$7FFF
        adc #0
:       sta spr_left+1,x
        dex
        dex
        bpl edge
        clc
        rts
.endproc

; Copies the box that was found. In: A (low) and X (high) = the address of an SprBox.
.proc spr_keep_box
        sta spr_scratch
        stx spr_scratch+1
        .repeat .sizeof(SprBox), at
        ldy #at
        lda spr_left+at
        sta (spr_scratch),y
        .endrepeat
        rts
.endproc

; Goes to `apart` unless one signed word is less than another. Each is a pointer and an offset.
.macro need_less first, first_at, second, second_at
        ldy #first_at
        lda (first),y
        ldy #second_at
        cmp (second),y
        ldy #first_at + 1
        lda (first),y
        ldy #second_at + 1
        sbc (second),y
        bvc :+
        eor #$80
:       bpl apart
.endmacro

; In: A (low) and X (high) = the address of an SprBox.
; Out: carry set if it shares a pixel with the box that was found, which is kept.
.proc spr_overlap
        ldy #spr_left
        sty spr_other_box
        ldy #0
        sty spr_other_box+1
.endproc                                ; goes on

; The same, for that box and the one whose address is in spr_other_box, which is kept.
.proc spr_overlap_boxes
box = spr_scratch
        sta box
        stx box+1
        need_less box, SprBox::left, spr_other_box, SprBox::right
        need_less spr_other_box, SprBox::left, box, SprBox::right
        need_less box, SprBox::top, spr_other_box, SprBox::bottom
        need_less spr_other_box, SprBox::top, box, SprBox::bottom
        bmi check_sizes
apart:  clc                             ; in the middle, where every branch reaches it
        rts
check_sizes:                            ; an empty box overlaps nothing
        need_less box, SprBox::left, box, SprBox::right
        need_less box, SprBox::top, box, SprBox::bottom
        need_less spr_other_box, SprBox::left, spr_other_box, SprBox::right
        need_less spr_other_box, SprBox::top, spr_other_box, SprBox::bottom
        sec
        rts
.endproc
