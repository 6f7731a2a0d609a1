; Stays resident and photographs the screen for any DOS program, through code that the program and
; the blitter have no part in. It adds two calls to INT 10h (machine.h), and also takes a shot when
; a program leaves mode 13h, so that one that knows nothing of it can be tested as it ships.
;
; A shot is appended to SHOTS.BIN in the current folder: the DAC's 768 bytes, then all 64 KB of the
; video segment, so that a write past the last row shows. In Mode X that is 64 KB for each plane,
; and then come the CRTC's registers, the pixel panning and the miscellaneous output register.
; In the CGA's mode 4 and the EGA's mode 0Dh, pixels go through the BIOS, a byte for each as in
; mode 13h, and the DAC's first 16 entries are saved as the palette registers select them.
; It leaves the sequencer's and the graphics controller's indexes changed, as a game might.

        cpu 186
        org 100h

SHOOT           equ 0CA00h
BACKDROP        equ 0CA01h
VIDEO           equ 0A000h
BIOS_DATA       equ 40h
BIOS_MODE       equ 49h
DAC_READ_INDEX  equ 3C7h
DAC_DATA        equ 3C9h
DAC_BYTES       equ 768
HALF            equ 8000h
ATTRIBUTE       equ 3C0h
PIXEL_PANNING   equ 33h
SEQUENCER       equ 3C4h
MAP_MASK        equ 2
MEMORY_MODE     equ 4
CHAINED         equ 8
MISCELLANEOUS   equ 3CCh
GRAPHICS        equ 3CEh
READ_MAP        equ 4
CRTC            equ 3D4h
CRTC_REGISTERS  equ 25
INPUT_STATUS    equ 3DAh

%macro dos 1
        mov ax, %1
        int 21h
%endmacro
CREATE          equ 3C00h
OPEN_TO_WRITE   equ 3D01h
CLOSE           equ 3E00h
WRITE           equ 4000h
SEEK_FROM_END   equ 4202h
GET_VIDEO_HOOK  equ 3510h
SET_VIDEO_HOOK  equ 2510h
STAY_RESIDENT   equ 3100h

WRITE_PIXEL     equ 0Ch
READ_PIXEL      equ 0Dh
READ_REGISTER   equ 1007h
READ_DAC        equ 1015h
WIDTH           equ 320
PACKED_ROWS     equ 204                 ; four past the screen: the most before a CGA's fields meet

        dos GET_VIDEO_HOOK
        mov [bios], bx
        mov [bios + 2], es
        mov dx, hook
        dos SET_VIDEO_HOOK
        mov dx, (last - $$ + 100h + 15) / 16
        dos STAY_RESIDENT

hook:   pusha
        push ds
        push es
        cld
        cmp ax, BACKDROP
        je .backdrop
        cmp ax, SHOOT
        je .shoot
        test ah, ah                     ; is it setting a mode?
        jnz .done
        call packed
        je .shoot
        cmp al, 13h
        jne .done
.shoot: call shoot
        jmp .done
.backdrop:
        call backdrop
.done:  pop es
        pop ds
        popa
        cmp ah, SHOOT >> 8
        je .ours
        jmp far [cs:bios]
.ours:  iret

; Each byte is the sum of its offset's two bytes: every index, and no two neighbours alike.
; Each plane has 67 more than the one before.
backdrop:
        call packed
        je packed_backdrop
        push VIDEO
        pop es
        mov bx, 100h                    ; BH is the map mask, and BL is added
        call chained
        jnz .plane
.planes:
        mov dx, SEQUENCER
        mov al, MAP_MASK
        mov ah, bh
        out dx, ax
        call .plane
        add bl, 67
        shl bh, 1
        cmp bh, 10h
        jb .planes
        jmp chained
.plane: xor di, di
.next:  mov ax, di
        add al, ah
        add al, bl
        stosb
        test di, di
        jnz .next
        ret

; AL = the mode. Sets the zero flag if that is the CGA's or the EGA's.
packed: push ds
        push BIOS_DATA
        pop ds
        mov al, [BIOS_MODE]
        pop ds
        cmp al, 4
        je .done
        cmp al, 0Dh
.done:  ret

%macro video 0
        pushf
        call far [cs:bios]
%endmacro

packed_backdrop:
        xor di, di
        xor dx, dx
        xor bx, bx
.row:   xor cx, cx
.pixel: mov ax, di
        add al, ah
        and al, 0Fh
        mov ah, WRITE_PIXEL
        video
        inc di
        inc cx
        cmp cx, WIDTH
        jb .pixel
        inc dx
        cmp dx, PACKED_ROWS
        jb .row
        ret

packed_colours:
        mov di, dac
        xor si, si
.index: mov ax, READ_REGISTER
        mov bx, si
        video
        shr bx, 8
        mov ax, READ_DAC
        video
        mov [di], dh
        mov [di + 1], ch
        mov [di + 2], cl
        add di, 3
        inc si
        cmp si, 16
        jb .index
        ret

; Appends 64 KB to file BX, of which the last 256 bytes mean nothing.
save_pixels:
        xor si, si
.row:   push bx
        xor bx, bx
        xor cx, cx
        mov dx, si
        mov di, dac
.pixel: mov ah, READ_PIXEL
        video
        stosb
        inc cx
        cmp cx, WIDTH
        jb .pixel
        pop bx
        mov dx, dac
        dos WRITE
        inc si
        cmp si, PACKED_ROWS
        jb .row
        mov cx, 10000h - PACKED_ROWS * WIDTH
        dos WRITE
        ret

; Sets the zero flag in Mode X.
chained:
        mov dx, SEQUENCER
        mov al, MEMORY_MODE
        out dx, al
        inc dx
        in al, dx
        test al, CHAINED
        ret

; Appends the video segment to file BX.
save_plane:
        push VIDEO
        pop ds
        mov cx, HALF
        xor dx, dx
        dos WRITE
        mov dx, HALF
        dos WRITE
        ret

save_planes:
        mov si, READ_MAP
.plane: mov dx, GRAPHICS
        mov ax, si
        out dx, ax
        call save_plane
        add si, 100h
        cmp si, 400h
        jb .plane

        push cs
        pop ds
        mov di, dac
        xor ax, ax
.register:
        mov dx, CRTC
        out dx, al
        inc dx
        insb
        inc ax
        cmp al, CRTC_REGISTERS
        jb .register
        mov dx, INPUT_STATUS
        in al, dx
        mov dx, ATTRIBUTE
        mov al, PIXEL_PANNING
        out dx, al
        inc dx
        insb
        mov dx, MISCELLANEOUS
        insb
        mov dx, dac
        mov cx, CRTC_REGISTERS + 2
        dos WRITE
        ret

shoot:  push cs
        pop ds
        push cs
        pop es
        mov dx, DAC_READ_INDEX
        xor al, al
        out dx, al
        mov dx, DAC_DATA
        mov di, dac
        mov cx, DAC_BYTES
        rep insb
        call packed
        jne .have_colours
        call packed_colours
        xor cx, cx
.have_colours:

        mov dx, name
        dos OPEN_TO_WRITE
        jnc .open
        dos CREATE                      ; CX is 0: no attributes
.open:  mov bx, ax
        xor dx, dx
        dos SEEK_FROM_END
        mov dx, dac
        mov cx, DAC_BYTES
        dos WRITE
        call packed
        jne .vga
        call save_pixels
        jmp .close
.vga:   call chained
        jz .planar
        call save_plane
        jmp .close
.planar:
        call save_planes
.close: dos CLOSE
        ret

name:   db "SHOTS.BIN", 0
bios:   dd 0
dac:    times DAC_BYTES db 0
last:
