; The loops with which games usually draw and copy. Each starts with ES:DI at the top left pixel.
bits 16
cpu 8086

; From DS:SI: BP = rows, DX = columns, BX = the bytes between rows.
%macro read_sizes 0
    mov bp, [si]
    mov dx, [si + 2]
    mov bx, [si + 4]
    add si, 6
%endmacro

%macro read_length 0
    lodsb
    cbw
    or ax, ax
%endmacro

; Signed lengths, as in Allegro's RLE sprites. Above 0 copies, below skips, and 0 ends a row.
%macro run_list 0
    xor ax, ax
%%skip:
    sub di, ax
%%command:
    read_length
    jle %%no_pixels
%%copy:
    xchg ax, cx
    shr cx, 1
    rep movsw
    adc cx, cx
    rep movsb
    read_length
    jg %%copy
%%no_pixels:
    jnz %%skip
    add di, bx
    dec bp
    jnz %%command
%endmacro

; Copies BP rows of BX bytes, with AX and DX bytes between the rows, and ends with macro %2.
%macro rows 2
%%row:
    mov cx, bx
    %1
    add si, ax
    add di, dx
    dec bp
    jnz %%row
    %2
%endmacro

%macro odd_row 0
    rep movsw
    movsb
%endmacro

%macro linear_rows 1
    shr bx, 1
    jc %%odd
    rows rep movsw, %1
%%odd:
    rows odd_row, %1
%endmacro
