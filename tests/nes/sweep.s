; Builds page after page, each one cycle earlier against the NMI, which records what it has sent.
        .include "sprnes.inc"
        .include "console.inc"
        .include "rig.inc"

BUILDS  = 1700                          ; more than the cycles of one
LEAD    = 18                            ; in 1,280 cycles: with the NMI's own, most of a frame
stage   = RECORD + 256
pending = RECORD + 257
stopped_at = RECORD + 258

.enum
        BEFORE
        BUILDING
        AFTER
        SETTLED
.endenum

        .rodata
        .include "art.inc"

        .zeropage
delay:  .res 2
frames: .res 1

        .code
main:   jsr spr_oam_init
        spr_set spr_bank, art_bank
        spr_set spr_frame, 0
        spr_set spr_x, 0
        spr_set spr_y, 100
        spr_set delay, BUILDS
        lda #0
        sta spr_flip
        sta frames
        lda #SETTLED
        sta stage
        lda #CTRL_NMI
        sta PPUCTRL
trial:  lda #SETTLED
        sta stage
        lda frames
:       cmp frames
        beq :-
        lda #BEFORE
        sta stage
        lda frames
        pha
        jsr wait
        inc stage
        jsr build
        inc stage
        pla
:       cmp frames
        beq :-
        lda delay
        bne :+
        dec delay+1
:       dec delay
        lda delay+1
        bpl trial
        finish

; Every page differs from the two before it. Every other one of a kind has a slot to hide.
build:  inc spr_x
        jsr spr_oam_begin
        lda #1
        sta spr_frame
        jsr spr_oam_add
        jsr spr_oam_fixed
        lda spr_x
        lsr a
        and #1
        sta spr_frame
        jsr spr_oam_add
        jmp spr_oam_publish

; Takes a fixed time, and `delay` cycles more.
wait:   ldy #LEAD
        ldx #210                        ; the first round is short
:       dex
        bne :-
        dey
        bne :-
        lda delay
        .repeat 8, place
        lsr a
        jsr .ident(.sprintf("spend%d", place))
        .endrepeat
        lda delay+1
        .repeat 3, place
        lsr a
        jsr .ident(.sprintf("spend%d", place + 8))
        .endrepeat
        rts

; Each takes 2^place cycles more if carry is set.
spend0: bcs :+
:       rts
spend1: bcs :+
        bcc :++
:       nop
        nop
:       rts
        .repeat 9, lower
.ident(.sprintf("spend%d", lower + 2)):
        bcs :+
        rts
:       bit delay                       ; with the branch, four cycles
        .repeat (2 << lower) - 2
        nop
        .endrepeat
        rts
        .endrepeat

nmi:    pha
        txa
        pha
        tsx
        lda $104,x
        sta stopped_at
        lda $105,x
        sta stopped_at+1
        lda spr_oam_published
        beq :+                          ; it is being built
        eor spr_oam_sent
:       sta pending
        jsr spr_oam_send
        record_oam
        inc frames
        pla
        tax
        pla
        rti
