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
    load_unit
    xor UNIT_AX, [es:di]
    store_unit
%endrep
UNIT_BYTES equ ($ - chain) / STRIP_UNITS
    next_strip_row bx
odd_column:
    lodsb
    xor al, [es:di]
    stosb
    next_strip_row bx
%if MOVE_BYTES == 4
pair:
    lodsw
    xor ax, [es:di]
    stosw
    jmp [AFTER_PAIR]
%endif
strips:
    draw_strips UNIT_BYTES, MOVE_BYTES, ax
