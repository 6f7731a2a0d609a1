; Spans. Rows that are cut at the left or right take a loop that counts columns.
%include "layout.inc"

    kernel draw
%include "chains.inc"

draw:
    mov bl, [bx + bank.kernels]
    mov ds, bp
    jc clipped
    add si, cx
    add si, cx
whole_rows:
    first_row draw

; What the loops below push.
%define PAYLOAD   bp - 2
%define INDEX_END bp - 4                ; the index entry of the row after the last that shows
%define ROW_GAP   bp - 6

; Reads a code into AX as a length, with the sign flag and bit 7 set if the run ends its row.
%macro read_length 0
    lodsb
    rol al, 1
    xor al, 0x7E
    sub al, 2 * (0x3F - RUN_PAIRS)
%endmacro

; Copies AX pixels. CX is 0 before, and both are after.
%macro copy_run 0
    xchg ax, cx
    copy_bytes
%endmacro

; Draws the rest of a row, of which DX columns show, and goes on at %1 with the next of BX rows.
; DI + DX stays at the row's right edge.
%macro visible_runs 1
.run:
    lodsb
.skip:
    add di, ax
    sub dx, ax
    jbe .rest_hidden
    read_length
    js .last
.not_last:
    sub dx, ax
    jbe .reaches_edge
    copy_run
    jmp .run
.reaches_edge:
    add ax, dx
    copy_run
    xor dx, dx
.rest_hidden:
    dec bx
    jz .done
    mov si, [INDEX_END]
    sub si, bx
    sub si, bx
    mov si, [si]
    add si, [PAYLOAD]
    add di, dx
    add di, [ROW_GAP]
    jmp %1
.last:
    and al, 0x7F
.last_length:
    sub dx, ax
    jae .last_fits
    add ax, dx
    copy_run
    sub si, dx
    add di, [ROW_GAP]
    dec bx
    jnz %1
.done:
    mov sp, bp
    retf
.last_fits:
    copy_run
.row_drawn:
    add di, dx
    add di, [ROW_GAP]
    dec bx
    jnz %1
    mov sp, bp
    retf
%endmacro

clipped:
    mov bp, sp
    push si
    add si, [bp + part.skip_y]
    add si, [bp + part.skip_y]
    cmp ax, [bp + part.width]
    jne cut_rows
    pop ax
    mov si, [si]
    add si, ax
    jmp whole_rows

cut_rows:
    mov bx, cx
    add cx, cx
    add cx, si
    push cx
    sub dx, ax
    push dx
    mov si, [si]
    add si, [PAYLOAD]
    xor ax, ax
    xor cx, cx
    cmp ax, [bp + part.skip_x]
    jne cut_left

cut_right:
    mov dx, [bp + part.columns]
    visible_runs cut_right

; DX counts down the hidden columns. What a run or gap overshoots by is what shows of it.
gap_shows:
    sub al, dl
    mov dx, [bp + part.columns]
    jmp cut_left.skip
last_hidden:
    and al, 0x7F
    add si, ax
    sub dx, ax
    jae .row_hidden
    add si, dx
    mov al, dl
    neg al
    mov dx, [bp + part.columns]
    jmp cut_left.last_length
.row_hidden:
    mov dx, [bp + part.columns]
    jmp cut_left.row_drawn

cut_left:
    mov dx, [bp + part.skip_x]
.hidden_run:
    lodsb
    cmp dx, ax
    jbe gap_shows
    sub dx, ax
    read_length
    js last_hidden
    add si, ax
    sub dx, ax
    jae .hidden_run
    add si, dx
    mov al, dl
    neg al
    mov dx, [bp + part.columns]
    jmp short .not_last
    visible_runs cut_left
