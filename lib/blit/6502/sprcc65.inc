; What the calls from C share. Under cc65 the last argument is in A (low) and X (high), the others
; are on its stack, and a result of one byte needs 0 in X.
        .importzp ptr1, ptr2, tmp1, tmp2
        .import popa, popax

        .global spr_c_take_object, spr_c_pop_place, spr_c_carry, spr_c_no_carry

; As in spr6502.h.
.struct SprObject
        bank            .addr
        frame           .word
        across          .word
        down            .word
        flip            .byte
        finished        .byte
        animator        .tag SprAnimator
.endstruct

; Defines the C name of a routine that needs no shim, or of a variable.
.macro spr_c_alias name
        .export .ident(.concat("_", .string(name))): absolute = name
.endmacro

; Defines the C function of a routine that takes an object, and sets carry if it fails.
.macro spr_c_object_call name
        .export .ident(.concat("_", .string(name)))
.ident(.concat("_", .string(name))):
        jsr spr_c_take_object
        jsr name
        jmp spr_c_no_carry
.endmacro

; Pops a word from cc65's stack.
.macro spr_c_pop target
        jsr popax
        sta target
        stx target+1
.endmacro
