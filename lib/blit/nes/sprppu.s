; Copies backgrounds to the nametables: at once, or through a queue that the NMI sends.
;
; The nametables repeat without end across the world, so a window is cut into a piece for each that
; it touches.
        .include "sprnes.inc"
.ifdef SPR_MAPS                         ; so that a game with no maps pays nothing

; How the cartridge lays out its nametables: 1 or 2 each way. This is vertical mirroring.
.ifndef SPR_NAMETABLES_ACROSS
SPR_NAMETABLES_ACROSS = 2
.endif
.ifndef SPR_NAMETABLES_DOWN
SPR_NAMETABLES_DOWN = 1
.endif
.ifndef SPR_NAMETABLES                  ; relocate.sh follows sums of options, but not products
SPR_NAMETABLES = SPR_NAMETABLES_ACROSS * SPR_NAMETABLES_DOWN
.endif
        .assert SPR_NAMETABLES_ACROSS >= 1 && SPR_NAMETABLES_ACROSS <= 2, error, "SPR_NAMETABLES_ACROSS is 1 to 2"
        .assert SPR_NAMETABLES_DOWN >= 1 && SPR_NAMETABLES_DOWN <= 2, error, "SPR_NAMETABLES_DOWN is 1 to 2"
        .assert SPR_NAMETABLES >= 1 && SPR_NAMETABLES <= 4, error, "SPR_NAMETABLES is 1 to 4"

PPUCTRL         = $2000
PPUSTATUS       = $2002
PPUSCROLL       = $2005
PPUADDR         = $2006
PPUDATA         = $2007
CTRL_GAME       = %11111000             ; the bits that spr_control gives
CTRL_DOWN       = %00000100             ; each write moves down a row
NAMETABLES      = $2000
ATTRIBUTE_TABLE = $03C0                 ; within a nametable
PALETTES        = $3F00
COLUMNS         = 32
ROWS            = 30
ATTRIBUTE_PITCH = 8
ATTRIBUTE_BYTES = 64
PATTERN_BYTES   = 16
PALETTE_BYTES   = 16

AREA_SHIFT      = 1
LINE_CELLS      = COLUMNS
COLUMN_CELLS    = ROWS
        .include "sprlines.inc"
        .include "sprqueue.inc"

        .bss
spr_control:            .res 1
spr_attribute_copy:     .res ATTRIBUTE_BYTES * SPR_NAMETABLES
is_queued:      .res 1                  ; bit 7
first_column:   .res 1                  ; the window's, across all of the nametables
columns_left:   .res 1
piece_corner:   .res 2                  ; its column in the map; window_corner has its row
nametable:      .res 1                  ; 0 to 3
left:           .res 1                  ; in that nametable
top:            .res 1
width:          .res 1
height:         .res 1
rows_left:      .res 1
address:        .res 2                  ; in the PPU, of the next run
run_control:    .res 1                  ; PPUCTRL for it

        .code
; Call it before NMIs are on.
.proc spr_map_init
        lda #0
        ldx #ATTRIBUTE_BYTES * SPR_NAMETABLES - 1
:       sta spr_attribute_copy,x
        dex
        cpx #$FF
        bne :-
        jmp init_queue
.endproc

; In: A (high) and Y (low) = an address in the PPU. Keeps the NMI off the PPU, until release_ppu.
.proc seek
        sec
        ror is_busy
        bit PPUSTATUS
        sta PPUADDR
        sty PPUADDR
        lda spr_control
        and #CTRL_GAME
        sta PPUCTRL
        rts
.endproc

; In: A (low) and X (high) = the address of a map's colours, or of the bank's.
.proc spr_load_colours
        sta line
        stx line+1
        lda #>PALETTES
        ldy #<PALETTES
        jsr seek
:       lda (line),y
        sta PPUDATA
        iny
        cpy #PALETTE_BYTES
        bne :-
        lda #0                          ; while it points at a colour, the PPU shows that one
        sta PPUADDR
        sta PPUADDR
.endproc                                ; goes on

.proc release_ppu
        lsr is_busy
        rts
.endproc

; In: spr_patterns; X = how many, where 0 is 256; A = the high byte of their address in the PPU.
.proc spr_load_patterns
        ldy #0
        jsr seek
        copy_word line, spr_patterns
next:   .repeat ::PATTERN_BYTES / 2
        lda (line),y
        sta PPUDATA
        iny
        .endrepeat
        beq page
        tya
        and #PATTERN_BYTES - 1
        bne next
count:  dex
        bne next
        beq release_ppu
page:   inc line+1
        bne count
.endproc

; In, for both: spr_x, spr_y = a pixel of the window's first cell; A = its columns; X = its rows.
.proc spr_copy_window
        sec
        ror is_busy
        bit PPUSTATUS
        lsr is_queued
        jsr write_window
        jmp release_ppu
.endproc

.proc spr_queue_window
        sec
        ror is_queued
.endproc                                ; goes on

.proc write_window
        jsr clip_window
        bcc :+
        rts
:       lda window_corner+ACROSS
        adc map_corner+ACROSS
        sta first_column
        clc
        lda window_corner+DOWN
        adc map_corner+DOWN
        tax
        lda window_corner+DOWN+1
        adc map_corner+DOWN+1
        jsr wrap_row
        sta top
        stx nametable

band:   lda #ROWS
        sec
        sbc top
        cmp window_size+DOWN
        bcc :+
        lda window_size+DOWN
:       sta height
        copy_word piece_corner, window_corner+ACROSS
        lda window_size+ACROSS
        sta columns_left
        lda first_column
        and #COLUMNS - 1
        sta left
        lsr nametable
        lda first_column
        and #COLUMNS * (SPR_NAMETABLES_ACROSS - 1)
        cmp #COLUMNS
        rol nametable

piece:  lda #COLUMNS
        sec
        sbc left
        cmp columns_left
        bcc :+
        lda columns_left
:       sta width
        jsr write_patterns
        jsr merge_attributes
        jsr write_attributes
        sec
        lda columns_left
        sbc width
        beq next_band
        sta columns_left
        clc
        lda piece_corner
        adc width
        sta piece_corner
        bcc :+
        inc piece_corner+1
:       lda #0
        sta left
        lda nametable
        eor #SPR_NAMETABLES_ACROSS - 1
        sta nametable
        bpl piece

next_band:
        lda window_size+DOWN            ; carry is set
        sbc height
        beq done
        sta window_size+DOWN
        clc
        lda window_corner+DOWN
        adc height
        sta window_corner+DOWN
        bcc :+
        inc window_corner+DOWN+1
:       lda #0
        sta top
        lda nametable
        eor #(SPR_NAMETABLES_DOWN - 1) * 2
        sta nametable
        jmp band
done:   rts
.endproc

; In: X (low) and A (high) = a row of the world.
; Out: A = its row in a nametable; X = 2 if that is a lower one, and else 0.
.proc wrap_row
        tay
        txa
        cpy #0
        beq low
high:   clc
        adc #256 .mod (2 * ROWS)
        bcs high                        ; which leaves a 256 to be reduced again
        dey
        bne high
low:    ldx #0
        sec
        sbc #ROWS
        bcc :+
        ldx #(SPR_NAMETABLES_DOWN - 1) * 2
        sbc #ROWS
        bcs low
:       adc #ROWS
        rts
.endproc

; In: A = the high byte of an offset in the piece's nametable.
.macro set_address_high
        sta address+1
        lda nametable
        asl a
        asl a
        ora #>NAMETABLES
        ora address+1
        sta address+1
.endmacro

; Out: zero flag set after the piece's last.
.macro next_nametable_row
        clc
        lda address
        adc #COLUMNS
        sta address
        bcc :+
        inc address+1
:       dec rows_left
.endmacro

.proc write_patterns
        lda top
        .repeat 3
        lsr a
        ror address
        .endrepeat
        set_address_high
        lda address
        and #<-COLUMNS
        ora left
        sta address
        copy_word from+ACROSS, piece_corner
        copy_word from+DOWN, window_corner+DOWN
        lda spr_control
        and #CTRL_GAME
        ldx height
        ldy width
        cpy #1
        clc
        bne :+
        ora #CTRL_DOWN                  ; a single column is one line
        ldx #1
        ldy height
        sec
:       ror is_column
        sta run_control
        stx rows_left
        sty length
        ldx #PATTERNS
        jsr start_lines
        lda is_queued
        ora is_column
        bmi row
        lda last_place
        cmp #1
        beq write_pairs
row:    jsr next_line
        jsr write_run
        next_nametable_row
        bne row
        rts
.endproc

; Rows of 2x2 metatiles, which are the commonest, go straight to the PPU. The loop is unrolled, and
; a row enters it as many metatiles before its end as it has whole ones.
.proc write_pairs
PAIRS = ::COLUMNS / 2
PAIR_CODE_BYTES = 15
lead    = spr_scratch                   ; from `line`, whose last pair is the row's, to the grid
has_half = spr_scratch + 1              ; bit 7: the row ends in the middle of a metatile
        lda run_control
        sta PPUCTRL
        sec
        lda length
        sbc first_place
        lsr a
        ror has_half
        tay
        lda pair_code_bytes,y
        sta lead
        sec
        lda #<(ended - 1)
        sbc lead
        sta expander
        lda #>(ended - 1)
        sbc #0
        sta expander+1
        tya
        eor #$FF
        adc #PAIRS                      ; carry is set
        sec
        sbc first_place
        sta lead

row:    jsr next_places
        lda address+1
        sta PPUADDR
        lda address
        sta PPUADDR
        sec
        lda grid
        sbc lead
        sta line
        lda grid+1
        sbc #0
        sta line+1
        ldy first_place
        beq :+
        dey
        lda (grid),y
        tay
        lda (places+2),y
        sta PPUDATA
:       lda expander+1
        pha
        lda expander
        pha
        rts

        .repeat PAIRS, pair
        ldy #pair
        lda (line),y
        tay
        lda (places),y
        sta PPUDATA
        lda (places+2),y
        sta PPUDATA
        .endrepeat
ended:  bit has_half
        bpl :+
        ldy #PAIRS
        lda (line),y
        tay
        lda (places),y
        sta PPUDATA
:       next_nametable_row
        beq :+
        jmp row
:       rts
.endproc

        .include "sprattr.inc"

        .code
; Writes `length` bytes from `line` to `address`, or queues them.
.proc write_run
        ldy length
        bit is_queued
        bpl :+
        jmp queue_run
:       lda run_control
        sta PPUCTRL
        lda address+1
        sta PPUADDR
        lda address
        sta PPUADDR
        sec
        lda #<(written - 1)
        sbc run_code_bytes-1,y
        tax
        lda #>(written - 1)
        sbc #0
        pha
        txa
        pha
        ldy #0
        rts

        .repeat ::COLUMNS
        lda (line),y
        sta PPUDATA
        iny
        .endrepeat
written:
        rts
.endproc

        .rodata
pair_code_bytes:
                .repeat write_pairs::PAIRS + 1, pairs
                .byte pairs * write_pairs::PAIR_CODE_BYTES
                .endrepeat
.endif
