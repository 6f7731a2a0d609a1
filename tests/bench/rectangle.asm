; Baseline: copies BP rows of BX bytes, with AX and DX bytes between the rows. CX says how.
%include "baseline.inc"

%macro rows 1
%%row:
    mov cx, bx
    %1
    add si, ax
    add di, dx
    dec bp
    jnz %%row
    retf
%endmacro

%macro odd_row 0
    rep movsw
    movsb
%endmacro

    jcxz linear
    rows rep movsb                      ; through the latches
linear:
    shr bx, 1
    jc odd
    rows rep movsw
odd:
    rows odd_row
