; Follows steps.inc.
        .include "start.inc"
        .include "player.inc"

        .code
main:   spr_set spr_patterns, art_bg_tiles
        ldx #<ART_BG_TILE_COUNT
        lda #>CHARACTERS
        jsr spr_load_patterns
        .include "steps.inc"
        finish

load_colours = spr_load_colours

picture:
        shoot
        rts
