; Sets the DAC from entry AL on, to the CX 8-bit components at DS:SI.
%include "layout.inc"
%include "ports.inc"

    mov dx, DAC_WRITE_INDEX
    out dx, al
    inc dx
component:
    lodsb
    shr al, 1
    shr al, 1
    out dx, al
    loop component
    retf
