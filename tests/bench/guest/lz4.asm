; LZ4 as a game would write it in assembler, with no test of the data. It has the registers of
; lib/blit/core/x86/lz4.asm.
bits 16
cpu 8086

sequence:
    lodsb
    mov bl, al
    mov cl, 4
    shr al, cl
    call length
    rep movsb
    cmp si, dx
    jae done
    lodsw
    mov bp, ax
    mov al, bl
    and al, 15
    call length
    add cx, 4
    push si
    mov si, di
    sub si, bp
    rep movsb
    pop si
    jmp sequence
done:
    retf

; Makes CX the length that starts with AL.
length:
    cbw
    mov cx, ax
    cmp al, 15
    jne .whole
.more:
    lodsb
    add cx, ax
    cmp al, 255
    je .more
.whole:
    ret
