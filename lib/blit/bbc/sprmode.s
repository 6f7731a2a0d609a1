; What the colour modes need: each one's settings, and the loop for the format indexed. That has no
; masks: a table gives the one for each byte, at 25 cycles a byte. A game in MODE 4 can leave this out.
        .include "sprblock.inc"

.macro indexed_column offset
        ldy PATCHED,x
        lda keeps,y
        ldy #offset
        and (spr_screen),y
        ora PATCHED,x
        sta (spr_screen),y
.endmacro

.macro indexed_patch
        point_to_data rows
        point_to_data rows+10
.endmacro

.macro next_row
        inx
.endmacro

        .bss
keeps:  .res 256                        ; for each byte, the bits of its pixels that are 0

        .data
.scope indexed
        block_loop indexed_column, indexed_patch, next_row, #CELL_ROWS
.endscope

        .rodata
modes:  .byte 1, 2, 4, 5
settings:
        screen_settings 2, 80
        screen_settings 4, 80
        screen_settings 1, 40
        screen_settings 2, 40
last_bytes:
        .repeat 4, i
        .byte (i+1)*SETTINGS_BYTES-1
        .endrepeat
first_pixels:
        .byte $80, $88, 0, $AA          ; the bits of a byte's leftmost pixel, for each depth

pixel = spr_scratch

        .code
.proc spr_mode
        ldx #3
find:   cmp modes,x
        beq found
        dex
        bpl find
        sec
        rts
found:  ldy last_bytes,x
        ldx #SETTINGS_BYTES-1
copy:   lda settings,y
        sta spr_first_column,x
        dey
        dex
        bpl copy
        spr_set spr_indexed_loop, indexed::enter

        ldy spr_depth
        ldx #0
byte:   lda #0
        sta keeps,x
        lda first_pixels-1,y
test:   sta pixel
        txa
        and pixel
        bne solid
        lda keeps,x
        ora pixel
        sta keeps,x
solid:  lda pixel
        lsr a
        bcc test
        inx
        bne byte
        clc
        rts
.endproc

.ifdef SPR_CC65
        .include "sprcc65.inc"
        .export _spr_mode
_spr_mode:
        jsr spr_mode
        jmp spr_c_no_carry
.endif
