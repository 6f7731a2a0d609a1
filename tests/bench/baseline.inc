; A baseline is far-called at offset 0 of its segment, with ES:DI at the top-left pixel.
bits 16
cpu 8086

; DS:SI = the pixels, BP = rows, DX = columns, BX = the bytes between rows.
%macro read_header 0
    push cs
    pop ds
    mov si, data
    mov bp, [si]
    mov dx, [si + 2]
    mov bx, [si + 4]
    add si, 6
%endmacro
