; A bank with views and no pictures, for the tests of time. Frames 0 to 7 are one entry in each
; combination of modes, 8 to 15 are figures of several, 16 has an overlay, and 17 is two entries high.
ART_MULTICOLOUR_1 = 0
ART_MULTICOLOUR_2 = 0
ART_BLOCK_COUNT = 0
ART_FRAME_COUNT = 18

.macro entry left, top, modes, summary
        .word (left) & $FFFF, (top) & $FFFF
        .byte 0, 1, modes, summary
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
        entry 0, 0, i, i
        .endrepeat
        .repeat 8, i
.ident(.sprintf("art_view_%d", 8 + i)):
        .byte i + 1
all_modes .set 0
topmost .set 0
        .repeat i + 1, part
all_modes .set all_modes | (part * 3 + i) & 7
        .if (part + i) .mod 3 < (topmost + i) .mod 3
topmost .set part
        .endif
        .endrepeat
        .repeat i + 1, part
        entry part * 5 - 12, (part + i) .mod 3 * 10 - 20, (part * 3 + i) & 7, (part = 0) * (all_modes + topmost * 8)
        .endrepeat
        .endrepeat
art_view_16:
        .byte 2
        entry 0, 0, 0, $C1
        entry 0, 0, 1, 0
art_view_17:
        .byte 2
        entry 0, 0, 1, $41
        entry 0, 21, 1, 0
