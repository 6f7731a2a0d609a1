; What every routine starts with. Names such as SPR_VIEW_LEFT and SprRealSurface.left are those of
; the C headers, from which assemble.cmake makes offsets.inc.
bits 16
%include "offsets.inc"
%include "units.inc"

; Stops the assembly unless %1 holds. It stands beside code that relies on a C value without naming it.
%macro assume 1
    %if !(%1)
        %error the routine needs %1
    %endif
%endmacro

; For fields that string instructions read in turn: each offset must be a word past the one before.
%macro in_order 2-*
    %rep %0 - 1
        assume %1 + 2 == %2
        %rotate 1
    %endrep
%endmacro

; LDS, LES and far calls take an SprAddress as it is.
in_order 0, SprAddress.segment, SprAddress_size

; Every routine that reads a view starts with its box, and then takes both formats as one word.
in_order -2, SPR_VIEW_LEFT, SPR_VIEW_TOP, SPR_VIEW_WIDTH, SPR_VIEW_HEIGHT, SPR_VIEW_FORMAT
in_order SPR_VIEW_FORMAT, SPR_VIEW_COUNT, SPR_VIEW_FIRST
assume SPR_VIEW_CLIPPED == SPR_VIEW_FORMAT + 1

; A view is a paragraph long, so adding its number to a segment finds it.
assume SPR_VIEW_BYTES == 16

; One comparison tells the formats that have no payload.
assume SPR_ID_ABSENT == 0 && SPR_ID_BLANK < SPR_ID_SOLID && SPR_ID_PIECES < SPR_ID_SOLID

; A kernel draws one payload as rows of bytes, so a planar screen can call it for each plane.
; It is far-called with the direction flag clear, and may change every register but ES and SS.
;
;   BP:SI  the payload                  AX  visible columns     DX     the surface's pitch
;   ES:DI  the first visible pixel      CX  visible rows        DS:BX  the bank + 4 * format id
;
; With carry clear, the payload shows whole. With carry set, the stack says what shows:
struc window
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
