; Copies CX rows of BX bytes from DS:SI to ES:DI, with AX and DX bytes between their rows.
%include "layout.inc"

    mov bp, cx
row:
    mov cx, bx
    copy_bytes
    add si, ax
    add di, dx
    dec bp
    jnz row
    retf
