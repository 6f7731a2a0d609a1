; Times the map copier, as steps for tests/backgrounds/nes.s. maps.sh prints each time by its name.
PPUADDR = $2006
PPUDATA = $2007

.macro timed_window routine, across, down, columns, rows
        place across, down
        order START
        lda #columns
        ldx #rows
        jsr routine
        order STOP
.endmacro

.macro timed_send
        jsr spr_map_publish
        timed spr_map_send
.endmacro

        lda #0                          ; no NMIs
        sta spr_control
        sta PPUCTRL
        order START                     ; every figure leaves this one out
        order STOP

        ; Time: spr_open_map
        order START
        spr_point art_own_background
        jsr spr_open_map
        order STOP
        ; Time: A screen of 2x2 metatiles
        timed_window spr_copy_window, 0, 0, 32, 30
        ; Time: The same at an odd cell, across four nametables
        timed_window spr_copy_window, 104, 104, 32, 30
        ; Time: Queueing a column
        timed_window spr_queue_window, 256, 0, 1, 30
        ; Time: Sending it
        timed_send
        ; Time: Queueing a row
        timed_window spr_queue_window, 0, 240, 32, 1
        ; Time: Sending it
        timed_send
        window spr_queue_window, 280, 24, 1, 31
        window spr_queue_window, 24, 264, 33, 1
        ; Time: Sending both, each across two nametables, at most 1640
        timed_send
        .repeat 12
        window spr_queue_window, 0, 0, 1, 1
        .endrepeat
        ; Time: Sending a queue full of single cells, at most 1640
        timed_send
        window spr_queue_window, 0, 0, 32, 4
        ; Time: Sending a queue full of whole rows, at most 1640
        timed_send
        open_map art_tall_background, art_tall_bg_colours
        ; Time: A screen of 4x4 metatiles
        timed_window spr_copy_window, 0, 0, 32, 30
        open_map art_plain_background, art_plain_bg_colours
        ; Time: A screen with no metatiles
        timed_window spr_copy_window, 0, 0, 32, 30
        place 20, 20
        ; Time: spr_cell
        order START
        spr_point art_own_back_layer
        jsr spr_cell
        order STOP

        open_map art_own_background, art_own_bg_colours
        ; Time: A screen of 2x2 metatiles, by a plain loop
        timed plain_screen
        lda #CONTROL
        sta spr_control
        sta PPUCTRL
        place 0, 0
        jsr picture
        finish

; What a game writes for itself. It knows this map's tables and its width, and fills one nametable.
; It looks up each cell in turn, so that it could start at any.
METATILES = art_own_attributes - art_own_patterns
PLACE   = METATILES / 4
grid_row = arguments
column  = spr_scratch
row     = spr_scratch + 1

.macro next_grid_row count
        clc
        lda grid_row
        adc #count * ART_OWN_COLUMNS
        sta grid_row
        bcc :+
        inc grid_row+1
:
.endmacro

.macro plain_row half
        .local cell, right, put
        lda #0
        sta column
cell:   lda column
        lsr a
        tay
        lda (grid_row),y
        tax
        bcs right
        lda art_own_patterns+2*half*PLACE,x
        bcc put
right:  lda art_own_patterns+(2*half+1)*PLACE,x
put:    sta PPUDATA
        inc column
        lda column
        cmp #32
        bne cell
.endmacro

plain_screen:
        lda #$20
        sta PPUADDR
        lda #0
        sta PPUADDR
        spr_set grid_row, art_own_back_cells
        lda #15
        sta row
plain_rows:  plain_row 0
        plain_row 1
        next_grid_row 1
        dec row
        bne plain_rows

        spr_set grid_row, art_own_back_cells
        lda #8
        sta row
plain_bytes: ldy #0
plain_byte:  lda #0
        .repeat 4, area                 ; from the lower right
        asl a
        asl a
        sta column
        tya
        pha
        clc
        adc #(3 - area) .mod 2 + (3 - area) / 2 * ART_OWN_COLUMNS
        tay
        lda (grid_row),y
        tax
        pla
        tay
        lda art_own_attributes,x
        ora column
        .endrepeat
        sta PPUDATA
        iny
        iny
        cpy #16
        bne plain_byte
        next_grid_row 2
        dec row
        beq :+
        jmp plain_bytes
:       rts
