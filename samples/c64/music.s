; A bass line on the SID's third voice. It stands where a game has its music player.
        .export start_music, play_music

SID_PITCH       = $D40E
SID_CONTROL     = $D412
SID_ENVELOPE    = $D413
SID_VOLUME      = $D418
SAWTOOTH        = $20
GATE            = 1
NOTE_FRAMES     = 8

        .bss
beat:           .res 1                  ; counts frames

        .code
start_music:
        lda #0
        sta beat
        sta SID_ENVELOPE+1
        lda #$09                        ; a sharp attack, and a slow decay
        sta SID_ENVELOPE
        lda #15
        sta SID_VOLUME
        rts

; Call it once in every frame.
play_music:
        lda beat
        inc beat
        tax
        and #NOTE_FRAMES-1
        beq strike
        cmp #NOTE_FRAMES-2
        bne :+
        lda #SAWTOOTH
        sta SID_CONTROL
:       rts
strike: txa
        lsr a
        lsr a
        and #notes_end - notes - 1
        tax
        lda notes,x
        sta SID_PITCH
        lda notes+1,x
        sta SID_PITCH+1
        lda #SAWTOOTH+GATE
        sta SID_CONTROL
        rts

        .rodata
; Pitches for a PAL machine.
F2 = 1487
G2 = 1669
A2 = 1873
C3 = 2228
D3 = 2500
E3 = 2807
notes:  .word A2, A2, E3, A2, C3, A2, E3, D3, F2, F2, C3, F2, G2, G2, D3, C3
notes_end:
