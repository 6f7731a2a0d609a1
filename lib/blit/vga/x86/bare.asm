; Spans with no row index, which always show whole.
%include "layout.inc"

    kernel draw
%include "chains.inc"

draw:
    mov bl, [bx + SprRealBank.kernels]
    mov ds, bp
    first_row
