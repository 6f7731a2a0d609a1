; Writes AL to port DX.
%include "layout.inc"

    out dx, al
    retf
