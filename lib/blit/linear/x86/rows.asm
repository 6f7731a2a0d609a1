; Draws up to DX rows from DS:SI at ES:DI, whose pitch is BP. Unless AL is 0, it first has Mode X
; write to those planes.
;
; If AH is 0, each row is CX bytes, and starts BX bytes after the one before.
; If not, they are spans that are CX wide, of which BX bytes have come. It stops at a row that is cut
; short or damaged, and returns in AX the bytes of the whole rows, and in DX how many rows are left.
%include "layout.inc"
%include "ports.inc"
%include "length.inc"

struc locals
    .width      resw 1
    .pitch      resw 1
    .start      resw 1
endstruc

    test al, al
    jz planes_are_set
    push dx
    push ax
    mov dx, SEQUENCER
    mov ah, al
    mov al, MAP_MASK
    out dx, ax
    pop ax
    pop dx
planes_are_set:
    test ah, ah
    jnz spans

    sub bx, cx
    sub bp, cx
    xchg ax, cx
solid_row:
    mov cx, ax
    copy_bytes
    add si, bx
    add di, bp
    dec dx
    jnz solid_row
    retf

spans:
    push si
    push bp
    push cx
    mov bp, sp
.row:
    push si
    push di
    push dx
    mov dx, [bp + locals.width]         ; what is left of the row
.run:
    sub bx, 2
    jb .stop
    lodsw
    mov cl, al
    xor ch, ch
    add di, cx
    sub dx, cx
    jb .stop
    run_length .stop
    sub dx, cx
    jb .stop
    sub bx, cx
    jb .stop
    copy_bytes
    test ah, ah
    jns .run
    pop dx
    pop di
    pop ax
    add di, [bp + locals.pitch]
    dec dx
    jnz .row
    jmp short .done
.stop:
    pop dx
    pop di
    pop si
.done:
    xchg ax, si
    sub ax, [bp + locals.start]
    add sp, locals_size
    retf
