; Saving and restoring, for C. See sprbbc.h.
        .include "sprbbc.inc"
.ifdef SPR_CC65
        .include "sprcc65.inc"
        .export _spr_save, _spr_restore

        .code
.proc _spr_save
        sta spr_buffer
        stx spr_buffer+1
        jsr popax
        jsr spr_c_take_object
        jsr spr_save
.endproc                                ; goes on

.proc give_end
        lda spr_buffer
        ldx spr_buffer+1
        rts
.endproc

.proc _spr_restore
        sta spr_buffer
        stx spr_buffer+1
        jsr spr_restore
        jmp give_end
.endproc
.endif
