; Fills an area of Mode X. See area.inc.
; bcc puts it in its code segment, as _spr_real_xfill.
%include "fromc.inc"
%include "strips.inc"

    begin_area
    mov ax, cx
    times 2 shr ax, 1
    add di, ax
    each_strip fill_strip
    leave_area

fill_strip:
    select_planes
    lea ax, [di + bx]
    push ax
    call fill_rows
    pop di
    ret

    fill_rows_routine
