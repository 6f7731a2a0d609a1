; Baseline: signed lengths, as in Allegro's RLE sprites. Above 0 copies, below skips, 0 ends a row.
%include "baseline.inc"

%macro read_length 0
    lodsb
    cbw
    or ax, ax
%endmacro

    read_header
    xor ax, ax
skip:
    sub di, ax
command:
    read_length
    jle no_pixels
copy:
    xchg ax, cx
    shr cx, 1
    rep movsw
    adc cx, cx
    rep movsb
    read_length
    jg copy
no_pixels:
    jnz skip
    add di, bx
    dec bp
    jnz command
    retf
data:
