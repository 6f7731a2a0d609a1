; spr_erase: int erase(const SprRealSurface *, const SprRealSurface *background,
;                      const SprRealBank *, frame, x, y, flip)
; spr_erase_list: the same with (const items *, count) for the last four.
; Both are called from C as fromc.inc says: the list at the start, and spr_erase SPR_ERASE_ENTRY bytes in.
; bcc puts it in its code segment, as _spr_real_erase_list.
%include "shape.inc"
%include "items.inc"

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

; Goes to %1 unless the surface and the background are alike. Leaves ES:DI at the surface.
%macro compare_surfaces 1
    load_pointer ds, si, [OTHER]
    add si, SprRealSurface.pitch
    add di, SprRealSurface.pitch
    in_order SprRealSurface.pitch, SprRealSurface.screen_id, SprRealSurface.width, SprRealSurface.height
    %rep 4
        cmpsw
        jne %1
    %endrep
    sub di, SprRealSurface.pitch + 8
%endmacro

    enter_from_c
    jmp erase_list

    times SPR_ERASE_ENTRY - ($ - $$) nop
erase_one:
    enter_from_c
    narrow_arguments
    load_pointer es, di, [SURFACE]
    push word [es:di + SprRealSurface.screen_id]
    compare_surfaces wrong_target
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

%include "eraselst.inc"
