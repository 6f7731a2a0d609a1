; As copy.asm, but backwards: SI and DI are the last bytes of the last rows. It is for a copy that
; overlaps a source which lies before it.
    mov bp, cx
    std
row:
    mov cx, bx
    shr cx, 1
    jnc pairs
    movsb
pairs:
    dec si                      ; from a last byte to the word that ends with it
    dec di
    rep movsw
    inc si
    inc di
    sub si, ax
    sub di, dx
    dec bp
    jnz row
    cld
    retf
