; Follows steps.inc, with the bank in art.inc and the patterns in art.chr.
        .include "sprnes.inc"
        .include "console.inc"
        .include "rig.inc"

BACKDROP = $2D                          ; a grey that no art uses
refusals = RECORD + 256

; The steps are calls, each followed by its arguments.
.struct Object
        frame   .word
        across  .word
        down    .word
        flip    .byte
        toggled .byte
.endstruct

.macro object routine, frame, across, down, flip, toggled
        jsr routine
        .word frame, (across) & $FFFF, (down) & $FFFF
        .byte flip, toggled
.endmacro

        .rodata
        .include "art.inc"
        .segment "SPRITES"
        .incbin "art.chr"

        .zeropage
arguments:      .res 2
frames:         .res 1

        .code
main:   ppu_seek SPRITE_PALETTES
        ppu_copy art_palettes, 16
        lda #BACKDROP
        jsr set_backdrop
        jsr spr_oam_init
        spr_set spr_bank, art_bank
        lda #0
        sta refusals
        lda #CTRL_NMI | CTRL_TALL * (ART_ENTRY_HEIGHT = 16)
        sta PPUCTRL
        .include "steps.inc"
        finish

nmi:    pha
        jsr spr_oam_send
        inc frames
        pla
        rti

set_backdrop:
        tax
        ppu_seek TILE_PALETTES
        stx PPUDATA
        ppu_seek 0
        rts

; Returns just after an NMI, with most of a frame to spare.
next_frame:
        lda frames
:       cmp frames
        beq :-
        rts

picture:
        lda #MASK_SPRITES | MASK_LEFT_EDGE
        sta PPUMASK
        jsr next_frame
        shoot
        rts

record: jsr next_frame
        record_oam
        lda #0
        sta refusals
        rts

.macro take_object
        pla
        sta arguments
        clc
        adc #.sizeof(Object)
        tax
        pla
        sta arguments+1
        adc #0
        pha
        txa
        pha
        jsr load_object
.endmacro

.macro take field, target, size
        .repeat size, at
        ldy #Object::field + 1 + at
        lda (arguments),y
        sta target+at
        .endrepeat
.endmacro

load_object:
        take frame, spr_frame, 2
        take across, spr_x, 2
        take down, spr_y, 2
        take flip, spr_flip, 1
        take toggled, spr_attributes, 1
        rts

choose: take_object
        rts
.ifdef SPR_CC65
        .include "sprcc65.inc"
        .import _spr_oam_fixed, _spr_oam_add

        .bss
c_object:       .tag SprObject

        .code
; Moves the arguments to c_object, and spoils them, so that the call must read its own.
to_c_object:
        .repeat 2, half
        lda #<(art_bank >> (8 * half))
        sta c_object+SprObject::bank+half
        lda spr_frame+half
        sta c_object+SprObject::frame+half
        lda spr_x+half
        sta c_object+SprObject::across+half
        lda spr_y+half
        sta c_object+SprObject::down+half
        .endrepeat
        lda spr_flip
        sta c_object+SprObject::flip
        .repeat 9, at
        inc spr_bank+at
        .endrepeat
        rts

.macro call routine
        jsr to_c_object
        spr_point c_object
        jsr .ident(.concat("_", .string(routine)))
        eor #1
        lsr a
.endmacro
.else
.macro call routine
        jsr routine
.endmacro
.endif

fixed:  take_object
        call spr_oam_fixed
        jmp count_refusal
add:    take_object
        call spr_oam_add
count_refusal:
        bcc :+
        inc refusals
:       rts
