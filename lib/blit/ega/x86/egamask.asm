; Keep bytes and four planes, on the EGA. The CPU combines words, where the latches take only bytes.
%define EGA
%define UNIT 1
%define KEEP_ROWS
%define NEEDS_BX
%include "packed.inc"

%macro combine_byte 0
    lodsb
    and al, [es:di]
    or al, [bx + si - 1]
%endmacro

%macro combine_word 0
    lodsw
    and ax, [es:di]
    or ax, [bx + si - 2]
%endmacro

%include "pkernel.inc"
