; Waits for a vertical retrace to begin. It lasts 305 cycles of an 8088: too few to poll for in C.
%include "layout.inc"
%include "ports.inc"

    wait_for_retrace
    retf
