; spr_draw's arguments. With NEAR16 its return address stays near.
%ifdef NEAR16_CALL
    %define SURFACE bp + FIRST_ARGUMENT - 2
%else
    %define SURFACE bp + FIRST_ARGUMENT
%endif
%define BANK        SURFACE + POINTER_BYTES
%define FRAME       BANK + POINTER_BYTES
%define X           FRAME + INT_BYTES
%define Y           X + INT_BYTES
%define FLIP        Y + INT_BYTES

; spr_draw far-calls its surface's `draw` with the view at DS:SI and ES:DI just past the surface's key;
; and with near pointers, the bank's `blob` in DX. Unless the bank is known to have the same key, it
; calls `draw_any`, without DX. This is that call's return address. A plain RETF succeeds, so a compiled
; sprite or a kernel can be jumped to. One that returns REFUSED bytes later has a result in AX.
%define RETURN      bp - SAVED_BYTES - 4
REFUSED             equ 2
