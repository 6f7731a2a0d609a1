; The calls from C for backgrounds that the NES and the C64 share. A machine's own source includes this.
        .include "sprcc65.inc"
        .export _spr_load_patterns

        spr_c_alias spr_open_map
        spr_c_alias spr_load_colours

        .code
        spr_c_object_call spr_open_frame

.proc _spr_load_patterns
        stx tmp2                        ; the address's high byte
        spr_c_pop ptr1                  ; the count
        spr_c_pop spr_patterns
        lda ptr1
        tax
        ora ptr1+1
        beq done
        lda tmp2
        jmp spr_load_patterns
done:   rts
.endproc

; Takes the arguments x, y, columns and rows. Out: spr_x, spr_y; A and tmp1 = columns; X and tmp2 = rows.
.proc take_window
        sta tmp2
        jsr popa
        sta tmp1
        jsr popax
        jsr spr_c_pop_place
        lda tmp1
        ldx tmp2
        rts
.endproc
