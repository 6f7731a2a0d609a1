; void wipe(SprBrisk *): erases `count` records from `drawn` on, but stops at one with no routine.
; It is called from C as fromc.inc says.
%include "brisk.inc"

    begin_walk
    cmp byte WALK(target), TARGET_MODEX
    jne record
    latches_on
record:
    load_pointer ds, bx, WALK(drawn)
    mov cx, [bx + trace.routine + 2]
    jcxz stop
    push bp
    push cs
    call copy
    pop bp
    mov ax, WALK(stride)
    add WALK(drawn), ax
    dec word WALK(count)
    jnz record
stop:
    cmp byte WALK(target), TARGET_MODEX
    jne done
    latches_off
done:
    return_to_c

copy:
    push cx
    push word [bx + trace.routine]
    mov ax, [bx + trace.step]
    mov dx, ax
    mov bx, [bx + trace.offset]
    les di, WALK(pixels)
    add di, bx
    lds si, WALK(background)
    add si, bx
    retf
