; Stands in for both ROMs: sets the machine up as the KERNAL does, loads program.prg and runs it.
LOAD_ADDRESS    = $0801
ENTRY           = 2061
ROM_SIZE        = $2000

        .org $A000
basic:  .incbin "padded.prg", 2, ROM_SIZE

        .org $E000
kernal: .incbin "padded.prg", 2 + ROM_SIZE, ROM_SIZE - $800
reset:  sei
        cld
        ldx #$FF
        txs
        lda #$37
        sta 1
        lda #$2F
        sta 0
        lda #3
        sta $DD00
        sta $DD02
        lda #0
        ldx #$2E
:       sta $D000,x
        dex
        bpl :-
        lda #$1B
        sta $D011
        lda #8
        sta $D016

        ldx #0
copy:   .repeat ROM_SIZE / 256, page
        lda basic+page*256,x
        sta LOAD_ADDRESS+page*256,x
        .endrepeat
        .repeat (reset - kernal) / 256, page
        lda kernal+page*256,x
        sta LOAD_ADDRESS+ROM_SIZE+page*256,x
        .endrepeat
        inx
        beq :+
        jmp copy
:       jmp ENTRY

        .res $FFFA - *
        .addr reset, reset, reset
