; As fill.asm, in the planes whose bits are set in AH.
%include "ports.inc"
bits 16

    push ax
    push dx
    mov dx, SEQUENCER
    mov al, MAP_MASK
    out dx, ax
    pop dx
    pop ax
%include "fill.asm"
