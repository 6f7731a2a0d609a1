; Gives the VIC the memory above cc65's stock configuration, which ends at $D000, so that a program
; of any size keeps clear of it. See sprc64.h.
        .include "sprplan.inc"
.ifdef SPR_CC65
.ifdef SPR_STOCK
        .include "sprcc65.inc"

VIC_BANK        = $C000
BLOCKS          = $D000
CHARACTERS      = $F000
SCREEN          = $F800
BLOCK_BYTES     = 64
MOST_BLOCKS     = (CHARACTERS - BLOCKS) / BLOCK_BYTES
ROM_FONT        = $D800                 ; upper and lower case, which cc65 chooses
SPACE           = 32

VIC_MODE        = $D016
VIC_MEMORY      = $D018
CIA2_PORT       = $DD00
BANK_BITS       = %11                   ; in CIA2_PORT, where 0 is VIC_BANK
RAM_AND_FONT    = $31                   ; for CPU_PORT. Writes go to the RAM under the ROM

; With a screen elsewhere the function is absent, so that a call of it does not link.
.if SPR_POINTERS = SCREEN + $3F8
        .export _spr_init_vic
        .destructor restore_vic

        .bss
old_memory:     .res 1                  ; never 0 once it is saved, as bit 0 reads as 1
old_mode:       .res 1
old_bank:       .res 1

        .code
.proc _spr_init_vic
        sta tmp1
        stx tmp2
        spr_c_pop ptr1
        lda tmp1
        cmp #MOST_BLOCKS + 1
        lda tmp2
        sbc #0
        bcc :+
        jmp spr_c_no_carry

:       php
        sei
        spr_set NMI_VECTOR, ignore
        lda CPU_PORT
        pha
        lda #RAM_AND_FONT
        sta CPU_PORT
        spr_set ptr2, BLOCKS
        ldx tmp1
        jsr copy_blocks
        spr_set ptr1, ROM_FONT
        spr_set ptr2, CHARACTERS
        ldx #(SCREEN - CHARACTERS) / BLOCK_BYTES
        jsr copy_blocks
        pla
        sta CPU_PORT
        plp

        lda #SPACE
        ldx #250
:       .repeat 4, quarter
        sta SCREEN-1+250*quarter,x
        .endrepeat
        dex
        bne :-

        lda old_memory
        bne :+
        lda VIC_MEMORY
        sta old_memory
        lda VIC_MODE
        sta old_mode
        lda CIA2_PORT
        and #BANK_BITS
        sta old_bank
:       lda CIA2_PORT
        and #<~BANK_BITS
        sta CIA2_PORT
        lda #(SCREEN - VIC_BANK) / 64 + (CHARACTERS - VIC_BANK) / 1024
        sta VIC_MEMORY
        clc
        jmp spr_c_no_carry
ignore: rti
.endproc

; Copies X blocks from the address in ptr1 to that in ptr2, which starts a page.
.proc copy_blocks
        ldy #0
        txa
        beq done
next:   lda (ptr1),y
        sta (ptr2),y
        iny
        bne :+
        inc ptr1+1
        inc ptr2+1
:       tya
        and #BLOCK_BYTES - 1
        bne next
        dex
        bne next
done:   rts
.endproc

.proc restore_vic
        lda old_memory
        beq done
        sta VIC_MEMORY
        lda old_mode
        sta VIC_MODE
        lda CIA2_PORT
        ora old_bank
        sta CIA2_PORT
done:   rts
.endproc
.endif
.endif
.endif
