; Shows the hall, which sprc cuts into a map of metatiles.
        .rodata
        .include "hall.inc"
        .segment "TILES"
        .incbin "hall.bg"

        .code
; Rendering must be off. The backdrop's colour is shared, so load the sprites' palettes first.
draw_hall:
        jsr spr_map_init
        lda #CONTROL & ~CTRL_NMI
        sta spr_control
        spr_point hall_hall_bg_colours
        jsr spr_load_colours
        spr_point hall_hall_background
        jsr spr_open_map
        spr_set spr_x, 0
        spr_set spr_y, 0
        lda #32
        ldx #30
        jmp spr_copy_window
