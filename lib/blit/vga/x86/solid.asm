; Frames with no clear pixel.
%include "layout.inc"
%include "rows.inc"

; AX is the pairs of pixels in a row, and %1 says whether there is one more.
%macro copy_rows 1
%%row:
    mov cx, ax
    rep movsw
    times %1 movsb
    add si, bx
    add di, dx
    dec bp
    jnz %%row
    retf
%endmacro

    kernel draw
draw:
    find_source 0
    mov bp, cx
    sub bx, ax
    sub dx, ax
    shr ax, 1
    jc odd
    copy_rows 0
odd:
    copy_rows 1
