; Saves and restores what a frame covers, at 12 cycles a byte. For each piece that shows, a buffer has
;
;       columns, rows, screen address (2), then each column's bytes from the top
;
; and after the last, a 0.
        .include "sprblock.inc"

HEADER = 4

.macro save_column offset
        ldy #offset
        lda (spr_screen),y
        sta PATCHED,x
.endmacro

.macro save_patch
        point_to_data rows+4
.endmacro

.macro restore_column offset
        lda PATCHED,x
        ldy #offset
        sta (spr_screen),y
.endmacro

.macro restore_patch
        point_to_data rows
.endmacro

.macro next_row
        inx
.endmacro

        .zeropage
spr_buffer:     .res 2

        .data
.scope save
        block_loop save_column, save_patch, next_row, #CELL_ROWS
.endscope
.scope restore
        block_loop restore_column, restore_patch, next_row, #CELL_ROWS
.endscope

        .code
.proc spr_save
        spr_set spr_loop, save::enter
        jsr spr_open_view
        php
        bcs done
next:   jsr spr_next_piece
        bcs done
        jsr spr_clip_piece
        bcs next
        ldy #0
        lda spr_columns
        sta (spr_buffer),y
        iny
        lda spr_rows
        sta (spr_buffer),y
        iny
        lda spr_screen
        sta (spr_buffer),y
        iny
        lda spr_screen+1
        sta (spr_buffer),y
        jsr copy_block
        jmp next
done:   lda #0
        tay
        sta (spr_buffer),y
        plp
        jmp pass_end
.endproc

.proc spr_restore
        spr_set spr_loop, restore::enter
next:   ldy #0
        lda (spr_buffer),y
        beq pass_end
        sta spr_columns
        iny
        lda (spr_buffer),y
        sta spr_rows
        iny
        lda (spr_buffer),y
        sta spr_screen
        iny
        lda (spr_buffer),y
        sta spr_screen+1
        jsr copy_block
        jmp next
.endproc

; Steps over the final 0, and keeps the carry.
.proc pass_end
        inc spr_buffer
        bne done
        inc spr_buffer+1
done:   rts
.endproc

; Runs the loop between the screen and the record at spr_buffer, and moves that to the next record.
.proc copy_block
        lda spr_rows
        sta spr_pitch
        lda #0
        sta spr_pitch+1
        sta spr_pairs
        clc
        lda spr_buffer
        adc #HEADER
        sta spr_data
        lda spr_buffer+1
        adc #0
        sta spr_data+1
        jsr spr_run_block
        lda spr_data
        sta spr_buffer
        lda spr_data+1
        sta spr_buffer+1
        rts
.endproc
