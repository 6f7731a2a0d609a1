; Saves BX columns of CX rows of the screen at DS:SI to ES:DI; or, with AX set, restores them from
; DS:SI to the screen at ES:DI. The buffer holds one field or plane after another.
%include "packed.inc"

; %1 is the register that points to the screen.
%macro copy_patch 1
    %ifdef CGA
        push cx
        push %1
        inc cx
        shr cx, 1
        call %%rows
        pop %1
        pop cx
        shr cx, 1
        jz %%done
        next_field %1
        call %%rows
    %%done:
    %else
        %assign plane 0
        %rep 4
            select_plane plane
            push cx
            push %1
            call %%rows
            pop %1
            pop cx
            %assign plane plane + 1
        %endrep
        all_planes
    %endif
    retf

%%rows:
    mov dx, cx
    mov ax, PITCH
    sub ax, bx
    mov bp, bx
    shr bp, 1
    jc %%odd
%%even:
    mov cx, bp
    rep movsw
    add %1, ax
    dec dx
    jnz %%even
    ret
%%odd:
    mov cx, bp
    rep movsw
    movsb
    add %1, ax
    dec dx
    jnz %%odd
    ret
%endmacro

    test ax, ax
    jnz restore
    copy_patch si
restore:
    copy_patch di
