; bcc gives code and data 64 KB each, but writes a .COM file, of which DOS loads only 64 KB in all.
; This makes it an .EXE, which has no such limit, and starts it as a .COM would be started.

PSP_BYTES       equ 100h
STACK_BYTES     equ 200h                ; until bcc's start-up code makes its own
PAGE            equ 512
FILE_BYTES      equ last - $$

        db "MZ"
        dw FILE_BYTES % PAGE, (FILE_BYTES + PAGE - 1) / PAGE
        dw 0                            ; relocations
        dw (image - $$) / 16
        dw 1000h, 0FFFFh                ; paragraphs beyond the file: at least, and at most
        dw (last - image + 15) / 16, STACK_BYTES ; SS, SP
        dw 0                            ; no checksum
        dw PSP_BYTES, -(PSP_BYTES / 16) ; IP, CS
        align 32, db 0
image:  incbin "game.img"
last:
