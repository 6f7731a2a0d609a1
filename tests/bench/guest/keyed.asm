; Baseline: tests each pixel against index 0.
%include "loop.inc"

%macro keyed_rows 0
%%row:
    mov cx, dx
%%pixel:
    lodsb
    or al, al
    jz %%clear
    stosb
    loop %%pixel
    jmp short %%row_drawn
%%clear:
    inc di
    loop %%pixel
%%row_drawn:
    add di, bx
    dec bp
    jnz %%row
%endmacro

    baseline keyed_rows
