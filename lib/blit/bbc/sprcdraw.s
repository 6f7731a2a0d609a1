; Drawing, for C. See sprbbc.h.
        .include "sprbbc.inc"
.ifdef SPR_CC65
        .include "sprcc65.inc"

        spr_c_alias spr_first_column
        spr_c_alias spr_last_column
        spr_c_alias spr_first_row
        spr_c_alias spr_last_row
        spr_c_alias spr_screen_page

        .code
        spr_c_object_call spr_draw
        spr_c_object_call spr_xor
        spr_c_object_call spr_or
.endif
