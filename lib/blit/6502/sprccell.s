; A map's cells, for C. See spr6502.h.
        .include "spr6502.inc"
.ifdef SPR_CC65
.ifdef SPR_MAPS
        .include "sprcc65.inc"
        .export _spr_cell

        .code
.proc _spr_cell
        jsr spr_c_pop_place
        jsr popax
        jmp spr_cell
.endproc
.endif
.endif
