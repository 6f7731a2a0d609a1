; Drawing one payload that shows whole, where a pixel is a byte. PLANAR is set for Mode X.

; BX = the offset of pixel CX of row BX. %1 is the pitch, or `usual` for a surface of that size.
; On Mode X it keeps CX, and with `usual` it keeps DX.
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
            mov ax, bx
            times 2 shr ax, 1
            add ax, cx
            add bx, ax
            rcr bx, 1
            shr bx, 1
        %else
            add cx, bx
            times 2 shr bx, 1
            add bx, cx
        %endif
    %endif
%endmacro

; ES:DI = byte BX of the pixels whose address is %1 bytes on from ES:DI. With %2 set, its offset is 0.
%macro take_address 2
    %if %2
        mov es, [SURFACE_FIELD + %1 + SprAddress.segment]
        mov di, bx
    %else
        les di, [SURFACE_FIELD + %1]
        add di, bx
    %endif
%endmacro

; AL = the format of the view, and SI moves AFTER_FORMAT bytes into it: as far as take_slot needs.
%macro read_format 0
    %ifdef PLANAR
        lodsw
        %define AFTER_FORMAT SPR_VIEW_COUNT
    %else
        lodsb
        %define AFTER_FORMAT SPR_VIEW_CLIPPED
    %endif
%endmacro

; Then SI = the slot that draws at column CX. Changes AX.
%macro take_slot 0
    %ifdef PLANAR
        lodsw
        dec ax
        and ax, cx
        add ax, [si]
        xchg ax, si
    %else
        mov si, [si + SPR_VIEW_FIRST - AFTER_FORMAT]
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

; Has the kernel of format AL draw, from where take_address starts, and returns with RETF. The bank is
; at pointer %1, and %2 is as for take_address.
%macro draw_by_kernel 2
    push word [si + SPR_VIEW_WIDTH - AFTER_FORMAT]
    %ifdef PLANAR
        push word [si + SPR_VIEW_HEIGHT - AFTER_FORMAT]
    %else
        mov cx, [si + SPR_VIEW_HEIGHT - AFTER_FORMAT]
    %endif
    mov dx, [SURFACE_FIELD + %2 - SprRealSurface.pixels + SprRealSurface.pitch]
    take_address %2, 0
    xchg ax, bx
    take_slot
    xchg ax, bx
    kernel_offset
    load_pointer ds, bx, %1
    find_block jump_to_kernel
%endmacro
