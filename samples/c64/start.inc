; Takes the machine over from BASIC, puts the art where the VIC sees it, and goes to main.
        .include "sprc64.inc"

CPU_PORT        = $01
RAM_AND_IO      = $35
CIA2_PORT       = $DD00
VIC_MEMORY      = $D018
VIC_SHARED      = $D025
NMI_VECTOR      = $FFFA
IRQ_VECTOR      = $FFFE
SYS             = $9E

VIC_BANK        = $4000
SCREEN          = VIC_BANK
CHARACTERS      = VIC_BANK + $0800
BLOCKS          = VIC_BANK + $1000
        .assert SPR_POINTERS = SCREEN + $3F8, error

        .rodata
        .include "art.inc"

        .segment "LOADADDR"
        .addr basic

        .segment "STARTUP"
basic:  .addr :+
        .word 10
        .byte SYS, "2061", 0
:       .addr 0
        .assert * = 2061, error

        sei
        lda #RAM_AND_IO
        sta CPU_PORT
        spr_set NMI_VECTOR, ignore
        spr_set IRQ_VECTOR, spr_irq
        lda CIA2_PORT
        and #%11111100
        ora #3 - VIC_BANK / $4000
        sta CIA2_PORT
        lda #(SCREEN - VIC_BANK) / 64 + (CHARACTERS - VIC_BANK) / 1024
        sta VIC_MEMORY
        lda #ART_MULTICOLOUR_1
        sta VIC_SHARED
        lda #ART_MULTICOLOUR_2
        sta VIC_SHARED+1

        ldx #0
copy:   .repeat (ART_BLOCK_COUNT + 3) / 4, page
        lda art_blocks+page*256,x
        sta BLOCKS+page*256,x
        .endrepeat
        inx
        beq :+
        jmp copy

:       spr_set spr_bank, art_bank
        lda #0
        sta spr_flip
        lda #(BLOCKS - VIC_BANK) / 64
        jsr spr_start
        cli
        jmp main

ignore: rti
