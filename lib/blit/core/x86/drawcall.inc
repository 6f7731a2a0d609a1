; The part of spr_draw that all screens share: it finds the view, and checks the bank and the palette.
;
; The usual call runs straight through, with no jump taken. An 8088 spends most of its time fetching
; code, so string instructions, which are one byte long, read each structure in order.
in_order PAST_PALETTE - 2, SprRealBank.paged_frames, SprRealBank.blob
in_order SprRealBank.blob, SprRealBank.key, SprRealBank.views
in_order -2, SprRealSurface.key, SprRealSurface.right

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
    mov bx, [FRAME]
    lodsw
    cmp bx, ax
    jae .any_view
    mov cl, [si - SprRealBank.blob + SprRealBank.frame_shift]
    shl bx, cl
    cmp word [FLIP], 0
    jne .flipped
.flipped_done:
    lodsw
    xchg ax, dx
    load_offset es, di, [SURFACE]
    cmpsw
    load_offset ds, si, [si]
    jne .other_key
    add si, bx
.same_key:
    call far [SURFACE_FIELD - SprRealSurface.right + SprRealSurface.draw]
.drawn:
    xor ax, ax
    assume $ - .drawn == REFUSED
.finish:
    return_to_c ret

.flipped:
    mov ax, [FLIP]
    add_flip bx, si - SprRealBank.blob, .any_view, .flipped_done

    unless_any_palette .other_palette, .any_view

.other_key:
    add si, bx
    mov ax, [es:di - SprRealSurface.right + SprRealSurface.screen_id]
    load_offset es, di, [BANK]
    cmp ax, [es:di + SprRealBank.screen_id]
    jne .any_view
    load_offset es, di, [SURFACE]
    times 2 inc di
.any_key:
    call far [SURFACE_FIELD - SprRealSurface.right + SprRealSurface.draw_any]
    jmp short .drawn                    ; it is REFUSED bytes long
    jmp short .finish

; A view past the first page, or a call that is wrong. The tests are in the order of their results.
.any_view:
    load_pointer ds, bx, [BANK]
    number_called_view .no_frame, .no_flip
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
    push word [bx + SprRealBank.blob]
    mov dx, [bx + SprRealBank.screen_id]
    mov bx, [bx + SprRealBank.key]
    mov ds, ax
    load_pointer es, di, [SURFACE]
    xor dx, [es:di + SprRealSurface.screen_id]
    xchg ax, dx
    pop dx
    cmp byte [si + SPR_VIEW_FORMAT], SPR_ID_ABSENT
    je .no_flip
    test ax, ax
    mov ax, SPR_WRONG_TARGET
    jnz .refuse
    mov al, SPR_WRONG_PALETTE
    test cx, cx
    jnz .refuse
    xchg ax, bx
    scasw
    jne .any_key
    jmp .same_key
.no_flip:
    mov ax, SPR_NO_FLIP
.refuse:
    jmp .finish
.no_frame:
    why_no_frame
    jmp .finish

    find_view_routine
