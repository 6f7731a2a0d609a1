; The steps that both machines' programs follow. See level.awk.
        .include "orders.inc"

.macro place across, down
        spr_set spr_x, (across) & $FFFF
        spr_set spr_y, (down) & $FFFF
.endmacro

.macro window routine, across, down, columns, rows
        place across, down
        lda #columns
        ldx #rows
        jsr routine
.endmacro

.macro open_map background, colours
        spr_point colours
        jsr load_colours
        spr_point background
        jsr spr_open_map
.endmacro

.macro open_frame across, down, flip
        spr_set spr_bank, art_bg_bank
        spr_set spr_frame, ART_SIGN
        lda #flip
        sta spr_flip
        place across, down
        jsr spr_open_frame
.endmacro

.macro expect_cell layer, numbers, column, row, number, is_outside
        jsr check_cell
        .word (column) & $FFFF, (row) & $FFFF, layer, numbers, number
        .byte is_outside
.endmacro

        .zeropage
arguments:      .res 2

        .bss
.scope asked
position:       .res 4
layer:          .res 2
numbers:        .res 2
number:         .res 2
is_outside:     .res 1
BYTES = * - position
.endscope

        .code
check_cell:
        pla
        sta arguments
        clc
        adc #asked::BYTES
        tax
        pla
        sta arguments+1
        adc #0
        pha
        txa
        pha
        ldy #asked::BYTES
:       lda (arguments),y
        sta asked::position-1,y
        dey
        bne :-
        ldx #3
:       lda asked::position,x
        sta spr_x,x
        dex
        bpl :-
        lda asked::layer
        ldx asked::layer+1
        jsr spr_cell
        stx arguments+1
        tax
        lda #0
        rol a
        cmp asked::is_outside
        bne wrong
        txa
        asl a
        rol arguments+1
        adc asked::numbers
        sta arguments
        lda arguments+1
        adc asked::numbers+1
        sta arguments+1
        ldy #1
:       lda (arguments),y
        cmp asked::number,y
        bne wrong
        dey
        bpl :-
        rts
wrong:  finish                          ; the judge misses the shots that were to come
