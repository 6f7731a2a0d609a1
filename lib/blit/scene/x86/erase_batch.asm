; void erase_batch(SprBatch *): erases `count` records from `drawn` on, but stops at one with no
; routine. It is called from C as fromc.inc says.
%include "batch.inc"

    begin_batch
    cmp byte [bp + SprBatch.screen_id], SPR_SCREEN_PLANAR
    jne record
    latches_on
record:
    load_pointer ds, bx, [bp + DRAWN]
    mov cx, [bx + SprDrawn.routine + 2]
    jcxz stop
    push bp
    push cs
    call copy
    pop bp
    mov ax, [bp + SprBatch.stride]
    add [bp + DRAWN], ax
    dec word [bp + SprBatch.count]
    jnz record
stop:
    cmp byte [bp + SprBatch.screen_id], SPR_SCREEN_PLANAR
    jne done
    latches_off
done:
    return_to_c

copy:
    push cx
    push word [bx + SprDrawn.routine]
    mov ax, [bx + SprDrawn.step]
    mov dx, ax
    mov bx, [bx + SprDrawn.offset]
    les di, [bp + SprBatch.pixels]
    add di, bx
    lds si, [bp + SprBatch.background]
    add si, bx
    retf
