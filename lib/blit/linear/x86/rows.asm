; Copies DX rows of CX bytes from DS:SI to ES:DI. After each, it skips BX bytes of the first and BP
; of the second. Unless AL is 0, it first has Mode X write to those planes.
%include "layout.inc"
%include "ports.inc"

    test al, al
    jz rows
    push dx
    mov dx, SEQUENCER
    mov ah, al
    mov al, MAP_MASK
    out dx, ax
    pop dx
rows:
    xchg ax, cx
.next:
    mov cx, ax
    shr cx, 1
    rep movsw
    adc cx, cx
    rep movsb
    add si, bx
    add di, bp
    dec dx
    jnz .next
    retf
