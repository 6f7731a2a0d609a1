; Private to the BBC routines: a block of screen bytes, and the loops that run over it.
;
; A cell is 8 rows of one byte column at consecutive addresses, and the next column is 8 further on.
; A loop goes down the rows, unrolled across up to 8 columns: Y picks the column on the screen, and
; X the row in the data. Each column's address is patched in once for the whole block.
        .include "sprbbc.inc"

        .globalzp spr_screen            ; the top left byte
        .globalzp spr_data              ; the top left of the payload or buffer
        .globalzp spr_columns           ; with spr_rows, the size; neither is 0
        .globalzp spr_pitch             ; word: bytes of data from one column to the next
        .globalzp spr_pairs             ; 1 if the data has keep and image bytes, else 0
        .globalzp spr_stop, spr_end     ; X at the end of this cell, and of the block
        .globalzp spr_loop              ; word: the loop that spr_run_block runs
        .global spr_open_view, spr_clip_piece, spr_run_block
        .global spr_indexed_loop        ; word: spr_mode sets it

; What depends on the mode. These follow the window, in the order of screen_settings.
        .global spr_depth               ; bits in a pixel
        .global spr_phase_mask          ; pixels in a byte, less one
        .global spr_halvings            ; of x, to make a column: bit 7 for one, bit 6 for two, else three
        .global spr_column_zero         ; the high byte of $8000 after those halvings
        .global spr_is_wide             ; bit 7: a line has 80 columns, not 40
        .global spr_cell_step           ; word: from just past a cell to the one below

CELL_ROWS       = 8
NARROW_LINE     = 320                   ; bytes from a cell to the one below; a wide line has twice that
STRIP_COLUMNS   = 8                     ; as many as a branch can span
BAND_ROWS       = 120                   ; whole cells, and as many as X can index

.macro screen_settings depth, columns
        .byte 0, columns-1, 0, 255, >($8000-columns*256)
        .byte depth, 8/depth-1, (depth & 6) << 5, $10*depth, (columns = 80) << 7
        .word columns*CELL_ROWS-CELL_ROWS
.endmacro
SETTINGS_BYTES  = 12

; Adds a constant to a word. Changes A.
.macro add_to target, value
        clc
        lda target
        adc #<(value)
        sta target
        lda target+1
        adc #>(value)
        sta target+1
.endmacro

; Goes to again for each further row, then returns. The first row enters at test, with X = 0.
.macro end_row again, step, span
        .local cell, clamp, done
        inc spr_screen
        step
test:   cpx spr_stop
branch: bne again
        cpx spr_end
        beq done
        lda spr_screen                  ; carry is clear
        bne cell
        inc spr_screen+1
cell:   adc spr_cell_step
        sta spr_screen
        lda spr_screen+1
        adc spr_cell_step+1
        sta spr_screen+1
        txa
        adc span
        cmp spr_end
        bcc clamp
        lda spr_end
clamp:  sta spr_stop
        bne branch
done:   rts
.endmacro

; Makes a loop. In: Y = columns, spr_screen, spr_data, spr_pitch, spr_stop, spr_end.
; Out: spr_data past those columns.
;   column  a macro: the code for one byte, given its offset on the screen
;   patch   a macro: points the column at rows+X to spr_data, keeping X and Y
;   step    a macro: moves X to the next row
;   span    an operand: how far X moves in a cell
.macro block_loop column, patch, step, span
        .local size, next
rows:   .repeat ::STRIP_COLUMNS, i
        column (STRIP_COLUMNS-1-i)*CELL_ROWS
        .endrepeat
size = (* - rows) / STRIP_COLUMNS
        end_row rows, step, span

enter:  lda #size*STRIP_COLUMNS
next:   sec
        sbc #size
        tax
        patch
        clc
        lda spr_data
        adc spr_pitch
        sta spr_data
        lda spr_data+1
        adc spr_pitch+1
        sta spr_data+1
        txa
        dey
        bne next
        clc
        adc #<(rows-(branch+2))
        sta branch+1                    ; leaves out the columns that are not needed
        ldx #0
        beq test
.endmacro

; Points the instruction at this address, plus X, to spr_data.
.macro point_to_data instruction
        lda spr_data
        sta instruction+1,x
        lda spr_data+1
        sta instruction+2,x
.endmacro

PATCHED = $FFFF
