; A surface's `draw` (drawargs.inc) on the CGA or the EGA.
%define PLANAR
%define PACKED
%include "packed.inc"
%include "fromc.inc"
%include "steps.inc"
%include "drawargs.inc"

; BX = the offset of pixel BX of row CX.
%unmacro add_planar_row_offset 1
%macro add_planar_row_offset 1
    to_bytes bx
    %ifdef CGA
        shr cx, 1
        jnc %%even
        add bh, ODD_ROWS >> 8
    %%even:
        shl cx, 1
    %endif
    times 3 shl cx, 1
    add bx, cx
    times 2 shl cx, 1
    add bx, cx
%endmacro

; AX = the left edge of the view at DS:SI, moved back to where it has a phase. Moves SI past it.
%macro snapped_left 0
    cmp byte [si + SPR_VIEW_FORMAT], SPR_ID_SOLID
    jae %%has_phases
    add si, SPR_VIEW_FORMAT
    jmp .no_payload
%%has_phases:
    mov cx, [si + SPR_VIEW_COUNT]
    mov dx, -1
    jmp short %%test
%%coarser:
    shl dx, 1
    shl cl, 1
%%test:
    cmp cl, IN_BYTE
    jbe %%coarser
    lodsw
    add ax, [X]
    and ax, dx
%endmacro

; SI = which of SI phases starts at column BX.
%macro phase_of_column 0
    and bx, IN_BYTE
    jmp short %%test
%%coarser:
    shr bx, 1
    shl si, 1
%%test:
    cmp si, IN_BYTE
    jbe %%coarser
    mov si, bx
%endmacro

; The pitch never varies.
%unmacro multiply 1
%macro multiply 1
%endmacro

%include "views.inc"
