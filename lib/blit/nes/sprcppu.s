; The map copier, for C. See sprnes.h.
        .include "sprnes.inc"
.ifdef SPR_CC65
.ifdef SPR_MAPS
        .include "sprcback.inc"
        .export _spr_copy_window, _spr_queue_window, _spr_map_publish

        spr_c_alias spr_control
        spr_c_alias spr_map_published
        spr_c_alias spr_attribute_copy
        spr_c_alias spr_map_init

        .code
.proc _spr_copy_window
        jsr take_window
        jmp spr_copy_window
.endproc

.proc _spr_queue_window
        jsr take_window
        jmp spr_queue_window
.endproc

.proc _spr_map_publish
        jsr spr_c_pop_place
        jmp spr_map_publish
.endproc
.endif
.endif
