; void call(SprRegisters *): far-calls a routine with those registers, and stores AX and DX back.
%include "layout.inc"
%include "fromc.inc"

struc registers
    .routine    resd 1
    .from       resd 1
    .to         resd 1
    .ax         resw 1
    .bx         resw 1
    .cx         resw 1
    .dx         resw 1
endstruc

    enter_from_c
    load_pointer ds, si, [bp + FIRST_ARGUMENT]
    push ds
    push si
    push word [si + registers.routine + 2]
    push word [si + registers.routine]
    mov ax, [si + registers.ax]
    mov bx, [si + registers.bx]
    mov cx, [si + registers.cx]
    mov dx, [si + registers.dx]
    les di, [si + registers.to]
    lds si, [si + registers.from]
    mov bp, sp
    call far [bp]
    add sp, 4
    pop si
    pop ds
    mov [si + registers.ax], ax
    mov [si + registers.dx], dx
    return_to_c
