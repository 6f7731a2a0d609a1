; Sets mode 13h, and prints the 768 bytes that the BIOS has put in the DAC.
        org 100h
        mov ax, 13h
        int 10h
        mov dx, 3C7h            ; the DAC's read index
        xor al, al
        out dx, al
        mov dx, 3C9h            ; its data
        mov di, table
        mov cx, 768
        cld
next:   in al, dx
        stosb
        loop next
        mov ah, 40h             ; write to standard output
        mov bx, 1
        mov cx, 768
        mov dx, table
        int 21h
        ret
table:
