; Copies backgrounds to the screen and the colour RAM.
;
; Rows of metatiles are the bulk of the work, and go to both at once through a kernel in RAM, which
; is given the addresses of each row's tables. That leaves Y free for the screen.
        .include "sprc64.inc"
.ifdef SPR_MAPS                         ; so that a game with no maps pays nothing

VIC_CONTROL     = $D016
VIC_BACKDROP    = $D021
VIC_SHARED      = $D022
MULTICOLOUR     = $10                   ; in VIC_CONTROL
COLOUR_RAM      = $D800
COLUMNS         = 40
ROWS            = 25
PATTERN_BYTES   = 8

AREA_SHIFT      = 0
LINE_CELLS      = COLUMNS
COLUMN_CELLS    = ROWS
        .include "sprlines.inc"

.struct Colours
        shared          .byte 2
        is_multicolour  .byte
        backdrop        .byte
.endstruct

        spr_zero_page chars
spr_screen:     .res 2
target:         .res 2
colour_target   := line                 ; while the kernel runs
        spr_end_zero_page chars

        .bss
rows_left:      .res 1
copier:         .res 2                  ; less one, for rts

        .code
; In: A (low) and X (high) = the address of a map's colours, or of the bank's.
.proc spr_load_colours
        sta line
        stx line+1
        ldy #Colours::backdrop
        lda (line),y
        sta VIC_BACKDROP
        dey
        lda (line),y
        lsr a
        lda VIC_CONTROL
        and #<~MULTICOLOUR
        bcc :+
        ora #MULTICOLOUR
:       sta VIC_CONTROL
        dey
:       lda (line),y
        sta VIC_SHARED,y
        dey
        bpl :-
        rts
.endproc

; In: spr_patterns; X = how many, where 0 is 256; A = the high byte of the character set's address.
.proc spr_load_patterns
        sta target+1
        copy_word line, spr_patterns
        ldy #0
        sty target
next:   .repeat ::PATTERN_BYTES
        lda (line),y
        sta (target),y
        iny
        .endrepeat
        bne :+
        inc line+1
        inc target+1
:       dex
        bne next
        rts
.endproc

; In, for all three: spr_x, spr_y = a pixel of the window's first cell; A = its columns; X = its
; rows; spr_screen = where that cell goes.
.proc spr_copy_window
        jsr clip_window
        bcs done
        jsr start_characters
        bit is_column
        bmi by_lines
        lda plane+SprPlane::tables+1
        beq by_lines
        jmp copy_metatiles
by_lines:
        jsr copy_lines
        jsr place_colours
        jsr start_attributes
        jmp copy_lines
done:   rts
.endproc

.proc spr_copy_characters
        jsr clip_window
        bcs spr_copy_window::done
        jsr start_characters
        jmp copy_lines
.endproc

.proc spr_copy_colours
        jsr clip_window
        bcs spr_copy_window::done
        jsr place_colours
        ldx #ATTRIBUTES
        jsr start_lines
        jmp copy_lines
.endproc

.proc start_characters
        lda spr_screen+1
        jsr place_window
        ldx #PATTERNS
        jmp start_lines
.endproc

; In: A = the high byte of an address on the screen. Out: A = that of its colour.
.macro to_colour_ram
        and #3                          ; a screen starts at a multiple of 1 KB
        ora #>COLOUR_RAM
.endmacro

.proc place_colours
        lda spr_screen+1
        to_colour_ram
.endproc                                ; goes on

; In: A = the high byte of where the window goes, before it is clipped.
; Out: target, rows_left, and the arguments of start_lines.
.proc place_window
        ldy window_skipped+DOWN
        clc
        adc row_starts_high,y
        sta target+1
        lda row_starts_low,y
        adc window_skipped+ACROSS
        bcc :+
        inc target+1
        clc
:       adc spr_screen
        sta target
        bcc :+
        inc target+1
:       copy_word from+ACROSS, window_corner+ACROSS
        copy_word from+DOWN, window_corner+DOWN
        ldx window_size+DOWN
        stx rows_left
        lda #1
        cmp window_size+ACROSS
        ror is_column                   ; a single column is one line
        bmi :+
        ldx window_size+ACROSS
:       stx length
        rts
.endproc

.macro next_screen_row
        lda target
        adc #COLUMNS
        sta target
        bcc :+
        inc target+1
:
.endmacro

; A row runs from its end. The kernel has a slot for each place in a metatile, the last place first.
.struct Slot
                .byte
        pattern .addr
                .byte 3
        colour  .addr
                .byte 5
.endstruct

.proc kernel_template
        .repeat ::MOST_SIDE
        lda a:0,x
        sta (target),y
        lda a:0,x
        sta (colour_target),y
        dey
        bmi done
        .endrepeat
        .assert * - kernel_template = ::MOST_SIDE * .sizeof(Slot), error
        dec spr_scratch
        ldx spr_scratch
fetch:  lda a:0,x
        tax
again:  jmp 0
done:   rts
.endproc

        .bss
kernel: .res .sizeof(kernel_template)
to_colours:     .res 2                  ; from a table of patterns to its table of colours

        .code
.proc copy_metatiles
fetched = kernel + kernel_template::fetch - kernel_template + 1
again   = kernel + kernel_template::again - kernel_template + 1
        ldx #.sizeof(kernel_template) - 1
:       lda kernel_template,x
        sta kernel,x
        dex
        bpl :-
        sec
        .repeat 2, half
        lda map+ATTRIBUTES+SprPlane::tables+half
        sbc map+PATTERNS+SprPlane::tables+half
        sta to_colours+half
        .endrepeat
        ldx last_place
        clc
        lda slots,x
        adc #<kernel
        sta again
        lda #>kernel
        adc #0
        sta again+1
        lda first_place
        adc length
        sbc #0                          ; less one
        and last_place
        tax
        clc
        lda slots,x
        adc #<(kernel - 1)
        sta copier
        lda #>(kernel - 1)
        adc #0
        sta copier+1

row:    jsr next_places
        .repeat ::MOST_SIDE, place
        .if place = 1 || place = 2
        lda last_place
        cmp #place
        bcc patched
        .endif
        clc
        .repeat 2, half
        lda places+2*place+half
        sta kernel+(::MOST_SIDE-1-place)*.sizeof(Slot)+Slot::pattern+half
        adc to_colours+half
        sta kernel+(::MOST_SIDE-1-place)*.sizeof(Slot)+Slot::colour+half
        .endrepeat
        .endrepeat
patched:
        copy_word fetched, grid
        lda target
        sta colour_target
        lda target+1
        to_colour_ram
        sta colour_target+1
        ldy metatiles
        dey
        sty spr_scratch
        lda (grid),y
        tax
        jsr enter_copier
        clc
        next_screen_row
        dec rows_left
        beq :+
        jmp row
:       rts
.endproc

; Out: Y = the row's last cell.
.proc enter_copier
        lda copier+1
        pha
        lda copier
        pha
        ldy length
        dey
        rts
.endproc

; Copies the lines that have been started, to `target`.
.proc copy_lines
        bit is_column
        bmi column
        ldy length
        lda copiers_low-1,y
        sta copier
        lda copiers_high-1,y
        sta copier+1
row:    jsr next_line
        jsr enter_copier
        clc
        next_screen_row
        dec rows_left
        bne row
        rts

column: jsr next_line
        ldx #0
        ldy #0
        clc
cell:   lda (line),y
        sta (target,x)
        next_screen_row
        iny
        cpy length
        bcc cell
        rts
.endproc

; A row enters this as many cells before its end as it has.
COPY_BYTES = 5
        .repeat COLUMNS
        lda (line),y
        sta (target),y
        dey
        .endrepeat
end_row:
        rts

        .rodata
.macro list_copiers byte_of
        .repeat COLUMNS, less
        .byte byte_of(end_row - (less + 1) * COPY_BYTES - 1)
        .endrepeat
.endmacro

.macro list_row_starts byte_of
        .repeat ROWS, row
        .byte byte_of(row * COLUMNS)
        .endrepeat
.endmacro

copiers_low:            list_copiers .lobyte
copiers_high:           list_copiers .hibyte
row_starts_low:         list_row_starts .lobyte
row_starts_high:        list_row_starts .hibyte
slots:                  .repeat MOST_SIDE, place
                        .byte (MOST_SIDE - 1 - place) * .sizeof(Slot)
                        .endrepeat
.endif
