; What Mode X's fills and copies share. A strip is whole bytes of every row of an area.
%include "area.inc"
%include "ports.inc"

; Writes AH to the map mask. Changes AL and DX.
%macro select_planes 0
    mov dx, SEQUENCER
    mov al, MAP_MASK
    out dx, ax
%endmacro

; Writes all planes at once, for BX pixels from column CX: a strip of a byte at each ragged edge,
; and one for the rest. Routine %1 writes BX bytes of the planes in AH, and moves on past them.
%macro each_strip 1
    mov ah, ALL_PLANES
    and cx, 3
    jz %%middle
    add bx, cx
    shl ah, cl
    and ah, ALL_PLANES
    sub bx, 4
    jb %%last
    push bx
    mov bx, 1
    call %1
    pop bx
    mov ah, ALL_PLANES
%%middle:
    push bx
    times 2 shr bx, 1
    jz %%no_middle
    call %1
    mov ah, ALL_PLANES
%%no_middle:
    pop bx
%%last:
    and bx, 3
    jz %%done
    mov cl, bl
    mov al, 1
    shl al, cl
    dec al
    and ah, al
    mov bl, 1
    call %1
%%done:
%endmacro
