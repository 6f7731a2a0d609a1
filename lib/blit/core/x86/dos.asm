; Calls DOS, with DS:SI as its DS:DX. DX comes back set if the call failed.
%include "layout.inc"

    mov dx, si
    int 0x21
    sbb dx, dx
    retf
