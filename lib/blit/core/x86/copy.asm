; Copies an area of a byte a pixel. See area.inc. A last argument says if the places may overlap.
; bcc puts it in its code segment, as _spr_real_copy_area.
%include "fromc.inc"
%include "area.inc"

%define MAY_OVERLAP FROM_Y + INT_BYTES
%define SOURCE_SKIP ax
%define ROWS_DONE   ret

    begin_area
    add di, cx
    load_offset ds, si, [FROM]
    mov cx, [si + SprRealSurface.pitch]
    mov ax, [FROM_Y]
    mul cx
    add ax, [FROM_X]
    lds si, [si + SprRealSurface.pixels]
    add si, ax
    cmp byte [MAY_OVERLAP], 0
    jne compare_places
apart:
    call forwards
    add sp, 6                           ; BP has counted rows
    return_to_c

; As memmove does: a copy that starts inside what it reads goes from the last byte back.
compare_places:
    mov ax, es
    mov dx, ds
    sub ax, dx
    mov dx, 16
    imul dx
    add ax, di
    adc dx, 0
    sub ax, si
    sbb dx, 0
    jnz apart
    push ax                             ; the bytes from the source to the target
    mov ax, cx
    call last_byte
    pop dx
    dec dx
    cmp dx, ax
    jae apart
    add si, ax
    mov ax, [TO_PITCH]
    call last_byte
    add di, ax
    std
    call backwards
    cld
    add sp, 6
    return_to_c

; AX = the offset of the area's last byte from its first, at a pitch of AX.
last_byte:
    mov dx, [ROWS]
    dec dx
    mul dx
    add ax, bx
    dec ax
    ret

; From the source's pitch in CX, sets up what the loops need. Jumps to %1 on a 386.
%macro begin_rows 1
    xchg ax, cx
    sub ax, bx
    mov dx, [TO_PITCH]
    sub dx, bx
    cmp byte [ON_386], 0
    mov bp, [ROWS]
    jne %1
%endmacro

; SI and DI are at the last bytes of the last rows. After each smaller move, they go back to where
; a move of twice the size starts.
%macro slide_rows 0
    sub ax, MOVE_BYTES - 1
    sub dx, MOVE_BYTES - 1
%%row:
    mov cx, bx
    shr cx, 1
    jnc %%pairs
    movsb
%%pairs:
    dec si
    dec di
    %if MOVE_BYTES == 4
        shr cx, 1
        jnc %%units
        movsw
    %%units:
        sub si, 2
        sub di, 2
    %endif
    rep move_unit
    sub si, ax
    sub di, dx
    dec bp
    jnz %%row
    ret
%endmacro

backwards:
    begin_rows .by_dwords
    slide_rows
.by_dwords:
    use_unit 4
    slide_rows
    use_unit 2

forwards:
    begin_rows .by_dwords
    copy_rectangle bx
.by_dwords:
    use_unit 4
    cmp bx, WIDE_ROW
    jae .wide
.as_they_lie:
    copy_rectangle bx
.wide:
    mov cx, ax
    or cx, dx
    jnz .have_rows
    join_rows bp
.have_rows:
    test di, 3
    jz .as_they_lie
    split_row
    push cx
.ragged_row:
    pop cx
    push cx
    xor ch, ch
    rep movsb
    mov cx, bx
    rep movsd
    pop cx
    push cx
    shr cx, 8
    rep movsb
    step_rows
    dec bp
    jnz .ragged_row
    pop cx
    ret
