; Fills an area of a byte a pixel. See area.inc.
; bcc puts it in its code segment, as _spr_real_fill_area.
%include "fromc.inc"
%include "area.inc"

    begin_area
    add di, cx
    call fill_rows
    leave_area

    fill_rows_routine
