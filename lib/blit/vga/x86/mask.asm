; Rows of keep bytes, then rows of image bytes. BX leads from just past a unit of the one to the other.
%include "layout.inc"
%include "rows.inc"

    kernel draw
draw:
    pushf
    push ax
    push dx
    mov dx, cx
    jnc .have_size
    mov bx, sp
    mov ax, [ss:bx + 6 + window.width]
    mov dx, [ss:bx + 6 + window.height]
.have_size:
    mul dx
    xchg ax, bx
    times MOVE_BYTES dec bx
    pop dx
    pop ax
    popf
    push bx
    find_source 2
    call strips
chain:
%rep STRIP_UNITS
    load_unit
    and UNIT_AX, [es:di]
    or UNIT_AX, [bx + si]
    store_unit
%endrep
UNIT_BYTES equ ($ - chain) / STRIP_UNITS
    next_strip_row [ROW_ENTRY]
odd_column:
    lodsb
    and al, [es:di]
    or al, [bx + si + MOVE_BYTES - 1]
    stosb
    next_strip_row [ROW_ENTRY]
%if MOVE_BYTES == 4
pair:
    lodsw
    and ax, [es:di]
    or ax, [bx + si + 2]
    stosw
    jmp [AFTER_PAIR]
%endif
strips:
    draw_strips UNIT_BYTES, MOVE_BYTES, bx
