; Fills CX rows of BP + 1 bytes at ES:DI with colour AL. BL and BH are the bits to change of each
; row's first and last byte.
%include "packed.inc"

    test bp, bp
    jnz wide
    and bh, bl
wide:
%ifdef CGA
    and al, 3
    mov ah, 0x55
    mul ah
    call rows
%else
    xchg ax, si
    %assign plane 0
    %rep 4
        select_plane plane
        shr si, 1
        sbb al, al
        push cx
        push di
        call rows
        pop di
        pop cx
        %assign plane plane + 1
    %endrep
    all_planes
%endif
    retf

%macro blend 1
    mov ah, [es:di]
    xor ah, al
    and ah, %1
    xor [es:di], ah
%endmacro

rows:
    mov dx, cx
.row:
    mov cx, bp
    jcxz .last
    blend bl
    inc di
    dec cx
    rep stosb
.last:
    blend bh
    sub di, bp
%ifdef CGA
    next_field di
%else
    add di, PITCH
%endif
    dec dx
    jnz .row
    ret
