; A knight, bats and slimes cross a castle hall. See README.md.
        .include "sprnes.inc"
        .include "console.inc"

MARGIN  = 32                            ; how far past an edge an actor goes before it comes round
CONTROL = CTRL_NMI | CTRL_HIGH_TILES | CTRL_TALL * (ART_ENTRY_HEIGHT = 16)

.struct Motion
        place   .word
        speed   .word
        limit   .word
.endstruct

.struct Actor
        animator        .tag SprAnimator
        across          .tag Motion
        down            .tag Motion
        animation       .byte
.endstruct

.macro actor animation, across, across_speed, down, down_speed
        .res .sizeof(SprAnimator)
        .word across, across_speed & $FFFF, 256 + 2 * MARGIN
        .word down, down_speed & $FFFF, 240 + 2 * MARGIN
        .byte animation
.endmacro

        .segment "SPRITES"
        .incbin "art.chr"

        .rodata
        .include "art.inc"

; Places count from MARGIN before the screen. The first actor keeps the front slots.
cast:   actor ART_KNIGHT_ANIM_WALK, 40, 1, 224, 0
        actor ART_SLIME_ANIM_HOP, 250, -1, 224, 0
        actor ART_SLIME_ANIM_HOP, 200, -1, 128, 0
        actor ART_SLIME_RED_ANIM_HOP, 224, -1, 128, 0
        actor ART_BAT_ANIM_FLY, 100, 2, 80, 0
        actor ART_BAT_ANIM_FLY, 300, -2, 164, 0
        actor ART_BAT_ANIM_FLY, 120, 1, 20, 1
CAST_BYTES = * - cast

        .bss
actors: .res CAST_BYTES

        .zeropage
current:        .res 1                  ; an offset in actors

        .code
main:   ppu_seek SPRITE_PALETTES
        ppu_copy art_palettes, 16
        jsr draw_hall
        jsr spr_oam_init
        jsr start_actors
        lda #CONTROL
        sta PPUCTRL

frame:  jsr spr_oam_begin               ; waits for the NMI, which sets the pace
        ldx #0
:       jsr select_actor
        jsr spr_tick
        jsr move_actor
        jsr show_actor
        jsr next_actor
        bne :-
        jsr spr_oam_publish
        jmp frame

nmi:    pha
        jsr spr_oam_send
        lda #0
        sta PPUSCROLL
        sta PPUSCROLL
        lda #CONTROL
        sta PPUCTRL
        lda #MASK_SPRITES | MASK_BACKGROUND     ; the hidden left edge lets actors slide out
        sta PPUMASK
        pla
        rti

start_actors:
        spr_set spr_bank, art_bank
        ldx #CAST_BYTES
:       lda cast-1,x
        sta actors-1,x
        dex
        bne :-
:       jsr select_actor
        lda actors+Actor::animation,x
        ldx #0
        jsr spr_play
        jsr next_actor
        bne :-
        rts

; In: X = an offset in actors, which is kept.
select_actor:
        stx current
        txa
        clc
        adc #<actors
        sta spr_animator
        lda #>actors
        adc #0
        sta spr_animator+1
        rts

; Out: X = the next offset; zero flag set after the last.
next_actor:
        lda current
        clc
        adc #.sizeof(Actor)
        tax
        cpx #CAST_BYTES
        rts

.macro move axis, target
        lda current
        clc
        adc #Actor::axis
        tax
        jsr advance
        sec
        lda actors+Motion::place,x
        sbc #MARGIN
        sta target
        lda actors+Motion::place+1,x
        sbc #0
        sta target+1
.endmacro

; Out: spr_x, spr_y.
move_actor:
        move across, spr_x
        move down, spr_y
        rts

.macro add_to_place field
        clc
        .repeat 2, half
        lda actors+Motion::place+half,x
        adc actors+Motion::field+half,x
        sta actors+Motion::place+half,x
        .endrepeat
.endmacro

; In: X = the offset of a Motion in actors. Its place stays from 0 up to its limit.
advance:
        add_to_place speed
        bmi @back
        sec
        .repeat 2, half
        lda actors+Motion::place+half,x
        sbc actors+Motion::limit+half,x
        sta actors+Motion::place+half,x
        .endrepeat
        bpl @done
@back:  add_to_place limit
@done:  rts

show_actor:
        ldx current
        lda actors+Actor::across+Motion::speed+1,x
        and #SPR_FLIP_X                 ; set in a negative speed: the art faces right
        sta spr_flip
        txa
        bne :+
        jmp spr_oam_fixed
:       jmp spr_oam_add

        .include "hall.s"
