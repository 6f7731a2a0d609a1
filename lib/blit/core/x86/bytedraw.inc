; A surface's `draw` (drawargs.inc) where a pixel is a byte. It is entered SPR_USUAL_ENTRY bytes in if
; the surface has the usual size, and otherwise at the start.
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

; %1 is as for pixel_offset.
%macro draw_whole 1
    jne %%other_key
%%any_key:
    test_edges [X], [Y], %%past_left, %%past_top, %%past_right, %%past_bottom
    pixel_offset %1
    lodsw
    cmp al, SPR_ID_CODE16
    jne %%not_code
    take_slot ax
    %ifdef FAR_CALL
        lds bx, [BANK]
    %else
        mov bx, [BANK]
    %endif
    find_code draw_code
%%other_key:
    cmp byte [si + SPR_VIEW_FORMAT], SPR_ID_CODE16
    jb %%any_key
    jmp one_view
%%past_left:
    jmp one_view.have_left
%%past_top:
    mov bx, cx
    jmp one_view.have_top
%%past_right:
    dec si
    dec si
    xchg bx, cx
    jmp one_view.have_corner
%%past_bottom:
    sub si, 4
    xchg bx, cx
    jmp one_view.have_corner
%%not_code:
%endmacro

    jmp near other_pitch
    assume $ - $$ == SPR_USUAL_ENTRY
    draw_whole usual
not_code:
    cmp al, SPR_ID_SOLID
    jb .no_payload
    draw_by_kernel [BANK]
.no_payload:
    jmp no_payload.have_formats

other_pitch:
    draw_whole [es:di + SprRealSurface.pitch - SprRealSurface.pixels]
    jmp not_code

%include "views.inc"
