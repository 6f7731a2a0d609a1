; A bank with views and no pictures, for the tests of time. Frames 0 to 7 are one entry in each
; combination of modes, and the rest are figures of several.
ART_MULTICOLOUR_1 = 0
ART_MULTICOLOUR_2 = 0
ART_BLOCK_COUNT = 0
ART_FRAME_COUNT = 16

.macro entry left, top, modes
        .word (left) & $FFFF, (top) & $FFFF
        .byte 0, 1, modes, 0
.endmacro

art_bank:
        .addr art_views, 0
        .byte 0
art_views:
        .repeat ART_FRAME_COUNT, i
        .addr .ident(.sprintf("art_view_%d", i))
        .endrepeat
        .repeat 8, i
.ident(.sprintf("art_view_%d", i)):
        .byte 1
        entry 0, 0, i
        .endrepeat
        .repeat 8, i
.ident(.sprintf("art_view_%d", 8 + i)):
        .byte i + 1
        .repeat i + 1, part
        entry part * 5 - 12, (part + i) .mod 3 * 10 - 20, (part * 3 + i) & 7
        .endrepeat
        .endrepeat
