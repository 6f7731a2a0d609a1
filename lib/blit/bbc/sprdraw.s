; Draws a frame: through its mask at 21 cycles a byte, or by XOR or OR at 17.
        .include "sprblock.inc"

.macro mask_column offset
        lda PATCHED,x                   ; keep
        ldy #offset
        and (spr_screen),y
        ora PATCHED,x                   ; image
        sta (spr_screen),y
.endmacro

.macro mask_patch
        clc
        lda spr_data
        sta rows+1,x
        adc #1
        sta rows+8,x
        lda spr_data+1
        sta rows+2,x
        adc #0
        sta rows+9,x
.endmacro

.macro mask_step
        inx
        inx
.endmacro

.macro merge_column offset
        lda PATCHED,x
        ldy #offset
        eor (spr_screen),y              ; patched to the operation
        sta (spr_screen),y
.endmacro

.macro merge_patch
        point_to_data rows
        lda operation
        sta rows+5,x
.endmacro

.macro merge_step
        inx
stride: inx                             ; patched to a NOP where there are no keep bytes
.endmacro

        .data
.scope mask
        block_loop mask_column, mask_patch, mask_step, #2*CELL_ROWS
.endscope
.scope merge
        block_loop merge_column, merge_patch, merge_step, merge_span
.endscope

operation:      .res 1                  ; the opcode that merges
merge_span:     .res 1
spr_indexed_loop:
                .res 2
masking:        .res 1                  ; 1 if keep bytes are to be used, else 0

        .rodata
; Never run: their opcodes are copied into the loop.
by_xor:         eor (spr_screen),y
by_or:          ora (spr_screen),y
strides:        nop                     ; for each spr_pairs
                inx
spans:          .byte CELL_ROWS, 2*CELL_ROWS

        .code
spr_or: lda by_or
        ldx #0
        beq draw_view
spr_xor:
        lda by_xor
        ldx #0
        beq draw_view
spr_draw:
        lda by_xor
        ldx #1

.proc draw_view
        sta operation
        stx masking
        jsr spr_open_view
        bcc next
        rts

unmasked:
        lda spr_format
        eor #SPR_ID_INDEXED
        bne merged
        ldx masking
        beq merged
        lda spr_indexed_loop
        sta spr_loop
        lda spr_indexed_loop+1
        sta spr_loop+1
        bne run                         ; it is not in zero page

merged: ldx spr_pairs
        lda strides,x
        sta merge::stride
        lda spans,x
        sta merge_span
        txa                             ; step over the first keep byte
        adc spr_data
        sta spr_data
        bcc :+
        inc spr_data+1
:       spr_set spr_loop, merge::enter
run:    jsr spr_run_block
next:   jsr spr_next_piece
        bcs done
        jsr spr_clip_piece
        bcs next
        lda spr_pairs
        and masking
        beq unmasked
        spr_set spr_loop, mask::enter
        jmp run
done:   clc
        rts
.endproc
