; 32 objects on eight channels: a swarm of bats, slimes on a ledge, and a parade below.
        .include "start.inc"
        .import pace

VIC_BORDER      = $D020
BLACK           = 0
LEDGE_ROW       = 17

BATS            = 21
SLIMES          = 7
LAP             = 384                   ; x runs from -LAP_START, out of sight at both ends
LAP_START       = 8

        .bss
tick:           .res 1
phases:         .res SPR_OBJECTS

        .code
main:   jsr draw_cave
        ldx #SPR_OBJECTS-1
:       lda start_x_low,x
        sta spr_x_low,x
        lda start_x_high,x
        sta spr_x_high,x
        lda #0
        sta spr_y_high,x
        sta phases,x
        jsr animate
        dex
        bpl :-
        lda #0
        sta tick

step:   jsr pace
        inc tick
        ldx #SPR_OBJECTS-1
object: jsr move
        txa                             ; a quarter of them change frame in each step
        eor tick
        and #3
        bne :+
        jsr animate
:       dex
        bpl object
        jsr spr_commit
        jmp step

; In: X = the object, which is kept.
move:   ldy #0
        lda speeds,x
        bpl :+
        dey
:       clc
        adc spr_x_low,x
        sta spr_x_low,x
        tya
        adc spr_x_high,x
        sta spr_x_high,x
        beq bob
        bmi left
        lda spr_x_low,x
        cmp #<(LAP - LAP_START)
        bcc bob
        sbc #<LAP
        ldy #$FF
        bne wrap
left:   lda spr_x_low,x
        cmp #<-LAP_START
        bcs bob
        adc #<LAP
        ldy #>LAP
wrap:   sta spr_x_low,x
        tya
        sta spr_x_high,x
bob:    lda #0
        cpx #BATS
        bcs :+
        lda spr_x_low,x
        lsr a
        lsr a
        lsr a
        and #7
        tay
        lda wave,y
:       clc
        adc heights,x
        sta spr_y_low,x
        rts

; In: X = the object, which is kept.
animate:
        lda phases,x
        clc
        adc first_frames,x
        sta spr_frame
        lda #0
        sta spr_frame+1
        ldy phases,x
        iny
        tya
        cmp frame_counts,x
        bcc :+
        lda #0
:       sta phases,x
        jmp spr_show

draw_cave:
        lda #BLACK
        sta VIC_BORDER
        spr_set spr_patterns, cave_bg_tiles
        ldx #<CAVE_BG_TILE_COUNT
        lda #>CHARACTERS
        jsr spr_load_patterns
        spr_point cave_cave_bg_colours
        jsr spr_load_colours
        spr_point cave_cave_background
        jsr spr_open_map
        spr_set spr_screen, SCREEN
        spr_set spr_x, 0
        spr_set spr_y, 0
        lda #40
        ldx #25
        jmp spr_copy_window

        .rodata
        .include "cave.inc"
wave:   .byte 0, 1, 2, 3, 3, 2, 1, 0

; Emits one column of the cast.
.macro actor column, first, count, across, down, speed
        .if column = 0
        .byte first
        .elseif column = 1
        .byte count
        .elseif column = 2
        .byte <(across)
        .elseif column = 3
        .byte >(across)
        .elseif column = 4
        .byte SPR_TOP + down
        .else
        .byte <(speed)
        .endif
.endmacro

.macro cast column
        .repeat BATS, i
        actor column, ART_BAT, ART_BAT_FRAMES, (i * i * 23) .mod 360, 9 + i * 9 / 2, (i & 1) * 5 - 2
        .endrepeat
        .repeat SLIMES, i
        actor column, ART_SLIME, ART_SLIME_FRAMES, i * 54, LEDGE_ROW * 8, -1
        .endrepeat
        actor column, ART_HERO, ART_HERO_FRAMES, 150, 200, 2
        actor column, ART_GHOST, ART_GHOST_FRAMES, 60, 204, 2
        actor column, ART_SLIME, ART_SLIME_FRAMES, 230, 200, 2
        actor column, ART_SLIME, ART_SLIME_FRAMES, 270, 200, 2
.endmacro

first_frames:   cast 0
frame_counts:   cast 1
start_x_low:    cast 2
start_x_high:   cast 3
heights:        cast 4
speeds:         cast 5
        .assert * - speeds = SPR_OBJECTS, error
