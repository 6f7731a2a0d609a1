; spr_draw: int draw(const SprRealSurface *, const SprRealBank *, frame, x, y, flip)
;
; The usual call, one payload that shows whole, runs straight through with no jump taken. On an
; 8088 a string instruction is the cheapest way to read memory, so it reads each structure in order.
%include "layout.inc"
%include "fromc.inc"
%include "steps.inc"
%include "drawargs.inc"

in_order -2, SprRealBank.flip_shift, SprRealBank.paged_frames, SprRealBank.views
in_order SprRealBank.views, SprRealBank.views.segment, SprRealBank.key
in_order SprRealBank.key, SprRealBank.palette_id, SprRealBank.shown_id - 2
in_order -2, SprRealSurface.key, SprRealSurface.left, SprRealSurface.top
in_order SprRealSurface.top, SprRealSurface.right, SprRealSurface.bottom, SprRealSurface.pixels

    enter_from_c
%if INT_BYTES == 4
    narrow FRAME, 0xFFFF
    narrow FLIP, 0xFFFF
    narrow X, 0x7FFF
    narrow Y, 0x7FFF
%endif
%ifdef FAR_CALL
    lds si, [BANK]
%else
    mov si, [BANK]
%endif
    lodsw
    xchg ax, cx
    lodsw
    mov bx, [FRAME]
    cmp bx, ax
    jae to_any_view
    shl bx, cl
    mov ax, [FLIP]
    add bx, ax
    shr ax, cl
    test ax, ax
    jnz to_any_view
    lodsw
    xchg ax, cx
    lodsw
    add bx, ax                          ; a view is a paragraph long, so this one is at BX:CX
have_view:
    lodsw
    les di, [si + 4]
    cmpsw
    jne to_other_palette
    cmpsw
    jne to_other_palette
palette_agrees:
    mov ds, bx
    mov si, cx
    load_pointer es, di, [SURFACE]
    scasw
    jne to_other_key
    xchg ax, dx                         ; keys that match are the pitch

    test_edges
to_any_view:
    jmp any_view
to_other_palette:
    jmp other_palette
to_other_key:
    assume SPR_SCREEN_LINEAR == SPR_SCREEN_PLANAR - 1 && SPR_SCREEN_LINEAR == 1
    cmp byte [es:di + SprRealSurface.screen_id - 2], SPR_SCREEN_PLANAR
    jb .linear
%ifdef FAR_CALL
    jmp far [es:di + SprRealSurface.draw - 2]
%else
    jmp [es:di + SprRealSurface.draw - 2]
%endif
.linear:
    jmp other_key
to_no_payload:
    dec si
    jmp no_payload

%macro call_whole 0
    add bx, ax                          ; clears carry
    pop ax
    call far [bx + SprRealBank.kernels]
    xor ax, ax
    return_to_c
%endmacro

shows_whole:
    sub ax, cx
    add_row_offset whole_pitch
    xchg ax, cx
    les di, [es:di]
    add di, bx
    lodsb
    cmp al, SPR_ID_SOLID
    jb to_no_payload
    kernel_offset
    mov si, [si + SPR_VIEW_FIRST - SPR_VIEW_CLIPPED]
    load_pointer ds, bx, [BANK]
    find_block call_whole
    multiply whole_pitch

; A view past the first page, or none.
any_view:
    load_pointer ds, bx, [BANK]
    mov si, [FRAME]
    cmp si, [bx + SprRealBank.frames]
    jae no_frame
    mov cx, [bx + SprRealBank.flip_shift]
    shl si, cl
    mov dx, [FLIP]
    add si, dx
    shr dx, cl
    test dx, dx
    jnz no_flip
    call find_view
    mov cx, si
    lea si, [bx + SprRealBank.key]
    mov bx, ax
    jmp have_view
no_frame:
    why_no_frame
    jmp short finish

other_palette:
    push ax
    mov si, [BANK]
    les di, [si + SprRealBank.shown_id]
    mov ax, [es:di]
    or ax, [es:di + 2]
    pop ax
    jnz .wrong
    jmp palette_agrees
.wrong:
    mov ds, bx
    mov si, cx
    mov ax, SPR_WRONG_PALETTE
    jmp short check_target

%include "views.inc"
