; Baseline: tests each pixel against index 0. Rows, columns, the gap between rows and pixels follow.
%include "baseline.inc"

    read_header
row:
    mov cx, dx
pixel:
    lodsb
    or al, al
    jz clear
    stosb
    loop pixel
    jmp short row_drawn
clear:
    inc di
    loop pixel
row_drawn:
    add di, bx
    dec bp
    jnz row
    retf
data:
