; The calls of cc65_calls.c as a game in assembler makes them. It has one bank, so spr_bank stays set.
; Each time includes copying the other arguments from the object, and the results to their places.
        .if .defined(__NES__)
        .include "sprnes.inc"
        .elseif .defined(__C64__)
        .include "sprc64.inc"
        .else
        .include "sprbbc.inc"
        .endif
        .include "sprcc65.inc"
        .include "orders.inc"
        .include "constants.inc"
        .autoimport +
        .export _time_assembler

.macro copy source, target, bytes
        .repeat bytes, at
        lda source+at
        sta target+at
        .endrepeat
.endmacro

.macro take_frame object
        copy object+SprObject::frame, spr_frame, 2
        copy object+SprObject::flip, spr_flip, 1
.endmacro

.macro take object
        take_frame object
        copy object+SprObject::across, spr_x, 4
.endmacro

; Stops the last call's clock, and starts the next one's.
.macro lap
        order STOP
        order START
.endmacro

.macro find routine, object, name
        take object
        spr_point name
        jsr routine
.endmacro

.macro move_knight
        copy _knight+SprObject::across, spr_x_low, 1
        copy _knight+SprObject::across+1, spr_x_high, 1
        copy _knight+SprObject::down, spr_y_low, 1
        copy _knight+SprObject::down+1, spr_y_high, 1
.endmacro

_time_assembler:
        order START
        .if .defined(__NES__)
        take _knight
        jsr spr_oam_fixed
        lap
        take _knight
        jsr spr_oam_add
        lap
        spr_set spr_animator, _knight+SprObject::animator
        spr_point ART_KNIGHT_ANIM_WALK
        jsr spr_play
        copy spr_frame, _knight+SprObject::frame, 2
        lap
        spr_set spr_animator, _knight+SprObject::animator
        jsr spr_tick
        copy spr_frame, _knight+SprObject::frame, 2
        lap
        find spr_find_box, _knight, ART_BOX_BLADE
        spr_point _blade
        jsr spr_keep_box
        lap
        find spr_find_point, _knight, ART_POINT_TIP
        copy spr_left, _tip, 4
        lap
        spr_set spr_other_box, _body
        spr_point _blade
        jsr spr_overlap_boxes
        bcc *
        lap
        spr_set spr_other_box, _distant
        spr_point _blade
        jsr spr_overlap_boxes
        bcs *
        lap
        find spr_find_box, _knight, ART_BOX_BLADE
        spr_point _blade
        jsr spr_keep_box
        find spr_find_box, _slime, ART_BOX_BODY
        spr_point _blade
        jsr spr_overlap
        bcc *

        .elseif .defined(__C64__)
        move_knight
        take_frame _knight
        ldx #0
        jsr spr_show
        lap
        move_knight

        .else
        take _knight
        spr_set spr_buffer, _under
        jsr spr_save
        lap
        take _knight
        jsr spr_draw
        lap
        spr_set spr_buffer, _under
        jsr spr_restore
        .endif
        order STOP
        rts
