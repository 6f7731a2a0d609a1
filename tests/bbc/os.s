; Stands in for the OS. It runs !BOOT from a disc image in ROM, as the catalogue describes it, and
; answers VDU 22,4 and OSBYTE 19. Anything else hangs, which fails the test.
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
last_vdu = $F5

        .rodata
disc:   .incbin "disc.ssd"
entry = disc+256+8                      ; load address, start address, length, high bits, sector

        .code
reset:  sei
        cld
        ldx #$FF
        txs
        inx
        stx frames
        stx last_vdu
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

oswrch: ldx last_vdu
        sta last_vdu
        cmp #22
        beq return
        cmp #4
        bne hang
        cpx #22
        bne hang
        ldx #13
:       stx CRTC
        lda mode_4,x
        sta CRTC+1
        dex
        bpl :-
        lda #$88
        sta ULA_CONTROL
        lda #$07                        ; entries 0 to 7 are black, and the rest white
        clc
:       sta ULA_PALETTE
        adc #$10
        bpl :-
        lda #$80
:       sta ULA_PALETTE
        adc #$10
        bcc :-
return: rts

osbyte: cmp #19
        bne hang
        lda frames
        and #31
        bne wait
        shoot
        lda frames
        cmp #7*32
        bne wait
        order DONE
        bne hang
wait:   inc frames
        lda #VSYNC_FLAG
        sta VIA_FLAGS
:       bit VIA_FLAGS
        beq :-
        rts

boot_name:      .byte "!BOOT  $"
mode_4:         .byte 63, 40, 49, $24, 38, 0, 32, 34, 0, 7, $67, 8, $0B, 0

        .segment "CALLS"
        jmp oswrch
        jmp hang                        ; OSWORD
        jmp osbyte
        jmp hang                        ; OSCLI
        .addr hang, reset, hang
