; A surface's `draw` (drawargs.inc) where a pixel is a byte. Its entries are SPR_ENTRY_STEP apart, in the
; order that sprreal.h gives.
%include "layout.inc"
%include "fromc.inc"
%include "ports.inc"
%include "steps.inc"
%include "drawargs.inc"
%include "whole.inc"

%macro draw_code 0
    %ifdef PLANAR
        index_map_mask
        mask_of_column
    %endif
    jump_to_sprite
%endmacro

; For test_edges, with ES:DI at the right edge. They leave it at the pixels' address.
in_order SprRealSurface.right, SprRealSurface.bottom, SprRealSurface.pixels
%macro any_edge 3
    %ifidn %2, ja
        scasw
    %else
        cmp ax, [SURFACE_FIELD - SprRealSurface.right + SprRealSurface.%1]
    %endif
    %2 %3
%endmacro

; The same where the left and top edges are 0.
%macro plain_edge 3
    %ifidn %2, ja
        any_edge %1, %2, %3
    %else
        js %3
    %endif
%endmacro

; %1 is as for pixel_offset, and %3 for test_edges. %2 is set for a plain surface.
%macro draw_whole 3
    test_edges [X], [Y], %3, %%past_left, %%past_top, %%past_right, %%past_bottom
    pixel_offset %1
    read_format
    cmp al, SPR_ID_CODE16
    jne %%not_code
    %ifdef PLANAR
        take_address 0, 0
    %else
        take_address 0, %2
    %endif
    take_slot
    %ifdef FAR_CALL
        lds bx, [BANK]
        find_block draw_code
    %else
        %ifnidn %1, usual
            mov bx, [BANK]
            mov dx, [bx + SprRealBank.blob]
        %endif
        find_near dx, draw_code, {mov bx, [BANK]}
    %endif
%%past_left:
    jmp one_view.have_left
%%past_top:
    mov bx, cx
    jmp one_view.have_top
%%past_bottom:
    times 2 dec si
%%past_right:
    times 2 dec si
    xchg bx, cx
    jmp one_view.have_corner
%%not_code:
%endmacro

%macro entry 1
    assume $ - $$ == %1 * SPR_ENTRY_STEP
%endmacro

    entry SPR_ENTRY_ANY_KEY
    jmp near any_key
    entry SPR_ENTRY_ANY_SIZE
    jmp near any_size
    entry SPR_ENTRY_USUAL
    jmp near usual_size
    entry SPR_ENTRY_PLAIN
    draw_whole usual, 1, plain_edge
not_code:
    cmp al, SPR_ID_SOLID
    jb .no_payload
    draw_by_kernel [BANK], 0
.no_payload:
    sub si, AFTER_FORMAT - SPR_VIEW_FORMAT
    jmp no_payload

usual_size:
    draw_whole usual, 0, any_edge
    jmp not_code

    ; Whether code can run is for the long way to find out.
any_key:
    cmp byte [si + SPR_VIEW_FORMAT], SPR_ID_CODE16
    jb any_size
    jmp one_view
any_size:
    draw_whole [es:di + SprRealSurface.pitch - SprRealSurface.pixels], 0, any_edge
    jmp not_code

%include "views.inc"
