; Jumps to a compiled sprite, whose RETF then ends the kernel's call.
%include "layout.inc"

    kernel draw
draw:
    push bp
    mov ax, es
    push si
    mov ds, ax
    retf
