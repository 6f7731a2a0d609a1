; The Commodore 64's sprite multiplexer and map copier. See sprc64(3).
;
; Each routine may change A, X, Y and the flags, and needs decimal mode off.
        .include "spr6502.inc"

        spr_need "target_c64", "target", "--target c64"

; To change these, define them alike for every source.
.if .defined(SPR_STOCK) && (.not .defined(SPR_POINTERS))
        SPR_POINTERS = $FBF8            ; where spr_init_vic has its screen
.endif
.ifndef SPR_OBJECTS
SPR_OBJECTS     = 32
.endif
.ifndef SPR_ENTRIES
SPR_ENTRIES     = 48                    ; hardware sprites in one frame
.endif
.ifndef SPR_POINTERS
SPR_POINTERS    = $07F8                 ; the screen's eight sprite pointers
.endif

; sprsort.s exports the values that it was assembled with, so that ld65 can compare them.
        .global spr_built_objects: abs, spr_built_entries: abs, spr_built_pointers: abs
        .assert SPR_OBJECTS = spr_built_objects, lderror, "define SPR_OBJECTS alike for every source"
        .assert SPR_ENTRIES = spr_built_entries, lderror, "define SPR_ENTRIES alike for every source"
        .assert SPR_POINTERS = spr_built_pointers, lderror, "define SPR_POINTERS alike for every source"

; The top-left pixel of the 40 x 25 window, in the VIC's coordinates.
SPR_LEFT        = 24
SPR_TOP         = 50

; Where each object's origin goes: signed words in the VIC's coordinates, indexed by object.
        .global spr_x_low, spr_x_high, spr_y_low, spr_y_high

        .global spr_dropped             ; byte: the objects that the last spr_commit left out
        .global spr_frames              ; byte: counts up below the window's last line

SPR_ART_COLOUR  = $FF                   ; for spr_set_colour: the one that the art has
SPR_SPLITS      = 4                     ; the most in a frame
SPR_SPLIT_LINES = 15                    ; the most that one may take

        .global spr_start, spr_irq, spr_show, spr_hide, spr_sort, spr_commit
        .global spr_set_colour, spr_set_behind
        .global spr_on_frame, spr_add_split, spr_clear_splits
        .global spr_split_routine       ; word, an argument of spr_add_split

        .globalzp spr_screen            ; word, an argument: where a window's first cell goes
        .global spr_copy_characters, spr_copy_colours
