; A knight, a slime and two bats cross a dungeon, each other, and every edge of the screen.
        .include "sprbbc.inc"
        .export main

OSWRCH          = $FFEE
OSBYTE          = $FFF4
VDU_PALETTE     = 19
VDU_MODE        = 22
WAIT_FOR_VSYNC  = 19
CRTC_REGISTER   = $FE00
CRTC_VALUE      = $FE01
CURSOR_START    = 10
CURSOR_OFF      = $20

        .rodata
        .include "art.inc"

.if ART_MODE = 1 .or ART_MODE = 4
STRETCH = 1
.else
STRETCH = 2                             ; a pixel is twice as wide as it is tall
.endif
.if ART_MODE < 4
COLUMNS = 80
.else
COLUMNS = 40
.endif
        .import __PROGRAM_LAST__
        .assert __PROGRAM_LAST__ <= $8000-COLUMNS*256, lderror, "the program reaches the screen"

WIDTH   = 320/STRETCH
HEIGHT  = 256
MARGIN  = 32                            ; how far an actor goes past an edge before it comes round
TILE    = 16
ACTORS  = 4
BITS    = 24*COLUMNS/40                 ; across the widest sprite
BUFFER  = SPR_SAVE_SIZE(BITS, 16)+1
KNIGHT_BUFFER = SPR_SAVE_SIZE(BITS, 32)+SPR_SAVE_SIZE(BITS*2/3, 24)+1   ; with his trimmed sword

; Back to front.
animation:      .byte ART_SLIME_ANIM_HOP, ART_KNIGHT_ANIM_WALK, ART_BAT_ANIM_FLY, ART_BAT_ANIM_FLY
animators:      .repeat ACTORS, i
                .addr animator_space+i*.sizeof(SprAnimator)
                .endrepeat
buffers:        .addr buffer_space, knight_space, buffer_space+BUFFER, buffer_space+2*BUFFER
x_speed:        .word .loword(-1), 2, 1, 2
y_speed:        .word 0, 0, .loword(-1), 1

; Each row's tiles, and what stands at every fourth place: 0 wall, 1 floor, 2 window or banner.
usual_tiles:    .byte 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0
fourth_tiles:   .byte 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 1, 0

        .data
x_place:        .word 250/STRETCH, 20/STRETCH, 60/STRETCH, 12/STRETCH
y_place:        .word 224, 224, 250, 130

        .bss
animator_space: .res ACTORS*.sizeof(SprAnimator)
buffer_space:   .res (ACTORS-1)*BUFFER
knight_space:   .res KNIGHT_BUFFER

        .zeropage
actor:          .res 1                  ; times 2, to index words

; Copies the actor's word from a table. In: X = actor.
.macro fetch target, table
        lda table,x
        sta target
        lda table+1,x
        sta target+1
.endmacro

; Calls a routine with X = each actor, back to front.
.macro each_actor routine
        .local next
        ldx #0
next:   stx actor
        jsr routine
        ldx actor
        inx
        inx
        cpx #2*ACTORS
        bne next
.endmacro

; Adds the speed to the place, which stays from -MARGIN up to size + MARGIN. In: X = actor.
.macro travel place, speed, size
        .local wrap, done
        clc
        lda place,x
        adc speed,x
        sta place,x
        lda place+1,x
        adc speed+1,x
        sta place+1,x
        cmp #$80
        lda place,x
        bcc :+
        cmp #<-MARGIN
        bcs done
        lda #<(size+MARGIN-1)
        ldy #>(size+MARGIN-1)
        jmp wrap
:       cmp #<(size+MARGIN)
        lda place+1,x
        sbc #>(size+MARGIN)
        bcc done
        lda #<-MARGIN
        ldy #>-MARGIN
wrap:   sta place,x
        tya
        sta place+1,x
done:
.endmacro

        .code
.proc main
        lda #VDU_MODE
        jsr OSWRCH
        lda #ART_MODE
        jsr OSWRCH
        jsr spr_mode
        jsr set_colours
        lda #CURSOR_START
        sta CRTC_REGISTER
        lda #CURSOR_OFF
        sta CRTC_VALUE

        spr_set spr_bank, art_bank
        lda #0
        sta spr_flip
        jsr paint_dungeon
        each_actor start

frame:  lda #WAIT_FOR_VSYNC
        jsr OSBYTE
        ldx #2*(ACTORS-1)               ; the front one first, as it saved those behind it
:       stx actor
        fetch spr_buffer, buffers
        jsr spr_restore
        ldx actor
        dex
        dex
        bpl :-
        each_actor show
        jmp frame
.endproc

; VDU 19, logical colour, physical colour, 0, 0, 0
.proc set_colours
        ldx #ART_COLOUR_COUNT-1
next:   lda #VDU_PALETTE
        jsr OSWRCH
        txa
        jsr OSWRCH
        lda art_colours,x
        jsr OSWRCH
        lda #0
        .repeat 3
        jsr OSWRCH
        .endrepeat
        dex
        bpl next
        rts
.endproc

.proc start
        fetch spr_buffer, buffers
        lda #0                          ; an empty buffer, for the first restore
        tay
        sta (spr_buffer),y
        fetch spr_animator, animators
        txa
        lsr a
        tay
        lda animation,y
        ldx #0
        jmp spr_play
.endproc

.proc show
        travel x_place, x_speed, WIDTH
        travel y_place, y_speed, HEIGHT
        fetch spr_x, x_place
        fetch spr_y, y_place
        fetch spr_buffer, buffers
        fetch spr_animator, animators
        jsr spr_tick
        jsr spr_save
        jmp spr_draw
.endproc

.proc paint_dungeon
        spr_set spr_y, 0
        sta spr_frame+1
row:    spr_set spr_x, 0
place:  lda spr_y
        .repeat 4
        lsr a
        .endrepeat
        tax
        ldy usual_tiles,x
        lda spr_x
        and #3*TILE/STRETCH
        cmp #TILE/STRETCH
        bne :+
        ldy fourth_tiles,x
:       tya
        clc
        adc #ART_TILES
        sta spr_frame
        jsr spr_draw
        clc
        lda spr_x
        adc #TILE/STRETCH
        sta spr_x
        bcc :+
        inc spr_x+1
:       cmp #<WIDTH
        lda spr_x+1
        sbc #>WIDTH
        bcc place
        clc
        lda spr_y
        adc #TILE
        sta spr_y
        bcc row
        rts
.endproc
