; The OAM builder, for C. See sprnes.h. sproam.s includes this, so that an object that has a jump is read
; where it lies. Any other is copied to the assembler's arguments.
        .include "sprcc65.inc"
        .export _spr_oam_fixed, _spr_oam_add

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

.macro from_object operation, offset
        ldy #offset
        operation (ptr1),y
.endmacro

; In: A (low) and X (high) = the address of an object, which stays in ptr1. Out: as find_jump.
; Goes to `other` if the frame or the origin has a high byte.
.macro find_object_jump other, none, late
        sta ptr1
        stx ptr1+1
        from_object lda, SprObject::across + 1
        from_object ora, SprObject::down + 1
        from_object ora, SprObject::frame + 1
        need_zero other
        .repeat 2, half
        from_object lda, SprObject::bank + half
        sta spr_bank+half
        .endrepeat
        from_object lda, SprObject::frame
        sta spr_frame
        from_object lda, SprObject::flip
        find_jump none, late
.endmacro

.macro call_with_copy routine
        lda ptr1
        ldx ptr1+1
        jsr spr_c_take_object
        jsr routine
        jmp spr_c_no_carry
.endmacro

; For such an object of a bank that has no jumps. In: A = its flip.
.proc take_rest
        sta spr_flip
        from_object lda, SprObject::across
        sta spr_x
        from_object lda, SprObject::down
        sta spr_y
        lda #0
        sta spr_x+1
        sta spr_y+1
        sta spr_frame+1
        rts
.endproc

.macro call_with_rest routine
        jsr take_rest
        jsr routine
        jmp spr_c_no_carry
.endmacro

.macro return value
        lda #value
        ldx #0
        rts
.endmacro

.proc _spr_oam_fixed
        find_object_jump other, none, late
found:  from_object lda, SprObject::across
        sta left
        from_object lda, SprObject::down
        tay
        lda left
        ldx spr_attributes
        bne toggle
        ldx spr_oam_offset
        jsr call_jump
        bcs clip
        sta spr_oam_offset
        return 1
other:  call_with_copy spr_oam_fixed
none:   call_with_rest fix_by_view
late:   finish_late found
clip:   lda left
        cpx spr_oam_offset
        beq :+
        jsr copy_view
        return 1
:       jsr clip_plain
        jmp spr_c_no_carry
toggle: stx toggled
        jsr write_toggled
        jmp spr_c_no_carry
.endproc

.proc _spr_oam_add
        find_object_jump other, none, late
found:  queue_jump refused
        from_object lda, SprObject::across
        sta queue::across,x
        from_object lda, SprObject::down
        sta queue::down,x
        ldx spr_attributes
        bne toggle
        lda #1
        rts
other:  call_with_copy spr_oam_add
none:   call_with_rest add_by_view
late:   finish_late found
toggle: ldx queued
        dex
        jsr mark_toggled
        return 1
refused:
        return 0
.endproc
