; Mode X: combs with no clear pixel.
%define PLANAR
%include "solid.asm"
%include "combs.inc"

; A comb's width is a quarter of the pushed width, which counts down.
%macro whole_comb 0
    lodsw
    mov bp, sp
    mov ax, [bp + COMB_PUSHED + WHOLE_WIDTH]
    dec word [bp + COMB_PUSHED + WHOLE_WIDTH]
    add ax, 3
    call copy_comb
%endmacro

%macro comb_copied 0
    pop dx
    ret
%endmacro

%undef SOURCE_SKIP
%define ROWS_DONE comb_copied

; Copies CX rows of a quarter of AX pixels.
copy_comb:
    mov bp, cx
    push dx
    times 2 shr ax, 1
    sub dx, ax
    copy_rectangle ax

cut:
    draw_combs 0, 0
to_cut:
    jmp cut
planar:
    jc to_cut
    begin_whole
    mov bp, sp
    mov ax, [bp + WHOLE_WIDTH]
    each_comb whole_comb
    retf
