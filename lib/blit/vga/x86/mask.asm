; Rows of keep bytes, then rows of image bytes. BX leads from just past the one to the other.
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
    dec bx
    dec bx
    pop dx
    pop ax
    popf
    push bx
    find_source 2
    call strips
chain:
%rep STRIP_UNITS
    lodsw
    and ax, [es:di]
    or ax, [bx + si]
    stosw
%endrep
UNIT_BYTES equ ($ - chain) / STRIP_UNITS
    next_strip_row [ROW_ENTRY]
odd_column:
    lodsb
    and al, [es:di]
    or al, [bx + si + 1]
    stosb
    next_strip_row [ROW_ENTRY]
strips:
    draw_strips UNIT_BYTES, 2, bx
