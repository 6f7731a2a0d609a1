; The multiplexer, for C. See sprc64.h.
        .include "sprplan.inc"
.ifdef SPR_CC65
        .include "sprcc65.inc"
        .export _spr_start, _spr_stop, _spr_show, _spr_move, _spr_hide
        .export _spr_set_colour, _spr_set_behind

        spr_c_alias spr_commit
        spr_c_alias spr_dropped
        spr_c_alias spr_frames

        .ifdef SPR_STOCK
        .destructor _spr_stop
        .endif

RAM_AND_IO      = $35
TIMER_A_ON      = $81                   ; in CIA1_MASK

        .bss
old_port:       .res 1                  ; 0 while the KERNAL has the machine

        .code
.proc _spr_start
        sei
        pha
        lda old_port
        bne :+
        lda CPU_PORT
        sta old_port
:       spr_set NMI_VECTOR, ignore
        spr_set IRQ_VECTOR, spr_irq
        lda #RAM_AND_IO
        sta CPU_PORT
        pla
        jsr spr_start
        cli
        rts
ignore: rti
.endproc

.proc _spr_stop
        ldx old_port
        beq done
        sei
        lda #0
        sta old_port
        sta VIC_MASK
        sta VIC_ENABLE
        lda VIC_LATCH
        sta VIC_LATCH
        stx CPU_PORT
        lda #TIMER_A_ON
        sta CIA1_MASK
        cli
done:   rts
.endproc

.proc _spr_show
        jsr spr_c_take_object
        jsr place_object
        bcs :+
        jsr spr_show
:       jmp spr_c_no_carry
.endproc

.proc _spr_move
        sta ptr1
        stx ptr1+1
.endproc                                ; goes on

; In: ptr1 = an SprObject, and a number on cc65's stack.
; Out: X = that number; carry set if the multiplexer has no such object.
.proc place_object
        jsr popa
        tax
        cpx #SPR_OBJECTS
        bcs done
        ldy #SprObject::across
        lda (ptr1),y
        sta spr_x_low,x
        iny
        lda (ptr1),y
        sta spr_x_high,x
        ldy #SprObject::down
        lda (ptr1),y
        sta spr_y_low,x
        iny
        lda (ptr1),y
        sta spr_y_high,x
done:   rts
.endproc

.proc _spr_hide
        tax
        cpx #SPR_OBJECTS
        bcs :+
        jmp spr_hide
:       rts
.endproc

.macro setter routine
        pha
        jsr popa
        tax
        pla
        cpx #SPR_OBJECTS
        bcs :+
        jmp routine
:       rts
.endmacro

_spr_set_colour:
        setter spr_set_colour
_spr_set_behind:
        setter spr_set_behind
.endif
