; What the assembler shares with the C: sprblit.h, sprbytes.h and sprreal.h have the other half.
bits 16
cpu 8086

NO_FRAME        equ 7
NO_FLIP         equ 8
NO_CLIP         equ 9
WRONG_CODE      equ 10
WRONG_PALETTE   equ 11
WRONG_TARGET    equ 12
NO_SHAPE        equ 13

TARGET_MODEX    equ 2
MAX_SURFACE     equ 16384

ID_ABSENT       equ 0
ID_PIECES       equ 2
ID_SOLID        equ 3
ID_INDEXED      equ 4
ID_CODE16       equ 9
ID_CODE32       equ 10

PAGE_SHIFT      equ 10
RUN_PAIRS       equ 48

struc view
    .left       resw 1
    .top        resw 1
    .width      resw 1
    .height     resw 1
    .format     resb 1
    .clipped    resb 1
    .count      resw 1
    .first      resd 1
endstruc

; SprRealSurface and SprRealBank. Fields come in the order in which a draw call reads them.
struc surface
    .key        resw 1
    .left       resw 1
    .top        resw 1
    .right      resw 1
    .bottom     resw 1
    .pixels     resd 1
    .pitch      resw 1
    .target     resw 1
    .width      resw 1
    .height     resw 1
    .byte_clip  resw 4
    .draw       resd 1
endstruc

struc bank
    .flip_shift resw 1
    .paged      resw 1
    .views      resd 1
    .key        resw 1
    .palette_id resd 1
    .shown_id   resd 1
    .slots      resd 1
    .is_blob    resw 1
    .blob       resw 1
    .frames     resw 1
    .view_slot  resw 1
    .pitch      resw 1
    .target     resw 1
    .clear      resw 1
    .shapes     resw 1
    .kernels:
endstruc

; A kernel draws one payload as rows of bytes, so a planar screen can call it for each plane.
; It is far-called with the direction flag clear, and may change every register but ES and SS.
;
;   BP:SI  the payload                  AX  visible columns     DX     the surface's pitch
;   ES:DI  the first visible pixel      CX  visible rows        DS:BX  the bank + 4 * format id
;
; With carry clear, the payload shows whole. With carry set, the stack holds this:
struc part
    .return     resd 1
    .skip_y     resw 1
    .columns    resw 1
    .skip_x     resw 1
    .height     resw 1
    .width      resw 1
endstruc

; A kernel's first word says where in the rest it is entered. That rest starts at a CS offset
; below 16. Included by a Mode X kernel, it is entered at that one's `planar` instead.
%macro kernel 1
    %ifdef PLANAR
        %define ENTRY planar
    %else
        %define ENTRY %1
    %endif
    dw ENTRY - origin
origin:
%endmacro

; Copies CX bytes, and leaves CX 0.
%macro copy_bytes 0
    shr cx, 1
    rep movsw
    adc cx, cx
    rep movsb
%endmacro
