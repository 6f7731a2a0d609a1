; Finds a frame's view and walks its pieces, back to front.
        .include "spr6502.inc"

        spr_zero_page view
spr_bank:       .res 2
spr_frame:      .res 2
spr_flip:       .res 1
spr_x:          .res 2
spr_y:          .res 2
spr_left:       .res 2
spr_top:        .res 2
spr_rows:       .res 1
spr_format:     .res 1
spr_phases:     .res 2
spr_scratch:    .res 2
spr_view:       .res 2
pieces_left:    .res 1
snapped_x:      .res 1                  ; the low byte: snapping never reaches the high one
        spr_end_zero_page view

spr_right       := spr_rows
spr_bottom      := spr_phases
spr_other_box   := spr_view

piece = spr_view                        ; spr_next_piece moves it along

        .code
; In: spr_bank, spr_frame, spr_flip, spr_x.
; Out: spr_view; or carry set if that flip is not stored, and spr_next_piece then finds nothing.
; Otherwise spr_scratch points at the view's address.
.proc spr_find_view
        lda #0
        sta pieces_left
        spr_index_by_view views, done

        lda (spr_scratch),y
        sta piece+1
        dey
        ora (spr_scratch),y
        beq missing
        lda (spr_scratch),y
        sta piece
        lda (piece),y                   ; SprView::count
        sta pieces_left
        iny
        lda (piece),y                   ; SprView::snap
        and spr_x
        sta snapped_x
        clc
done:   rts
missing:
        sec
        rts
.endproc

; Out: carry set if no piece is left; else spr_left, spr_top, spr_rows, spr_format and spr_phases.
; A piece whose place does not fit in a signed word is on no screen, and is passed over.
.proc spr_next_piece
        sec
        lda pieces_left
        beq done
        dec pieces_left
        ldy #.sizeof(SprView)           ; the pointer stays this far short of the piece
        clc
        lda (piece),y
        adc snapped_x
        sta spr_left
        iny
        lda (piece),y
        adc spr_x+1
        sta spr_left+1
        bvs pass
        iny
        clc
        lda (piece),y
        adc spr_y
        sta spr_top
        iny
        lda (piece),y
        adc spr_y+1
        sta spr_top+1
        bvs pass
        .repeat .sizeof(SprPiece) - SprPiece::rows, field
        iny
        lda (piece),y
        sta spr_rows+field              ; then spr_format and spr_phases
        .endrepeat
advance:
        clc
        lda piece
        adc #.sizeof(SprPiece)
        sta piece
        bcc done
        inc piece+1
        clc
done:   rts
pass:   jsr advance
        jmp spr_next_piece
.endproc

        .rodata
spr_flips_stored:
        .byte 1, 2, 4                   ; for each flip shift
