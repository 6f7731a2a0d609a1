; Drawing one payload that shows whole, where a pixel is a byte. PLANAR is set for Mode X.
in_order -2, SprRealSurface.left, SprRealSurface.top, SprRealSurface.right
in_order SprRealSurface.right, SprRealSurface.bottom, SprRealSurface.pixels

; BX = the offset of pixel CX of row BX. %1 is the pitch, or `usual` for a surface of that size.
; On Mode X it keeps CX.
%macro pixel_offset 1
    %ifnidn %1, usual
        xchg ax, bx
        mul word %1
        mov bx, cx
        %ifdef PLANAR
            times 2 shr bx, 1
        %endif
        add bx, ax
    %else
        assume SPR_USUAL_WIDTH == (1 << 8) + (1 << 6) && SPR_USUAL_ROWS == 1 << 8
        xchg bl, bh
        %ifdef PLANAR
            mov dx, bx
            times 2 shr dx, 1
            add dx, cx
            add bx, dx
            rcr bx, 1
            shr bx, 1
        %else
            add cx, bx
            times 2 shr bx, 1
            add bx, cx
        %endif
    %endif
%endmacro

; ES:DI = byte BX of the pixels whose address is at ES:DI, and SI = the slot that draws at column CX,
; of the view whose count is at DS:SI. Changes %1.
%macro take_slot 1
    les di, [es:di]
    add di, bx
    %ifdef PLANAR
        %ifidn %1, ax
            lodsw
        %else
            mov %1, [si]
        %endif
        dec %1
        and %1, cx
        %ifidn %1, ax
            add ax, [si]
        %else
            add %1, [si + SPR_VIEW_FIRST - SPR_VIEW_COUNT]
        %endif
        xchg %1, si
    %else
        mov si, [si + SPR_VIEW_FIRST - SPR_VIEW_COUNT]
    %endif
%endmacro

; Goes to the compiled sprite at BP:SI, whose RETF then takes the return address on the stack. With
; near pointers, the sprite lies in this code's own segment.
%macro jump_to_sprite 0
    mov bx, es
    mov ds, bx
    %ifdef FAR_CALL
        push bp
        push si
        retf
    %else
        jmp si
    %endif
%endmacro

%macro jump_to_kernel 0
    add bx, ax                          ; clears carry
    pop ax
    %ifdef PLANAR
        call far [bx + SprRealBank.kernels]
        pop ax
        retf
    %else
        jmp far [bx + SprRealBank.kernels]
    %endif
%endmacro

; Has the kernel of format AL draw, from where take_slot starts, and returns with RETF. The bank is
; at pointer %1.
%macro draw_by_kernel 1
    push word [si + SPR_VIEW_WIDTH - SPR_VIEW_COUNT]
    %ifdef PLANAR
        push word [si + SPR_VIEW_HEIGHT - SPR_VIEW_COUNT]
    %else
        mov cx, [si + SPR_VIEW_HEIGHT - SPR_VIEW_COUNT]
    %endif
    mov dx, [es:di + SprRealSurface.pitch - SprRealSurface.pixels]
    kernel_offset
    take_slot bx
    load_pointer ds, bx, %1
    find_block jump_to_kernel
%endmacro
