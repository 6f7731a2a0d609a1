; Whether the BX bytes at DS:SI, at least two, are CX rows of spans that are at most DX wide. Unless
; AX is 0, they start with an index of the rows. Returns 1 or 0 in AX. sprruns.c has the same in C.
%include "layout.inc"
%include "length.inc"

NO_INDEX equ 0xFFFF

    lea bp, [si + bx - 1]               ; the last byte
    mov es, si                          ; what the index counts from
    mov di, NO_INDEX
    test ax, ax
    jz row
    mov di, si
    add si, cx
    add si, cx
row:
    cmp di, NO_INDEX
    je .runs
    cmp si, bp
    jae refuse
    mov ax, es
    add ax, [di]
    cmp ax, si
    jne refuse
    inc di
    inc di
.runs:
    push cx
    xor cx, cx
    mov bx, dx                          ; the pixels that are left of the row
.run:
    cmp si, bp
    jae refuse_row
    lodsw
    mov cl, al
    sub bx, cx
    jb refuse_row
    run_length refuse_row
    add si, cx
    sub bx, cx
    jb refuse_row
    test ah, ah
    jns .run
    pop cx
    loop row

    dec si
    cmp si, bp
    jne refuse
    mov ax, 1
    retf

refuse_row:
    pop cx
refuse:
    xor ax, ax
    retf
