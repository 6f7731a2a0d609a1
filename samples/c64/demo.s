; 32 objects on eight channels, which all move in every frame: a swarm of bats, slimes on a ledge, and a
; parade below. A raster split darkens the cave under the ledge, and a tune plays.
        .include "start.inc"
        .import start_music, play_music

VIC_BORDER      = $D020
VIC_BACKGROUND  = $D021
BLACK           = 0
CYAN            = 3
BLUE            = 6
DARK_GREY       = 11
LEDGE_ROW       = 17
SPLIT_LINE      = SPR_TOP + LEDGE_ROW * 8 + 7   ; just above the ledge's last

BATS            = 21
SLIMES          = 7
GHOST           = BATS + SLIMES + 1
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
        lda heights,x
        sta spr_y_low,x
        lda #0
        sta spr_y_high,x
        sta phases,x
        jsr animate
        dex
        bpl :-
        lda #0
        sta tick

        ldx #BATS+SLIMES-1              ; every other slime on the ledge has a colour of its own
:       lda #CYAN
        jsr spr_set_colour
        dex
        dex
        cpx #BATS
        bcs :-
        ldx #GHOST                      ; it passes behind the vines
        lda #1
        jsr spr_set_behind

        spr_set spr_split_routine, darken
        lda #SPLIT_LINE
        ldx #2
        jsr spr_add_split
        jsr start_music
        spr_point between_frames
        jsr spr_on_frame

step:   inc tick
        jsr move
        lda tick                        ; an eighth of them change frame in each step
        and #7
:       tax
        jsr animate
        txa
        clc
        adc #8
        cmp #SPR_OBJECTS
        bcc :-
        jsr spr_commit                  ; waits for the last plan to show, which sets the pace
        jmp step

darken: ldx #9                          ; the change comes in the side border, out of sight
:       dex
        bne :-
        lda #DARK_GREY
        sta VIC_BACKGROUND
        rts

between_frames:
        lda #BLUE
        sta VIC_BACKGROUND
        jmp play_music

move:   ldx #SPR_OBJECTS-1
object: clc
        lda spr_x_low,x
        adc speeds_low,x
        sta spr_x_low,x
        lda spr_x_high,x
        adc speeds_high,x
        sta spr_x_high,x
        bne far
moved:  dex
        bpl object

        ldx #BATS-1
        clc
:       ldy spr_x_low,x
        lda wave,y
        adc heights,x
        sta spr_y_low,x
        dex
        bpl :-
        rts

far:    bmi left
        lda spr_x_low,x
        cmp #<(LAP - LAP_START)
        bcc moved
        sbc #<LAP
        ldy #$FF
        bne wrap
left:   lda spr_x_low,x
        cmp #<-LAP_START
        bcs moved
        adc #<LAP
        ldy #>LAP
wrap:   sta spr_x_low,x
        tya
        sta spr_x_high,x
        jmp moved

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
wave:   .repeat 256, across             ; up and down by 3 lines in every 64 pixels
        .byte (across / 8 & 3) ^ ((across / 32 & 1) * 3)
        .endrepeat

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
        .elseif column = 5
        .byte <(speed)
        .else
        .byte >(speed)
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
        actor column, ART_SLIME_GOLD, ART_SLIME_GOLD_FRAMES, 270, 200, 2
.endmacro

first_frames:   cast 0
frame_counts:   cast 1
start_x_low:    cast 2
start_x_high:   cast 3
heights:        cast 4
speeds_low:     cast 5
speeds_high:    cast 6
        .assert * - speeds_high = SPR_OBJECTS, error
