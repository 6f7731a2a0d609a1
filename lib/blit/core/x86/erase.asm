; spr_erase: int erase(const SprRealSurface *, const SprRealSurface *background,
;                      const SprRealBank *, frame, x, y, flip)
; It is called from C as fromc.inc says.
%include "shape.inc"

; ES:DI = byte BX of the surface, and DS:SI the same of the background.
%macro both_addresses 0
    add di, bx
    load_pointer ds, si, [OTHER]
    lds si, [si + SprRealSurface.pixels]
    add si, bx
%endmacro

%macro erase_whole 0
    both_addresses
    pop ax
    sub dx, ax
    mov ax, dx
    call far [CUT + cut.shape]
%endmacro

    enter_from_c
    narrow_arguments
    load_pointer es, di, [SURFACE]
    load_pointer ds, si, [OTHER]
    push word [es:di + SprRealSurface.screen_id]
    add si, SprRealSurface.pitch
    add di, SprRealSurface.pitch
    in_order SprRealSurface.pitch, SprRealSurface.screen_id, SprRealSurface.width, SprRealSurface.height
    %rep 4
        cmpsw
        jne wrong_target
    %endrep
    sub di, SprRealSurface.pitch + 8
    locate erase_whole

copy_clipped:
    both_addresses
    mov ax, ds
    mov cx, dx
    copy_cut BANK, SprRealBank.copy_runs, .by_kernel, jmp succeed
.by_kernel:
    call far [bx + SprRealBank.copy_runs]
hidden:
    jmp succeed

    copy_cut_routines
