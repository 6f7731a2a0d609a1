; Mixes the CX 8-bit colours at DS:SI towards the one at BP:DX, into 6-bit colours at ES:DI. If AX
; is not 0, each has a goal of its own, in turn. ES:BX is an SprPalette's `shares`.
%include "layout.inc"

; DL, DH and AH = the 6-bit red, green and blue of the next goal, each less the table's bias.
%macro next_goal 0
    assume SPR_SHARE_BIAS == 64         ; so setting the two bits above a value takes it away
    push ds
    push si
    lds si, [bp]
    lodsw
    xchg ax, dx
    lodsb
    mov [bp], si
    pop si
    pop ds
    shr dx, 1
    shr dx, 1
    or dx, 0xC0C0
    shr al, 1
    shr al, 1
    or al, 0xC0
    mov ah, al
%endmacro

%macro mix_channel 1
    lodsb
    shr al, 1
    shr al, 1
    sub al, %1
    es xlatb
    add al, %1
    stosb
%endmacro

    push ax
    push bp
    push dx
    mov bp, sp                          ; the goal's address, and then AX
    mov ax, 1                           ; how many colours share each goal
    cmp word [bp + 4], 0
    jne counted
    xchg ax, cx
counted:
    mov [bp + 4], ax
goal:
    next_goal
    push cx
    mov cx, [bp + 4]
colour:
    mix_channel dl
    mix_channel dh
    mix_channel ah
    loop colour
    pop cx
    loop goal
    add sp, 6
    retf
