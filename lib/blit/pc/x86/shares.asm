; Stores CX bytes at ES:DI: the high bytes of BX, BX + DX, and so on.
%include "layout.inc"

share:
    mov al, bh
    stosb
    add bx, dx
    loop share
    retf
