; Times a save, a draw and a restore at each place in places.inc.
        .include "sprbbc.inc"
        .include "rig.inc"
        .export main

SAVED   = $0A00

.macro time_at across, down
        spr_set spr_x, .loword(across)
        spr_set spr_y, .loword(down)
        jsr time_calls
.endmacro

        .rodata
        .include "art.inc"

        .code
main:   open_mode 4
        spr_set spr_bank, art_bank
        spr_set spr_frame, 0
        sta spr_flip
        order START
        order STOP
        .include "places.inc"
        finish

time_calls:
        spr_set spr_buffer, SAVED
        timed spr_save
        timed spr_draw
        spr_set spr_buffer, SAVED
        timed spr_restore
        rts
