; Clips a piece to a block of screen bytes, and cuts a block into what one loop can do.
        .include "sprblock.inc"

        .zeropage
spr_screen:     .res 2
spr_data:       .res 2
spr_columns:    .res 1
spr_pitch:      .res 2
spr_pairs:      .res 1
spr_stop:       .res 1
spr_end:        .res 1
spr_loop:       .res 2

column = spr_scratch

        .data
spr_first_column:
        screen_settings 1, 40
spr_last_column = spr_first_column+1
spr_first_row   = spr_first_column+2
spr_last_row    = spr_first_column+3
spr_screen_page = spr_first_column+4
spr_depth       = spr_first_column+5
spr_phase_mask  = spr_first_column+6
spr_halvings    = spr_first_column+7
spr_column_zero = spr_first_column+8
spr_is_wide     = spr_first_column+9
spr_cell_step   = spr_first_column+10

; Takes A from a count, and goes to hidden if nothing is left. Keeps that A in X.
.macro drop count, hidden
        tax
        cmp count
        bcs hidden
        eor #$FF
        sec
        adc count
        sta count
.endmacro

; Cuts a count that starts at X so that it ends by last. Goes to hidden if it starts later.
.macro limit count, last, hidden
        .local fits
        txa
        eor #$FF
        sec
        adc last
        bcc hidden
        cmp count
        bcs fits
        adc #1
        sta count
fits:
.endmacro

        .code
; As spr_find_view, but a bank whose pixels are not the screen's has no views.
.proc spr_open_view
        ldy #SprBank::depth
        lda (spr_bank),y
        cmp spr_depth
        bne other_mode
        jmp spr_find_view
other_mode:
        sec
        rts
.endproc

; In: the piece from spr_next_piece. Out: carry set if none of it shows; else the block.
.proc spr_clip_piece
        lda spr_left
        and spr_phase_mask
        sta column
        asl a
        adc column                      ; a phase's entry is 3 bytes
        tay
        lda (spr_phases),y
        sta spr_columns
        iny
        lda (spr_phases),y
        sta spr_data
        iny
        lda (spr_phases),y
        sta spr_data+1

        ldy #0
        sty spr_pitch+1
        lda spr_rows
        ldx spr_format
        cpx #SPR_ID_MASK
        bne :+
        iny
        asl a
        rol spr_pitch+1
:       sta spr_pitch
        sty spr_pairs

        lda spr_left+1
        eor #$80                        ; so that x is never negative as it is halved
        lsr a
        sta column
        lda spr_left
        ror a
        bit spr_halvings
        bmi halved
        lsr column
        ror a
        bvs halved
        lsr column
        ror a
halved: ldy column
        cpy spr_column_zero
        bne beside_screen
        tax
        cpx spr_first_column
        bcs right_edge
        eor #$FF
        sec
        adc spr_first_column
        bcs left_edge

beside_screen:
        iny
        cpy spr_column_zero
        bne hidden
        eor #$FF                        ; the complement of -1 - n is n, and carry is set
        adc spr_first_column
        bcc left_edge
hidden: sec
        rts

left_edge:
        drop spr_columns, hidden
:       clc
        lda spr_data
        adc spr_pitch
        sta spr_data
        lda spr_data+1
        adc spr_pitch+1
        sta spr_data+1
        dex
        bne :-
        ldx spr_first_column
right_edge:
        stx column
        limit spr_columns, spr_last_column, hidden

        lda spr_top
        ldy spr_top+1
        bne off_screen
        tax
        cpx spr_first_row
        bcs bottom_edge
        eor #$FF
        sec
        adc spr_first_row
        bcs top_edge
off_screen:
        iny
        bne hidden
        eor #$FF
        sec
        adc spr_first_row
        bcs hidden
top_edge:
        drop spr_rows, hidden
        txa
        jsr skip_rows
        ldx spr_first_row
bottom_edge:
        limit spr_rows, spr_last_row, hidden

        ; The offset is a line's bytes * (row / 8) + 8 * column + row % 8.
        txa
        and #<-CELL_ROWS
        lsr a
        lsr a
        bit spr_is_wide
        bmi :+
        lsr a
:       tay
        txa
        and #CELL_ROWS-1
        ora line_low,y
        sta spr_screen
        ldx spr_screen_page
        lda column
        asl a
        asl a
        bcc :+
        inx
        inx
:       asl a
        bcc :+
        inx
        clc
:       adc spr_screen
        sta spr_screen
        txa
        adc line_high,y
        sta spr_screen+1
        clc
        rts
.endproc

; Moves spr_data down by A rows.
.proc skip_rows
        ldx spr_pairs
        beq add
        asl a
        bcc add
        inc spr_data+1
add:    clc
        adc spr_data
        sta spr_data
        bcc done
        inc spr_data+1
done:   rts
.endproc

; Runs spr_loop over the block. Out: spr_data past its last column.
.proc spr_run_block
        lda spr_rows
        cmp #BAND_ROWS+1
        bcs tall
band:   ldy spr_columns
        cpy #STRIP_COLUMNS+1
        bcs wide
strip:  lda spr_screen
        and #CELL_ROWS-1
        eor #CELL_ROWS-1
        adc #1                          ; carry is clear; the rows left in this cell
        cmp spr_rows
        bcc :+
        lda spr_rows
:       sta spr_stop
        lda spr_rows
        ldx spr_pairs
        beq :+
        asl spr_stop
        asl a
:       sta spr_end
        jmp (spr_loop)

wide:   lda spr_screen
        pha
        lda spr_screen+1
        pha
        tya
        sbc #STRIP_COLUMNS
        sta spr_columns
        ldy #STRIP_COLUMNS
        clc
        jsr strip
        pla
        sta spr_screen+1
        pla
        sta spr_screen
        add_to spr_screen, STRIP_COLUMNS*CELL_ROWS
        jmp band

        ; Too tall for one loop. The lower rows go first, since the top band must set the final spr_data.
tall:   sbc #BAND_ROWS
        sta spr_rows
        ldx #spr_columns-spr_screen
:       lda spr_screen,x
        pha
        dex
        bpl :-
        ldx spr_cell_step+1             ; 1 for a narrow line, and 2 for a wide one
:       add_to spr_screen, BAND_ROWS/CELL_ROWS*NARROW_LINE
        dex
        bne :-
        lda #BAND_ROWS
        jsr skip_rows
        jsr spr_run_block
        ldx #0
:       pla
        sta spr_screen,x
        inx
        cpx #spr_columns-spr_screen+1
        bne :-
        lda #BAND_ROWS
        sta spr_rows
        jmp band
.endproc

        .rodata
line_low:
        .repeat 63, line
        .byte <(line*NARROW_LINE)
        .endrepeat
line_high:
        .repeat 63, line
        .byte >(line*NARROW_LINE)
        .endrepeat
