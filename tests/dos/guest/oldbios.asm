; Stays resident, and makes the video BIOS as trusting as the PC's own: it gives back any mode number
; that it was given. With -DDISPLAY=n it also names that display, such as an MCGA.
        cpu 8086
        org 100h

GET_MODE        equ 0Fh
GET_DISPLAY     equ 1Ah
ALTERNATE       equ 12h                 ; the EGA's calls
NO_MODE         equ 0FFh

        mov ax, 3510h                   ; get the video vector
        int 21h
        mov [bios], bx
        mov [bios + 2], es
        mov dx, hook
        mov ax, 2510h                   ; set it
        int 21h
        mov dx, (last - $$ + 100h + 15) / 16
        mov ax, 3100h                   ; stay resident
        int 21h

hook:   test ah, ah
        jnz .not_setting
        mov [cs:mode], al
.not_setting:
%ifdef DISPLAY
        cmp ah, ALTERNATE
        je .done
        cmp ah, GET_DISPLAY
        jne .not_display
        mov al, ah
        mov bx, DISPLAY
        iret
.not_display:
%endif
        cmp ah, GET_MODE
        jne .pass
        cmp byte [cs:mode], NO_MODE
        je .pass
        mov al, [cs:mode]
.done:  iret
.pass:  jmp far [cs:bios]

bios:   dd 0
mode:   db NO_MODE
last:
