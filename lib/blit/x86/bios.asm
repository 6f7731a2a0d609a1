; Calls the video BIOS with AX.
%include "layout.inc"

    int 0x10
    retf
