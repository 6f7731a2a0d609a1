; Maps on any 6502: their tables, and the calls that the NES and the C64 share. See spr6502(3).
; spr6502.inc includes this.

        .global spr_cell

; On a machine that has background tiles:
        .global spr_open_map, spr_open_frame, spr_copy_window, spr_load_colours, spr_load_patterns
        .globalzp spr_patterns          ; word, an argument: the address of the first pattern

.struct SprLayer
        columns         .word
        rows            .word
        cells           .addr
        row_starts      .addr
        cell_bytes      .byte
        flags           .byte
        properties      .word
.endstruct

; A byte for each 8x8 cell or area of a background, as a grid of bytes or of metatiles.
.struct SprPlane
        grid            .addr
        pitch           .word
        tables          .addr           ; 0 if the grid has the bytes themselves
        table_bytes     .word
        shift           .byte           ; a metatile has 1 << shift bytes to a side
.endstruct

; A frame's background has this head, and then its two planes. A map's has 0 columns here.
.struct SprFrameBackground
        left            .byte
        top             .byte
        columns         .byte
        rows            .byte
.endstruct

; What follows that head in a map's.
.struct SprBackground
        columns         .word
        rows            .word
        patterns        .tag SprPlane
        attributes      .tag SprPlane
.endstruct

; Puts an address in A (low) and X (high).
.macro spr_point address
        lda #<(address)
        ldx #>(address)
.endmacro
