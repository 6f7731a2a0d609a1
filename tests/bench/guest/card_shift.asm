; A masked draw that shifts as it goes, for the CGA or with EGA defined for the EGA. Like the
; kernels, it jumps into an unrolled row; unlike them, it patches itself and can't clip.
;
;   DS:SI  phase 0, with a spare column    ES:DI  the screen, on an even row
;   AX     rows       BX  the payload's columns       DX  columns to draw       CL  bits to shift
%ifndef EGA
    %define CGA
%endif
%include "packed.inc"
org 0x100

KEEP equ 0x8000                         ; where in DS the EGA's shifted keep bytes go

; An unrolled row of macro %1, and a loop over CH rows of it with macro %2 before each.
%macro unrolled 2
%1_first:
    %rep PITCH
        %1
    %endrep
%1_end:
    add si, strict word 0
%1_skip equ $ - 2
    add di, strict word 0
%1_step equ $ - 2
    dec ch
    jz %%done
%1_rows:
    %2
    jmp near $
%1_jump equ $ - 2
%%done:
    ret
%endmacro

; Patches that loop for DX columns, with %2 to add to SI and %3 to DI after each row.
%macro prepare 3
    mov [cs:%1_skip], %2
    mov [cs:%1_step], %3
    mov al, (%1_end - %1_first) / PITCH
    mul dl
    neg ax
    add ax, %1_end - %1_jump - 2
    mov [cs:%1_jump], ax
%endmacro

%ifdef CGA
    push ax
    shl bx, 1
    lea bp, [bx + si]
    shl bx, 1
    times 2 sub bx, dx
    mov ax, PITCH
    sub ax, dx
    prepare pair, bx, ax
    mov bl, 0xFF
    shr bl, cl
    not bl
    mov bh, bl                          ; the bits that come from the column before
    pop ax
    push ax
    push di
    inc ax
    shr ax, 1
    mov ch, al
    call pair_rows
    pop di
    pop ax
    shr ax, 1
    jz .done
    mov ch, al
    mov si, bp
    add di, ODD_ROWS
    call pair_rows
.done:
    retf

    ; One rotation shifts both bytes, and leaves what spills from each in the other.
    %macro pair 0
        lodsw
        ror ax, cl
        xchg dl, dh
        xchg ax, dx
        xor ax, dx
        and ax, bx
        xor ax, dx
        and al, [es:di]
        or al, ah
        stosb
    %endmacro
    unrolled pair, {mov dx, 0xFF00}
%else
    mov ch, al
    sub bx, dx
    prepare keep, bx, word 0
    mov ax, PITCH
    sub ax, dx
    prepare image, bx, ax
    push es
    push di
    push cx
    push ds
    pop es
    mov di, KEEP
    mov bh, 0xFF
    shr bh, cl
    not bh
    call keep_rows
    pop cx
    pop di
    pop es
    %assign plane 0
    %rep 4
        select_plane plane
        mov bx, KEEP
        push cx
        push di
        call image_rows
        pop di
        pop cx
        %assign plane plane + 1
    %endrep
    all_planes
    retf

    %macro shifted 0
        lodsb
        xor ah, ah
        ror ax, cl
        or al, dh
        mov dh, ah
    %endmacro
    %macro keep 0
        shifted
        stosb
    %endmacro
    %macro image 0
        shifted
        mov ah, [bx]
        inc bx
        and ah, [es:di]
        or al, ah
        stosb
    %endmacro
    unrolled keep, {mov dh, bh}
    unrolled image, {xor dh, dh}
%endif
