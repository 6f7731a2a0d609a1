; Frames with no clear pixel.
%include "layout.inc"
%include "rows.inc"

%define SOURCE_SKIP bx
%define ROWS_DONE   retf

    kernel draw
draw:
    find_source 0
    mov bp, cx
    sub bx, ax
    sub dx, ax
    copy_rectangle ax
