; void call(SprRegisters *): far-calls a routine with those registers, and stores AX and DX back.
%include "layout.inc"
%include "fromc.inc"

    enter_from_c
    load_pointer ds, si, [bp + FIRST_ARGUMENT]
    push ds
    push si
    push cs
    call enter_routine
    pop si
    pop ds
    mov [si + SprRegisters.ax], ax
    mov [si + SprRegisters.dx], dx
    return_to_c

enter_routine:
    push word [si + SprRegisters.routine + 2]
    push word [si + SprRegisters.routine]
    mov ax, [si + SprRegisters.ax]
    mov bx, [si + SprRegisters.bx]
    mov cx, [si + SprRegisters.cx]
    mov dx, [si + SprRegisters.dx]
    mov bp, [si + SprRegisters.bp]
    les di, [si + SprRegisters.to]
    lds si, [si + SprRegisters.from]
    retf
