; Copies a cut of a shape, for a "386-real" bank. It is far-called with the `cut` on the stack, and
; with the registers that copy_loops takes. It keeps BP and FS.
%define DWORDS
%include "layout.inc"
%include "runs.inc"

%define CUT    bp + 8
%define SOURCE bp - 2

%macro cut_copied 0
    leave
    pop fs
    retf
%endmacro

    push fs
    push bp
    mov bp, sp
    jmp short copy
    copy_loops copy, 0
