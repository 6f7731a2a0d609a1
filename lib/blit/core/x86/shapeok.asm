; Whether the shape at DS:SI has CX rows of runs, at least one, that stay in its box and end BX bytes
; in. Returns 1 or 0 in AX. sprvalid.c has the same in C.
%include "layout.inc"

assume SPR_SHAPE_LAST == 0x80

    lea bp, [si + bx - 1]               ; the last byte
    mov dx, [si + SPR_VIEW_WIDTH]
    add si, SPR_SHAPE_RUNS
    mov di, cx
    xor bx, bx                          ; x, which is negative until the row is reached
    xor cx, cx
run:
    cmp si, bp
    jae refuse
    lodsw
    mov cl, al
    add bx, cx
    js only_skips
    mov cl, SPR_SHAPE_LENGTH
    and cl, ah
    add bx, cx
    cmp bx, dx
    ja refuse
    test ah, ah
    jns run
    sub bx, dx
    dec di
    jnz run

    dec si
    cmp si, bp
    jne refuse
    mov ax, 1
    retf

only_skips:
    test ah, ah
    jz run
refuse:
    xor ax, ax
    retf
