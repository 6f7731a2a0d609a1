; Leaves an Enter in the BIOS's keyboard buffer, for the next program to read.
        org 100h
        mov ah, 5                       ; store a key
        mov cx, 1C0Dh                   ; its scan code and character
        int 16h
        ret
