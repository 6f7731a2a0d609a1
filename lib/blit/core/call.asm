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
    .bp         resw 1
endstruc

    enter_from_c
    load_pointer ds, si, [bp + FIRST_ARGUMENT]
    push ds
    push si
    push cs
    call enter_routine
    pop si
    pop ds
    mov [si + registers.ax], ax
    mov [si + registers.dx], dx
    return_to_c

enter_routine:
    push word [si + registers.routine + 2]
    push word [si + registers.routine]
    mov ax, [si + registers.ax]
    mov bx, [si + registers.bx]
    mov cx, [si + registers.cx]
    mov dx, [si + registers.dx]
    mov bp, [si + registers.bp]
    les di, [si + registers.to]
    lds si, [si + registers.from]
    retf
