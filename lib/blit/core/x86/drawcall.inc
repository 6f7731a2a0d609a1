; The part of spr_draw that all screens share: it finds the view, and checks the bank and the palette.
;
; The usual call runs straight through, with no jump taken. An 8088 spends most of its time fetching
; code, so string instructions, which are one byte long, read each structure in order.
in_order -2, SprRealBank.palette_id
in_order SprRealBank.palette_id + 2, SprRealBank.paged_frames, SprRealBank.frame_shift
in_order SprRealBank.frame_shift, SprRealBank.key, SprRealBank.views

%ifdef FAR_CALL
    %define SURFACE_FIELD es:di
%else
    %define SURFACE_FIELD di
%endif

draw_call:
    save_registers
%if INT_BYTES == 4
    narrow FRAME, 0xFFFF
    narrow FLIP, 0xFFFF
    narrow X, 0x7FFF
    narrow Y, 0x7FFF
%endif
    load_offset ds, si, [BANK]
    check_palette .other_palette
    mov di, [FRAME]
    lodsw
    cmp di, ax
    jae .any_view
    lodsw
    xchg ax, cx
    shl di, cl
    mov ax, [FLIP]
    test ax, ax
    jnz .flipped
.flipped_done:
    lodsw
    take_view si - SprRealBank.views
    load_offset es, di, [SURFACE]
.have_view:
    cmp ax, [SURFACE_FIELD + SprRealSurface.key]
    jne .other_key
.draw:
    call far [SURFACE_FIELD + SprRealSurface.draw]
.drawn:
    xor ax, ax
    assume $ - .drawn == REFUSED
.finish:
    return_to_c ret

    add_flip si - SprRealBank.key, .any_view, .flipped

    unless_any_palette .other_palette, .any_view

.other_key:
    mov ax, [es:di + SprRealSurface.screen_id]
    load_offset es, di, [BANK]
    cmp ax, [es:di + SprRealBank.screen_id]
    jne .any_view
    load_offset es, di, [SURFACE]
    test sp, sp                         ; clears the zero flag
    jmp .draw

; A view past the first page, or a call that is wrong. The tests are in the order of their results.
.any_view:
    load_pointer ds, bx, [BANK]
    view_number .no_frame, .no_flip
    call find_view
    les di, [bx + SprRealBank.shown_id]
    mov cx, [es:di]
    mov dx, [es:di + 2]
    mov di, cx
    or di, dx
    jz .have_difference
    xor cx, [bx + SprRealBank.palette_id]
    xor dx, [bx + SprRealBank.palette_id + 2]
.have_difference:
    or cx, dx
    mov dx, [bx + SprRealBank.screen_id]
    mov bx, [bx + SprRealBank.key]
    mov ds, ax
    cmp byte [si + SPR_VIEW_FORMAT], SPR_ID_ABSENT
    je .no_flip
    load_pointer es, di, [SURFACE]
    mov ax, SPR_WRONG_TARGET
    cmp dx, [es:di + SprRealSurface.screen_id]
    jne .refuse
    mov al, SPR_WRONG_PALETTE
    test cx, cx
    jnz .refuse
    xchg ax, bx
    jmp .have_view
.no_flip:
    mov ax, SPR_NO_FLIP
.refuse:
    jmp .finish
.no_frame:
    why_no_frame
    jmp .finish

    find_view_routine
