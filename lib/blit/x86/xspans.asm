; Mode X: combs of spans. Only a wide part that is cut at a side takes the general loop.
%define PLANAR
%include "spans.asm"
%include "combs.inc"

%macro whole_comb 0
    lodsw
    add si, cx
    add si, cx
    call_chains
%endmacro

; Finds the first visible row in the index. The part's skip_y has been doubled.
%macro cut_comb 0
    lodsw
    add ax, si
    push ax
    mov ax, si
    mov bp, sp
    add si, [bp + 2 + COMB_PUSHED + part.skip_y]
    mov si, [si]
    add si, ax
    call_chains
    pop si
%endmacro

%macro call_narrow 0
    lodsw
    add ax, si
    push ax
    push bx
    mov bp, sp
    add bp, 4 + COMB_PUSHED
    push cs
    call narrow_comb
    pop bx
    pop si
%endmacro

to_some_rows:
    jmp some_rows
planar:
    jc to_some_rows
    begin_chains WHOLE_WIDTH
    each_comb whole_comb
    retf

; AX columns show, and BP is the frame that some_rows made.
some_columns:
    cmp ax, NARROW_COLUMNS * 4
    ja .wide
    cmp byte [bp + 3], 0                ; the high byte of the rows
    jne .wide
    cmp word [bp + 4 + part.skip_x], 255 * 4
    ja .wide
    cmp word [bp + 4 + part.skip_x], 0
    je .narrow
    add ax, [bp + 4 + part.skip_x]
    cmp ax, [bp + 4 + part.width]
    je .cut_left
.wide:
    jmp any_columns
.cut_left:
    mov ax, [bp + 4 + part.skip_x]
    and cx, 3
    sub cx, ax                          ; the payload's left edge, from the start of the byte at DI
    push cx
    times 2 sar cx, 1
    add di, cx
    pop cx
.narrow:
    add ax, 3
    mov [bp + 4 + part.columns], ax
    shl word [bp + 4 + part.skip_y], 1
    pop bp
    pop ax
    begin_whole
    mov bp, sp
    mov ax, [bp + part.width]
    each_comb call_narrow
    retf
any_columns:
    pop bp
    pop ax
    stc
    draw_combs 0, 0

some_rows:
    push ax
    push bp
    mov bp, sp
    mov ax, [bp + 4 + part.columns]
    cmp ax, [bp + 4 + part.width]
    je .all_columns
    jmp some_columns
.all_columns:
    shl word [bp + 4 + part.skip_y], 1
    pop bp
    pop ax
    begin_chains part.width
    each_comb cut_comb
    retf
