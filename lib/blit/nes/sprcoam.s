; The OAM builder, for C. See sprnes.h.
        .include "sprnes.inc"
.ifdef SPR_CC65
        .include "sprcc65.inc"

        spr_c_alias spr_attributes
        spr_c_alias spr_oam_full
        spr_c_alias spr_oam_zero
        spr_c_alias spr_oam_init
        spr_c_alias spr_oam_begin
        spr_c_alias spr_oam_publish
        .ifdef SPR_NESLIB
        spr_c_alias spr_oam_begin_at
        .else
        spr_c_alias spr_oam_published
        spr_c_alias spr_oam_sent
        .endif

        .code
        spr_c_object_call spr_oam_fixed
        spr_c_object_call spr_oam_add
.endif
