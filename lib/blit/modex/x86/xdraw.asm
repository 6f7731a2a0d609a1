; spr_draw on a Mode X surface. draw.asm jumps here once it has the view and the palette agrees,
; with the bank's key in AX, the view at DS:SI, and ES:DI just past the surface's key.
;
; A Mode X kernel is called as layout.inc says, with ES:DI in no particular plane, but for these:
;
;   AX  visible rows      CX  the first visible column, of which the low two bits matter
;
; With carry clear, the payload's width is on the stack, after the return address.
%define PLANAR
%include "layout.inc"
%include "fromc.inc"
%include "steps.inc"
%include "drawargs.inc"

    not ax                              ; a Mode X bank's pitch
    mov dx, [es:di + SprRealSurface.pitch - 2]
    cmp ax, dx
    jne other_pitch
any_pitch:
    test_edges
other_pitch:
    cmp ax, SPR_MAX_SURFACE
    ja .long_way
    cmp byte [si + SPR_VIEW_FORMAT], SPR_ID_CODE16
    jne any_pitch
.long_way:
    jmp other_key
to_no_payload:
    dec si
    jmp no_payload

%macro call_whole 0
    add bx, ax                          ; clears carry
    pop ax
    call far [bx + SprRealBank.kernels]
    pop ax
    xor ax, ax
    return_to_c
%endmacro

shows_whole:
    sub ax, cx
    push ax
    mov ax, bx
    add_planar_row_offset whole_pitch
    xchg ax, cx
    les di, [es:di]
    add di, bx
    lodsb
    cmp al, SPR_ID_SOLID
    jb to_no_payload
    kernel_offset
    mov bx, [si + SPR_VIEW_COUNT - SPR_VIEW_CLIPPED]
    dec bx
    and bx, cx
    add bx, [si + SPR_VIEW_FIRST - SPR_VIEW_CLIPPED]
    mov si, bx
    load_pointer ds, bx, [BANK]
    find_block call_whole
    multiply whole_pitch

%include "views.inc"
