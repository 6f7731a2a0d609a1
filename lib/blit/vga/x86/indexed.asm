; Rows of indices, of which AH is left undrawn. One chain runs along opaque pixels and one along
; clear ones, so that a jump is taken only where the art changes from one to the other.
%include "layout.inc"
%include "rows.inc"

    kernel draw
draw:
    mov bh, [bx + SprRealBank.clear - 4 * SPR_ID_INDEXED]
    push bx
    find_source 2
    call strips
chain:
%assign unit 0
%rep STRIP_UNITS
    lodsb
    cmp al, ah
    je short clear_%[unit]
opaque_%[unit]:
    stosb
    %assign unit unit + 1
%endrep
UNIT_BYTES equ ($ - chain) / STRIP_UNITS
    next_strip_row bx

%assign unit 0
%rep STRIP_UNITS
clear_%[unit]:
    inc di
    %assign unit unit + 1
    %if unit < STRIP_UNITS
        lodsb
        cmp al, ah
        jne short opaque_%[unit]
    %endif
%endrep
    next_strip_row bx
strips:
    draw_strips UNIT_BYTES, 1, ax
