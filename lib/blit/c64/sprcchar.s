; The map copier, for C. See sprc64.h.
        .include "sprc64.inc"
.ifdef SPR_CC65
.ifdef SPR_MAPS
        .include "sprcback.inc"
        .export _spr_copy_window, _spr_copy_characters, _spr_copy_colours

        .code
.proc _spr_copy_window
        jsr take_screen_window
        jmp spr_copy_window
.endproc

.proc _spr_copy_characters
        jsr take_screen_window
        jmp spr_copy_characters
.endproc

.proc _spr_copy_colours
        jsr take_screen_window
        jmp spr_copy_colours
.endproc

.proc take_screen_window
        jsr take_window
        spr_c_pop spr_screen
        lda tmp1
        ldx tmp2
        rts
.endproc
.endif
.endif
