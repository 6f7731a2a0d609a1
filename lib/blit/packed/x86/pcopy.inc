; Copies a box of DL bytes by DH rows between the screen in segment ES and the room at DS:SI: to the
; room if AX is -1, and back if it is 0. DI's high byte is the box's row and its low byte the column.
; The room holds one field or plane after another. It keeps BP, as restore.inc needs.
%include "packed.inc"

    push bp
    xchg ax, bx                         ; BH is set when saving
    mov bl, dl
    shr bl, 1                           ; whole words in a row
    xchg ax, di
    xor cx, cx
    mov cl, al
    mov di, cx
%ifdef CGA
    shr ah, 1
    jnc have_field
    add di, ODD_ROWS
have_field:
%endif
    mov al, PITCH
    mul ah
    add di, ax
    test bh, bh
    jz have_segments
    push ds
    push es
    pop ds
    pop es
have_segments:

%ifdef CGA
    push dx
    push di
    inc dh
    shr dh, 1
    call copy_rows
    pop di
    pop dx
    next_field di
    shr dh, 1
    jz done
    call copy_rows
done:
%else
    mov cl, 3
plane:
    push cx
    push dx
    push di
    push dx
    mov dx, SEQUENCER
    mov ax, 1 << 8 | MAP_MASK
    shl ah, cl
    out dx, ax
    mov dl, GRAPHICS & 0xFF
    mov al, READ_MAP
    mov ah, cl
    out dx, ax
    pop dx
    call copy_rows
    pop di
    pop dx
    pop cx
    dec cx
    jns plane
    all_planes
%endif
    pop bp
    retf

; DH rows, with DI on the screen and SI in the room, which it moves on. CH is 0.
copy_rows:
    mov ax, PITCH
    sub al, dl
    xor bp, bp
    test bh, bh
    jz copy
    xchg si, di
    xchg ax, bp
    call copy
    xchg si, di
    ret

; AX and BP are the gaps between the rows at DI and at SI.
%macro row_loop 0-1
%%row:
    mov cl, bl
    rep movsw
    %1
    add di, ax
    add si, bp
    dec dh
    jnz %%row
    ret
%endmacro

copy:
    test dl, 1
    jnz odd_rows
    row_loop
odd_rows:
    row_loop movsb
