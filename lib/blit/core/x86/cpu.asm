; AX = 1 on a 386 or later, and 0 on anything older. The flags are kept.
;
; Bit 15 of the flags is always set on an 8086, a 186 and a V20, and always clear from the 286 on.
; In real mode, only a 386 can set bit 14, the nested task flag. In virtual 8086 mode a monitor may
; emulate POPF and drop that bit, but the machine status word gives away that it is there.
bits 16
cpu 8086

NESTED_TASK equ 0x4000
PROTECTED   equ 1

    pushf
    pushf
    pop ax
    test ax, ax
    js older
    or ah, NESTED_TASK >> 8
    push ax
    popf
    pushf
    pop dx
    mov ax, 1
    test dh, NESTED_TASK >> 8
    jnz done
    cpu 286
    smsw dx
    cpu 8086
    test dl, PROTECTED
    jnz done
older:
    xor ax, ax
done:
    popf
    retf
