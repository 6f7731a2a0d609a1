; Makes a snapshot of a C program.
        include "begin.asm"
        incbin "program.bin"
        if $ > $FC00                    ; its variables, and then the stack
        .error The program does not fit
        endif

        org $5B10
main:   call $8000
        jp finish
