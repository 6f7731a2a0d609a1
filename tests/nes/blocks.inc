; A bank that owes nothing to sprc. Frame n, up to 64, is a view of n entries with tile 1 at the
; origin. oam.awk knows the two frames after those.
ART_ENTRY_HEIGHT = 8
art_bank:
        .addr art_views, 0
        .byte 0, 0                      ; no flips, and no jumps
art_views:
        .repeat 65, count
        .addr blocks_end - 4 * count
        .endrepeat
        .addr scattered, corners
        .repeat 64
        .byte 0, 0, 1, 0
        .endrepeat
blocks_end:
        .byte 128
scattered:
        .repeat 64, i
        .byte <(i * 37 .mod 255 - 127), <(i * 91 .mod 256 - 128), i, (i & 3) | (i & 12) << 4
        .endrepeat
        .byte 128
corners:
        .byte <-127, <-128, 0, 0, 127, 127, 1, 0, 0, 0, 2, 0, <-1, <-1, 3, 0, 128
art_palettes:
        .res 16, $30
