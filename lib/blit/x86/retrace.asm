; Waits for a vertical retrace to begin. It lasts 305 cycles of an 8088: too few to poll for in C.
%include "layout.inc"

INPUT_STATUS equ 0x3DA
IN_RETRACE   equ 8

    mov dx, INPUT_STATUS
until_it_ends:
    in al, dx
    test al, IN_RETRACE
    jnz until_it_ends
until_it_begins:
    in al, dx
    test al, IN_RETRACE
    jz until_it_begins
    retf
