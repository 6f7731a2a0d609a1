; Copies an area within Mode X, or between it and a byte a pixel. See area.inc.
; bcc puts it in its code segment, as _spr_real_xcopy.
%include "fromc.inc"
%include "strips.inc"

%define TO_SCREEN   ON_386 - 2
%define FROM_SCREEN TO_SCREEN - 2
%define FROM_PITCH  FROM_SCREEN - 2
%define SOURCE_SKIP ax

    begin_area
    push word [si + SprRealSurface.screen_id]
    load_offset ds, si, [FROM]
    push word [si + SprRealSurface.screen_id]
    mov ax, [si + SprRealSurface.pitch]
    push ax
    mul word [FROM_Y]
    lds si, [si + SprRealSurface.pixels]
    add si, ax
    mov al, [TO_SCREEN]
    cmp al, [FROM_SCREEN]
    jne by_planes
    mov ax, [FROM_X]
    sub ax, cx
    test al, 3
    jnz by_planes

    ; The two places are whole bytes apart, so each plane can come from its own latch.
    mov dx, cx
    times 2 shr dx, 1
    add di, dx
    times 2 sar ax, 1
    add ax, dx
    add si, ax
    mov dx, GRAPHICS
    mov ax, WRITE_LATCHES << 8 | GRAPHICS_MODE
    out dx, ax
    each_strip copy_strip
    latches_off
    leave_area

; A comb at a time; or, to or from a byte a pixel, a column at a time.
%define TO_X         FROM_PITCH - 2
%define COLUMNS_LEFT TO_X - 2
%define COMBS_LEFT   COLUMNS_LEFT - 2

; Moves %1 on to the byte of column %2, on a screen of kind %3. Leaves that column in CX.
%macro find_column 3
    mov cx, [%2]
    inc word [%2]
    mov ax, cx
    cmp byte [%3], SPR_SCREEN_PLANAR
    jne %%found
    times 2 shr ax, 1
%%found:
    add %1, ax
%endmacro

by_planes:
    push cx
    push bx
    mov ax, SPR_PLANES
    push ax
.column:
    push si
    push di
    find_column si, FROM_X, FROM_SCREEN
    mov ah, cl
    and ah, 3
    mov al, READ_MAP
    mov dx, GRAPHICS
    out dx, ax
    find_column di, TO_X, TO_SCREEN
    and cl, 3
    mov ah, 1
    shl ah, cl
    mov bx, 1
    mov al, [TO_SCREEN]
    cmp al, [FROM_SCREEN]
    je .comb
    call copy_strip
    jmp short .copied
.comb:
    mov bx, [COLUMNS_LEFT]
    add bx, 3
    times 2 shr bx, 1
    call copy_comb
    dec word [COMBS_LEFT]
    jz .done
.copied:
    pop di
    pop si
    dec word [COLUMNS_LEFT]
    jnz .column
.done:
    leave_area

; Selects the planes in AH, and sets up what the loops need, but for BP.
%macro begin_strip 0
    select_planes
    mov ax, [FROM_PITCH]
    sub ax, bx
    mov dx, [TO_PITCH]
    sub dx, bx
    push bp
%endmacro

%define ROWS_DONE jmp short strip_copied
copy_strip:
    push si
    push di
    begin_strip
    mov bp, [ROWS]
    rows_of_width bx, 4, 4, movsb
    rows_of_width bx, 1, 1, movsb
    rows_of_width bx, 2, 2, movsb
    latch_rectangle bx
strip_copied:
    pop bp
    pop di
    pop si
    add si, bx
    add di, bx
    ret

%macro comb_rows 0
%%row:
    mov cx, bx
    copy_bytes
    step_rows
    dec bp
    jnz %%row
    pop bp
    ret
%endmacro

; Below this many bytes, dwords save less than their count costs.
NARROW_COMB equ 8

copy_comb:
    cmp bx, NARROW_COMB
    jb copy_strip
    begin_strip
    cmp byte [ON_386], 0
    mov bp, [ROWS]
    jne .by_dwords
    comb_rows
.by_dwords:
    use_unit 4
    comb_rows
