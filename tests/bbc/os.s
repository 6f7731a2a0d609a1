; Stands in for the OS. It runs !BOOT from a disc image in ROM, as the catalogue describes it, and
; answers VDU 19, VDU 22 and OSBYTE 19. Anything else hangs, which fails the test.
;
; OSBYTE 19 takes a shot on its first call and on every 32nd after it, and ends the run on the 8th shot.
        .include "rig.inc"

CRTC            = $FE00
ULA_CONTROL     = $FE20
ULA_PALETTE     = $FE21
VIA_FLAGS       = $FE4D
VSYNC_FLAG      = 2

source  = $F0
target  = $F2
frames  = $F4
wanted  = $F5                           ; bytes that the VDU command still needs
command = $F6
mode    = $F7
queue   = $F8                           ; the command's five parameters, the last one first

        .rodata
disc:   .incbin "disc.ssd"
entry = disc+256+8                      ; load address, start address, length, high bits, sector

        .segment "SYSTEM"
reset:  sei
        cld
        ldx #$FF
        txs
        inx
        stx frames
        stx wanted
        stx source
        ldx #7
:       lda disc+8,x
        cmp boot_name,x
        bne hang
        dex
        bpl :-
        lda disc+256+6
        and #$30
        cmp #$20                        ; boot by *RUN
        bne hang
        lda entry+7
        clc
        adc #>disc
        sta source+1
        lda entry
        sta target
        lda entry+1
        sta target+1
        ldx entry+5
        ldy #0
:       lda (source),y
        sta (target),y
        iny
        bne :-
        inc source+1
        inc target+1
        dex
        bne :-
        jmp (entry+2)

hang:   jmp hang

oswrch: pha
        txa
        pha
        tya
        pha
        tsx
        lda $103,x
        jsr vdu
        pla
        tay
        pla
        tax
        pla
        rts

vdu:    ldx wanted
        bne parameter
        sta command
        inx
        cmp #22
        beq :+
        ldx #5
        cmp #19
        bne hang
:       stx wanted
return: rts
parameter:
        sta queue-1,x
        dec wanted
        bne return
        ldx command
        cpx #19
        beq set_colour

        sta mode
        tay
        lda ula_controls,y
        beq hang
        sta ULA_CONTROL
        ldx #13
:       stx CRTC
        lda wide,x
        cpy #4
        bcc :+
        lda narrow,x
:       sta CRTC+1
        dex
        bpl :--
        lda #0                          ; black, and white in the last logical colour
        sta queue+4
        sta queue+3
        jsr set_colour
        lda #15
        sta queue+4
        lda #7
        sta queue+3

; Sets each of the ULA's 16 entries that the logical colour in queue+4 can select.
set_colour:
        ldy mode
        lda queue+4
        ldx entry_bits,y
        cpx #$A0
        bcc one_bit
        bne four_bits
        and #3
        tax
        lda two_bit_entries,x
        bcs :+
one_bit:
        lsr a
        lda #0
        ror a
        bcc :+
four_bits:
        asl a
        asl a
        asl a
        asl a
:       sta queue
        lda queue+3
        eor #7
next:   tax
        and entry_bits,y
        cmp queue
        bne :+
        stx ULA_PALETTE
:       txa
        clc
        adc #$10
        bcc next
        rts

osbyte: cmp #19
        bne *
        lda frames
        and #31
        bne wait
        shoot
        lda frames
        cmp #7*32
        bne wait
        order DONE
        bne *
wait:   inc frames
        lda #VSYNC_FLAG
        sta VIA_FLAGS
:       bit VIA_FLAGS
        beq :-
        rts

boot_name:      .byte "!BOOT  $"
narrow:         .byte 63, 40, 49, $24, 38, 0, 32, 34, 0, 7, $67, 8, $0B, 0
wide:           .byte 127, 80, 98, $28, 38, 0, 32, 34, 0, 7, $67, 8, $06, 0
ula_controls:   .byte 0, $D8, $F4, 0, $88, $C4, 0, 0
entry_bits:     .byte 0, $A0, $F0, 0, $80, $A0
two_bit_entries: .byte $00, $20, $80, $A0

        .segment "CALLS"
        jmp oswrch
        jmp hang                        ; OSWORD
        jmp osbyte
        jmp hang                        ; OSCLI
        .addr hang, reset, hang
