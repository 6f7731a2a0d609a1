; Jumps to a Mode X compiled sprite, whose RETF then ends the kernel's call.
%include "layout.inc"
%include "ports.inc"

    kernel draw
draw:
    index_map_mask
    mask_of_column
    push bp
    mov bx, es
    push si
    mov ds, bx
    retf
