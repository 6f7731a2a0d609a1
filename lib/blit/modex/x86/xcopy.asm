; As copy.asm, into the planes whose bits are set in BP's low byte. Its high byte is the plane to
; read; or, with bit 7 set, each plane comes from its own latch. A latch holds one byte, so no MOVSW.
%include "layout.inc"
%include "ports.inc"

    push ax
    push dx
    mov dx, SEQUENCER
    mov ax, bp
    mov ah, al
    mov al, MAP_MASK
    out dx, ax
    mov dl, GRAPHICS & 0xFF
    xchg ax, bp
    mov al, READ_MAP
    test ah, ah
    jns have_source
    mov ax, WRITE_LATCHES << 8 | GRAPHICS_MODE
have_source:
    out dx, ax
    pop dx
    pop ax
    mov bp, cx
row:
    mov cx, bx
    rep movsb
    add si, ax
    add di, dx
    dec bp
    jnz row
    mov dx, GRAPHICS
    mov ax, WRITE_BYTES << 8 | GRAPHICS_MODE
    out dx, ax
    retf
