; Pairs of a keep byte and an image byte, on the CGA.
%define CGA
%define UNIT 2
%define NEEDS_BX
%include "packed.inc"

%macro combine_byte 0
    lodsw
    and al, [es:di]
    or al, ah
%endmacro

%macro combine_word 0
    lodsw
    xchg ax, bx
    lodsw
    xchg al, bh                         ; two keep bytes in BX, and two image bytes in AX
    and bx, [es:di]
    or ax, bx
%endmacro

%include "pkernel.inc"
