; Fills CX rows of BX bytes at ES:DI with AL. DX bytes lie between rows.
%include "layout.inc"

    mov ah, al
    mov bp, cx
row:
    mov cx, bx
    shr cx, 1
    rep stosw
    adc cx, cx
    rep stosb
    add di, dx
    dec bp
    jnz row
    retf
