; Follows steps.inc on a cartridge with 32 KB of program, and RAM for its patterns.
        .include "sprnes.inc"
        .include "player.inc"

PPUCTRL   = $2000
PPUMASK   = $2001
PPUSTATUS = $2002
CONTROL   = $80                         ; NMIs are on all along
SHOWN     = $0A                         ; the background, with its left edge

.macro move across, down
        .repeat 2, axis
        clc
        lda spr_x+2*axis
        adc #<((across) * (1 - axis) + (down) * axis)
        sta spr_x+2*axis
        lda spr_x+2*axis+1
        adc #>((across) * (1 - axis) + (down) * axis)
        sta spr_x+2*axis+1
        .endrepeat
.endmacro

; Moves the camera in spr_x, spr_y by 8 pixels so many times, as a game would, right or down or both.
.macro glide count, across, down
        .local next
        lda #count
next:   pha
        move across * 8, down * 8
        .if across
        move 256, 0
        lda #1
        ldx #30 + (SPR_NAMETABLES_DOWN = 2)
        jsr spr_queue_window
        move -256, 0
        .endif
        .if down
        move 0, 240
        lda #32 + (SPR_NAMETABLES_ACROSS = 2)
        ldx #1
        jsr spr_queue_window
        move 0, -240
        .endif
        jsr spr_map_publish
        pla
        sec
        sbc #1
        beq :+
        jmp next
:
.endmacro

        .segment "HEADER"
        .byte "NES", $1A, 2, 0, <FLAGS, >FLAGS

        .segment "VECTORS"
        .addr nmi, reset, reset

        .rodata
ART_WITH_BG = 1
ART_WITHOUT_SHOWN_CELLS = 1
        .include "art.inc"

        .bss
frames: .res 1

        .code
reset:  sei
        cld
        ldx #$FF
        txs
        .repeat 3
:       bit PPUSTATUS
        bpl :-
        .endrepeat
        jsr spr_oam_init
        jsr spr_map_init
        lda #CONTROL
        sta spr_control
        spr_set spr_patterns, art_bg_tiles
        ldx #<ART_BG_TILE_COUNT
        lda #0
        jsr spr_load_patterns
        .include "steps.inc"
        finish

nmi:    pha
        txa
        pha
        jsr spr_oam_send
        jsr spr_map_send
        inc frames
        pla
        tax
        pla
        rti

next_frame:
        lda frames
:       cmp frames
        beq :-
        rts

; Leaves rendering off.
load_colours:
        ldy #0
        sty PPUMASK
        jmp spr_load_colours

; In: spr_x, spr_y = the scroll. Leaves rendering on.
picture:
        jsr spr_map_publish
        jsr next_frame
        lda #SHOWN
        sta PPUMASK
        shoot
        rts
