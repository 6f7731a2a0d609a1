; Makes the output a 48K snapshot that starts at `main`, and gives the probe's orders names.
HOOK    equ $5B02
START   equ 1
STOP    equ 2
DONE    equ 3
SHOOT   equ 4
DUMP    equ 5
PRESS   equ 6

order macro what
        ld a,what
        ld (MARK),a
        endm

        org $4000-27
        ds 23                   ; the registers
        dw first_return
        db 1, 0                 ; interrupt mode and border

        org HOOK
        dw no_hook
no_hook:
        ret
finish: order DONE
        jr $

        org $FFFE
first_return:
        dw main

        org $8000
