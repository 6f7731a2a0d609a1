; Times the map copier, as steps for tests/backgrounds/c64.s. maps.sh prints each time by its name.
COLOURS = $D800

.macro timed_window across, down, columns, rows
        place across, down
        order START
        lda #columns
        ldx #rows
        jsr spr_copy_window
        order STOP
.endmacro

        sei
        spr_set spr_screen, SCREEN
        order START                     ; every figure leaves this one out
        order STOP

        ; Time: spr_open_map
        order START
        spr_point art_own_background
        jsr spr_open_map
        order STOP
        ; Time: A screen of 2x2 metatiles
        timed_window 0, 0, 40, 25
        ; Time: The same at an odd cell
        timed_window 104, 104, 40, 25
        ; Time: A column
        timed_window 104, 104, 1, 25
        ; Time: A row
        timed_window 104, 104, 40, 1
        open_map art_tall_background, art_tall_bg_colours
        ; Time: A screen of 4x4 metatiles, 36 columns wide
        timed_window 0, 0, 40, 25
        open_map art_plain_background, art_plain_bg_colours
        ; Time: A screen of 1x1 metatiles
        timed_window 0, 0, 40, 25

        open_map art_own_background, art_own_bg_colours
        ; Time: A screen of 2x2 metatiles, by a plain loop
        timed plain_screen
        shoot
        finish

; What a game writes for itself. It knows this map's tables and its width, and where the screen is.
; It looks up each cell in turn, so that it could start at any.
PLACE   = (art_own_attributes - art_own_patterns) / 4
grid_row = arguments
characters = spr_screen
colours = spr_view
column  = spr_scratch
row     = spr_scratch + 1

.macro add_to pointer, count
        clc
        lda pointer
        adc #count
        sta pointer
        bcc :+
        inc pointer+1
:
.endmacro

.macro put_cell place
        lda art_own_patterns+(place)*PLACE,x
        sta (characters),y
        lda art_own_attributes+(place)*PLACE,x
        sta (colours),y
.endmacro

.macro plain_row half
        .local cell, right, next
        ldy #39
cell:   sty column
        tya
        lsr a
        tay
        lda (grid_row),y
        tax
        ldy column
        bcs right
        put_cell 2*half
        bcc next
right:  put_cell 2*half+1
next:   dey
        bpl cell
        add_to characters, 40
        add_to colours, 40
.endmacro

plain_screen:
        spr_set grid_row, art_own_back_cells
        spr_set colours, COLOURS
        lda #13
        sta row
plain_rows:
        plain_row 0
        dec row
        bne :+
        rts
:       plain_row 1
        add_to grid_row, ART_OWN_COLUMNS
        jmp plain_rows
