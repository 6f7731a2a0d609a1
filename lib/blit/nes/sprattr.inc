; The attributes of a piece of a window. sprppu.s includes this code.
;
; A byte of attributes serves four areas, and the PPU can't be read while it draws. So the areas are
; merged into a copy of the attributes in RAM, and whole bytes are written from there.

        .bss
first_byte:     .res 1                  ; the piece's, in spr_attribute_copy
byte_offset:    .res 1
area_mask:      .res 1                  ; the bits of that byte that are being set

        .code
; Out: A = how many groups of 1 << shift cells the piece touches, along one axis.
.macro count_groups first, size, shift
        lda first
        and #(1 << shift) - 1
        clc
        adc size
        adc #(1 << shift) - 1
        .repeat shift
        lsr a
        .endrepeat
.endmacro

; Sets these bits of byte X of the copy to those of A.
.macro merge mask
        eor spr_attribute_copy,x
        and mask
        eor spr_attribute_copy,x
        sta spr_attribute_copy,x
.endmacro

; The same from the line's area Y.
.macro merge_area mask
        sty spr_scratch
        lda (line),y
        tay
        lda in_all_areas,y
        ldy spr_scratch
        merge mask
.endmacro

UPPER_AREAS     = %00001111
LEFT_AREAS      = %00110011

.proc merge_attributes
        lda top
        and #<~3
        asl a                           ; ATTRIBUTE_PITCH to four rows
        sta first_byte
        lda left
        lsr a
        lsr a
        ora first_byte
        ldx nametable
        ora copy_starts,x
        sta first_byte
        sta byte_offset
        lda piece_corner+1
        lsr a
        sta from+ACROSS+1
        lda piece_corner
        ror a
        sta from+ACROSS
        lda window_corner+DOWN+1
        lsr a
        sta from+DOWN+1
        lda window_corner+DOWN
        ror a
        sta from+DOWN
        lda top
        and #2
        tax
        lda row_masks,x
        sta area_mask
        count_groups top, height, ::AREA_SHIFT
        bit is_column
        bmi column
        sta rows_left
        count_groups left, width, ::AREA_SHIFT
        sta length
        jsr start_attributes
row:    jsr next_line
        jsr merge_row
        lda area_mask
        eor #$FF
        sta area_mask
        bmi :+
        clc
        lda byte_offset
        adc #ATTRIBUTE_PITCH
        sta byte_offset
:       dec rows_left
        bne row
        rts

column: sta length
        jsr start_attributes
        jsr next_line
        lda left
        and #2
        tax
        lda column_masks,x
        sta spr_scratch+1
        and area_mask
        sta area_mask
        ldx byte_offset
        ldy #0
area:   merge_area area_mask
        lda area_mask
        eor spr_scratch+1
        sta area_mask
        cmp #UPPER_AREAS + 1
        bcs :+
        txa
        adc #ATTRIBUTE_PITCH
        tax
:       iny
        cpy length
        bcc area
        rts
.endproc

; Merges the line into the upper or the lower halves of bytes, two areas at a time where it can.
.proc merge_row
last_area = spr_scratch + 1
half_mask = places
        ldx length
        dex
        stx last_area
        ldx byte_offset
        ldy #0
        lda left
        and #2
        beq test
        lda #<~LEFT_AREAS
        jsr merge_half
        inx
        iny
        bne test

pair:   iny
        lda (line),y
        asl a
        asl a
        dey
        ora (line),y
        bit area_mask
        bpl :+
        .repeat 4
        asl a
        .endrepeat
:       merge area_mask
        inx
        iny
        iny
test:   cpy last_area
        bcc pair
        bne done
        lda #LEFT_AREAS

merge_half:
        and area_mask
        sta half_mask
        merge_area half_mask
done:   rts
.endproc

.proc write_attributes
        lda spr_control
        and #CTRL_GAME
        sta run_control
        lda #>ATTRIBUTE_TABLE
        set_address_high
        count_groups left, width, 2
        sta length
        count_groups top, height, 2
        sta rows_left
        lda first_byte
        ora #<ATTRIBUTE_TABLE
        sta address
        clc
        lda first_byte
        adc #<spr_attribute_copy
        sta line
        lda #>spr_attribute_copy
        adc #0
        sta line+1
row:    jsr write_run
        clc
        lda address
        adc #ATTRIBUTE_PITCH
        sta address
        clc
        lda line
        adc #ATTRIBUTE_PITCH
        sta line
        bcc :+
        inc line+1
:       dec rows_left
        bne row
        rts
.endproc

        .rodata
in_all_areas:   .byte %00000000, %01010101, %10101010, %11111111
row_masks:      .byte UPPER_AREAS, 0, <~UPPER_AREAS
column_masks:   .byte LEFT_AREAS, 0, <~LEFT_AREAS
copy_starts:    .repeat 4, number
                .byte <((number & 1) * ATTRIBUTE_BYTES + (number >> 1) * ATTRIBUTE_BYTES * SPR_NAMETABLES_ACROSS)
                .endrepeat
