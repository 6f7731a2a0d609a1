; All that compare.c needs of i386 Linux, so that no 32-bit C library has to be installed.
bits 32
extern main, strlen
global _start, say

EXIT    equ 1
WRITE   equ 4
STDOUT  equ 1

_start:
    call main
    mov ebx, eax
    mov eax, EXIT
    int 0x80

say:
    push dword [esp + 4]
    call strlen
    pop ecx
    mov ecx, [esp + 4]
    call write
    mov ecx, newline
    mov eax, 1
; Writes EAX bytes from ECX.
write:
    push ebx
    mov edx, eax
    mov ebx, STDOUT
    mov eax, WRITE
    int 0x80
    pop ebx
    ret

newline:
    db 10
