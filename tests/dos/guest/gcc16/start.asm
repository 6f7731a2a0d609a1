; Start-up for gcc -m16, whose code uses 32-bit addresses and calls in real mode.
        bits 16
        section .start progbits alloc exec
        extern main, bss_start, heap_start
        global _start

_start: movzx esp, sp
        cld
        mov di, bss_start
        mov cx, heap_start
        sub cx, di
        xor al, al
        rep stosb
        call dword main
        mov ah, 4Ch                     ; exit, with main's result
        int 21h
