; Rows to XOR with the surface.
%include "layout.inc"
%include "rows.inc"

    kernel draw
draw:
    push ax                             ; no parameter
    find_source 2
    call strips
chain:
%rep STRIP_UNITS
    lodsw
    xor ax, [es:di]
    stosw
%endrep
UNIT_BYTES equ ($ - chain) / STRIP_UNITS
    next_strip_row bx
odd_column:
    lodsb
    xor al, [es:di]
    stosb
    next_strip_row bx
strips:
    draw_strips UNIT_BYTES, 2, ax
