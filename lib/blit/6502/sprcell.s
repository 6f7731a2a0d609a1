; Reads a cell of a map's layer.
        .include "spr6502.inc"
.ifdef SPR_MAPS                         ; so that a game with no maps pays nothing

layer = spr_view
        .assert SprLayer::columns = 0 && SprLayer::row_starts = SprLayer::cells + 2, error

        .code
; In: A (low) and X (high) = the address of an SprLayer; spr_x, spr_y = the column and the row.
; Out: A (low) and X (high) = the cell, and spr_scratch = its address. Outside the map the cell is
; 0, and carry is set.
.proc spr_cell
        sta layer
        stx layer+1
        ldy #0
        .repeat 2, axis
        lda spr_x+2*axis
        cmp (layer),y
        iny
        lda spr_x+2*axis+1
        sbc (layer),y
        bcs outside
        iny
        .endrepeat

        lda spr_y+1
        sta spr_scratch+1
        lda spr_y
        asl a
        rol spr_scratch+1               ; which clears carry, as no map is that high
        ldy #SprLayer::row_starts
        adc (layer),y
        sta spr_scratch
        iny
        lda spr_scratch+1
        adc (layer),y
        sta spr_scratch+1

        ldy #0                          ; the cell's place among the layer's
        lda (spr_scratch),y
        adc spr_x
        tax
        iny
        lda (spr_scratch),y
        adc spr_x+1
        sta spr_scratch+1
        ldy #SprLayer::cell_bytes
        lda (layer),y
        lsr a
        txa
        bcc wide
        clc
        ldx #0
add:    ldy #SprLayer::cells
        adc (layer),y
        sta spr_scratch
        iny
        lda spr_scratch+1
        adc (layer),y
        sta spr_scratch+1
        txa
        beq low
        ldy #1
        lda (spr_scratch),y
        tax
low:    ldy #0
        lda (spr_scratch),y
        rts

wide:   asl a
        rol spr_scratch+1
        ldx #1
        bne add

outside:
        lda #0
        tax
        rts
.endproc

        .assert spr_y = spr_x + 2, lderror
.endif
