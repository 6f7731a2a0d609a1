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
    add si, [bp + 2 + COMB_PUSHED + window.skip_y]
    mov si, [si]
    add si, ax
    call_chains
    pop si
%endmacro

; Leaves the frame that some_rows made, for narrow.inc. AX columns come before the cut.
%macro begin_narrow_combs 0
    add al, 3
    mov bh, al
    mov sp, bp
    pop ds
    pop ax
    mov bl, al
    mov ax, [bp + 4 + window.width]
    cmp ax, 4
    jb %%have_count
    mov al, 4
%%have_count:
    mov ah, al
    mov bp, [bp + 4 + window.skip_y]
    add bp, bp
    push bp
    mov bp, dx
    index_map_mask
    mask_of_column
    mov cx, bp
%endmacro

to_some_rows:
    jmp some_rows
planar:
    jc to_some_rows
    begin_chains WHOLE_WIDTH
    each_comb whole_comb
    retf

all_columns:
    shl word [bp + 4 + window.skip_y], 1
    pop bp
    pop ax
    begin_chains window.width
    each_comb cut_comb
    retf

some_rows:
    push ax
    push bp
    mov bp, sp
    mov ax, [bp + 4 + window.columns]
    cmp ax, [bp + 4 + window.width]
    je all_columns
    push bx
    cmp ax, NARROW_COLUMNS * 4
    ja any_columns
    cmp byte [bp + 3], 0                ; the high byte of the rows
    jne any_columns
    mov bx, [bp + 4 + window.skip_x]
    test bx, bx
    jnz .not_right
    begin_narrow_combs
    jmp narrow_right_comb
.not_right:
    cmp bx, 255 - 3
    ja any_columns
    add ax, bx
    cmp ax, [bp + 4 + window.width]
    jne any_columns
    and cx, 3
    sub cx, bx                          ; the payload's left edge, from the start of the byte at DI
    mov ax, cx
    times 2 sar ax, 1
    add di, ax
    xchg ax, bx
    begin_narrow_combs
    jmp narrow_left_comb
any_columns:
    pop bx
    pop bp
    pop ax
    stc
    draw_combs 0, 0
