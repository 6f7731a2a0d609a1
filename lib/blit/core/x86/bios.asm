; Calls the video BIOS. Its BX comes back in DX.
%include "layout.inc"

    int 0x10
    mov dx, bx
    retf
