; Opens a background, clips a window to it, and reads that a line at a time. A machine's copier
; includes this code, having defined:
;
;   AREA_SHIFT      an attribute serves 1 << this many cells each way
;   LINE_CELLS      the longest line that it asks for
;   COLUMN_CELLS    the longest column
;
; A row of a plane with no metatiles is read where it lies. Any other line is put together in a
; buffer, from whole metatiles. A plane has a table for each place in a metatile, so a line needs
; one pointer for each of the places that it passes through, and a metatile's number indexes them
; all. The loops are unrolled, and run backwards so that a shorter line can enter them later.

MOST_SHIFT      = 2
MOST_SIDE       = 1 << MOST_SHIFT
PATTERNS        = SprBackground::patterns
ATTRIBUTES      = SprBackground::attributes
ACROSS          = 0                     ; offsets in a pair of words
DOWN            = 2

        spr_zero_page lines
line:           .res 2                  ; what next_line found
grid:           .res 2                  ; the line's first metatile
places:         .res 2 * MOST_SIDE      ; the tables that it reads
spr_patterns    := places
        spr_end_zero_page lines

        .bss
map:            .tag SprBackground
map_corner:     .res 4                  ; in the world. Pairs are across and down, in 8x8 cells

; What clip_window leaves of a window.
window_corner:  .res 4                  ; in the map
window_size:    .res 3                  ; bytes, at ACROSS and DOWN
window_skipped: .res 3                  ; likewise: what it lost at the left and the top

; The arguments of start_lines.
from:           .res 4                  ; in the plane; they are used up
length:         .res 1
is_column:      .res 1                  ; bit 7

plane:          .tag SprPlane
last_place:     .res 1                  ; a metatile's side, less one
first_place:    .res 1                  ; along the line, in its first metatile
first_line:     .res 1                  ; across the line, in its metatiles
metatiles:      .res 1                  ; how many a line touches
first_grid:     .res 2
lines_left:     .res 1                  ; in this row of metatiles, less one
next_table:     .res 2
table_step:     .res 2                  ; between two places along the line
expander:       .res 2                  ; less one, for rts
column_grid:    .res COLUMN_CELLS       ; its entries in the grid, side by side
buffer:         .res LINE_CELLS + 2 * MOST_SIDE

.macro copy_word target, source
        lda source
        sta target
        lda source+1
        sta target+1
.endmacro

.macro add_word target, more
        clc
        lda target
        adc more
        sta target
        lda target+1
        adc more+1
        sta target+1
.endmacro

        .code
; In: A (low) and X (high) = the address of a map's background, or of a frame's.
.proc spr_open_map
        sta grid
        stx grid+1
        ldy #SprFrameBackground::top
        ldx #DOWN
corner: lda (grid),y
        sta map_corner,x
        ora #$7F                        ; extends the sign
        bmi :+
        lda #0
:       sta map_corner+1,x
        dex
        dex
        dey
        bpl corner

        ldy #SprFrameBackground::columns
        lda (grid),y
        bne frame
        ldy #.sizeof(SprFrameBackground) + .sizeof(SprBackground) - 1
:       lda (grid),y
        sta map-.sizeof(SprFrameBackground),y
        dey
        cpy #.sizeof(SprFrameBackground)
        bcs :-
        rts

frame:  ldx #.sizeof(SprBackground) - 1
        lda #0
:       sta map,x
        dex
        bpl :-
        sta spr_scratch+1
        sta from+DOWN+1
        lda (grid),y
        sta map+SprBackground::columns
        sta map+PATTERNS+SprPlane::pitch
        sta spr_scratch
        .repeat ::AREA_SHIFT
        lsr a
        .endrepeat
        sta map+ATTRIBUTES+SprPlane::pitch
        iny
        lda (grid),y
        sta map+SprBackground::rows
        sta from+DOWN
        clc
        lda grid
        adc #.sizeof(SprFrameBackground)
        sta grid
        bcc :+
        inc grid+1
:       copy_word map+PATTERNS+SprPlane::grid, grid
        jsr pass_rows
        copy_word map+ATTRIBUTES+SprPlane::grid, grid
        rts
.endproc

; In: spr_bank = a bank's p_bg_bank; spr_frame, spr_flip; spr_x, spr_y = where the origin goes.
; Out: carry set if it has no tiles, and then no window shows anything.
.proc spr_open_frame
        jsr spr_find_view
        bcs missing
        lda spr_view
        ldx spr_view+1
        jsr spr_open_map
        ldx #ACROSS
        jsr move
        ldx #DOWN
move:   jsr find_cell
        clc
        adc map_corner,x
        sta map_corner,x
        tya
        adc map_corner+1,x
        sta map_corner+1,x
        clc
        rts

missing:
        lda #0
        sta map+SprBackground::columns
        sta map+SprBackground::columns+1
        rts
.endproc

; In: X = ACROSS or DOWN, which is kept. Out: A (low) and Y (high) = spr_x or spr_y, in cells.
.proc find_cell
        lda spr_x,x
        sta spr_scratch
        lda spr_x+1,x
        .repeat 3
        cmp #$80
        ror a
        ror spr_scratch
        .endrepeat
        tay
        lda spr_scratch
        rts
.endproc

; In: spr_x, spr_y = a pixel of the window's first cell; A = its columns; X = its rows.
; Out: carry set if it misses the map; else window_corner, window_size and window_skipped.
.proc clip_window
        sta window_size+ACROSS
        stx window_size+DOWN
        ldx #ACROSS
        jsr axis
        bcs done
        ldx #DOWN
axis:   lda #0
        sta window_skipped,x
        jsr find_cell
        sec
        sbc map_corner,x
        sta window_corner,x
        tya
        sbc map_corner+1,x
        sta window_corner+1,x
        bpl far_side

        cmp #$FF                        ; it starts before the map does
        bne missed
        lda #0
        sta window_corner+1,x
        sbc window_corner,x
        sta window_skipped,x
        clc
        lda window_size,x
        adc window_corner,x
        bcc missed
        sta window_size,x
        lda #0
        sta window_corner,x

far_side:
        sec
        lda map+SprBackground::columns,x
        sbc window_corner,x
        tay
        lda map+SprBackground::columns+1,x
        sbc window_corner+1,x
        bcc missed
        bne fits
        tya
        cmp window_size,x
        bcs fits
        sta window_size,x
fits:   lda #0
        cmp window_size,x               ; sets carry if nothing is left
done:   rts
missed: sec
        rts
.endproc

; Adds from+DOWN times spr_scratch to grid, and changes both of those.
.proc pass_rows
next:   lsr from+DOWN+1
        ror from+DOWN
        bcc :+
        add_word grid, spr_scratch
:       asl spr_scratch
        rol spr_scratch+1
        lda from+DOWN
        ora from+DOWN+1
        bne next
        rts
.endproc

; Gets ready to read some rows of a plane, or one column.
; In: X = PATTERNS or ATTRIBUTES; from, length and is_column.
.proc start_lines
        jsr take_plane
        ldy plane+SprPlane::shift
        beq find
:       lsr from+ACROSS+1
        ror from+ACROSS
        lsr from+DOWN+1
        ror from+DOWN
        dey
        bne :-
find:   clc
        lda map+SprPlane::grid,x
        adc from+ACROSS
        sta grid
        lda map+SprPlane::grid+1,x
        adc from+ACROSS+1
        sta grid+1
        copy_word spr_scratch, plane+SprPlane::pitch
        jsr pass_rows

        clc
        lda first_place
        adc length
        adc last_place
        ldy plane+SprPlane::shift
        beq :++
:       lsr a
        dey
        bne :-
:       sta metatiles
        bit is_column
        bpl found

        sta spr_scratch
        ldx #0
        clc
gather: lda (grid),y
        sta column_grid,x
        tya
        adc plane+SprPlane::pitch
        tay
        lda grid+1
        adc plane+SprPlane::pitch+1
        sta grid+1
        inx
        cpx spr_scratch
        bcc gather
        spr_set grid, column_grid
found:  copy_word first_grid, grid
        jmp find_tables
.endproc

; The same for the attributes of the lines whose patterns were read last. It need not find their
; metatiles again.
.proc start_attributes
        ldx #ATTRIBUTES
        lda map+ATTRIBUTES+SprPlane::tables+1
        bne :+
        jmp start_lines
:       jsr take_plane
        copy_word grid, first_grid
.endproc                                ; goes on

; The tables lie row by row. table_step goes along the line, and spr_scratch across it.
.proc find_tables
        lda plane+SprPlane::tables+1
        bne :+
        rts
:       sta next_table+1
        lda plane+SprPlane::tables
        sta next_table
        lda plane+SprPlane::table_bytes
        sta table_step
        sta spr_scratch
        lda plane+SprPlane::table_bytes+1
        sta table_step+1
        ldy plane+SprPlane::shift
        beq across
:       asl spr_scratch
        rol a
        dey
        bne :-
        bit is_column
        bpl across
        ldx table_step
        ldy spr_scratch
        stx spr_scratch
        sty table_step
        sta table_step+1
        lda plane+SprPlane::table_bytes+1
across: sta spr_scratch+1

        lda last_place
        eor first_line
        sta lines_left
        ldx first_line
        beq :++
:       add_word next_table, spr_scratch
        dex
        bne :-
:       clc
        lda first_place
        adc #<buffer
        sta line
        lda #>buffer
        adc #0
        sta line+1
        ldy plane+SprPlane::shift
        lda first_entries,y
        adc metatiles
        tay
        lda entries_low-1,y
        sta expander
        lda entries_high-1,y
        sta expander+1
        rts
.endproc

; In: X = the plane, which is kept. Out: plane, and where the first line starts in its metatile.
.proc take_plane
        .repeat .sizeof(SprPlane) - SprPlane::pitch, at
        lda map+SprPlane::pitch+at,x
        sta plane+SprPlane::pitch+at
        .endrepeat
        tay                             ; the shift
        lda last_places,y
        sta last_place
        and from+DOWN
        tay
        lda last_place
        and from+ACROSS
        bit is_column
        bmi :+
        sta first_place
        sty first_line
        rts
:       sty first_place
        sta first_line
        rts
.endproc

; For a plane that has metatiles. Out: grid and places, for the next line.
.proc next_places
        lda lines_left
        bpl point
        add_word grid, plane+SprPlane::pitch
        copy_word next_table, plane+SprPlane::tables
        lda last_place
        sta lines_left
point:  dec lines_left
        ldy last_place
        ldx #0
        clc
:       lda next_table
        sta places,x
        adc table_step
        sta next_table
        lda next_table+1
        sta places+1,x
        adc table_step+1
        sta next_table+1
        inx
        inx
        dey
        bpl :-
        rts
.endproc

; Out: line = the address of the next line's bytes.
.proc next_line
        lda plane+SprPlane::tables+1
        beq plain
        jsr next_places
        lda expander+1
        pha
        lda expander
        pha
        rts

plain:  clc
        lda grid
        sta line
        adc plane+SprPlane::pitch
        sta grid
        lda grid+1
        sta line+1
        adc plane+SprPlane::pitch+1
        sta grid+1
        rts
.endproc

; How many metatiles a line can touch. One of a single byte serves a whole area.
.define most_metatiles(shift) (((LINE_CELLS >> (AREA_SHIFT * (shift = 0))) + (2 << shift) - 2) >> shift)

        .repeat MOST_SHIFT + 1, shift
        .repeat most_metatiles {shift}, done
        .ident(.sprintf("expand_%d_%d", shift, most_metatiles {shift} - done)):
        ldy #most_metatiles {shift} - 1 - done
        lda (grid),y
        tay
        .repeat 1 << shift, place
        lda (places+2*place),y
        sta buffer+((most_metatiles {shift} - 1 - done) << shift)+place
        .endrepeat
        .endrepeat
        rts
        .endrepeat

        .rodata
last_places:    .byte 0, 1, 3           ; for each shift
first_entries:  .byte 0, most_metatiles {0}, most_metatiles {0} + most_metatiles {1}

.macro list_entries byte_of
        .repeat MOST_SHIFT + 1, shift
        .repeat most_metatiles {shift}, less
        .byte byte_of(.ident(.sprintf("expand_%d_%d", shift, less + 1)) - 1)
        .endrepeat
        .endrepeat
.endmacro

entries_low:    list_entries .lobyte
entries_high:   list_entries .hibyte
