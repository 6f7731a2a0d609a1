; The kernel that XORs bytes with the screen, for the card that the including file names.
%define UNIT 1
%include "packed.inc"

%macro combine_byte 0
    lodsb
    xor al, [es:di]
%endmacro

%macro combine_word 0
    lodsw
    xor ax, [es:di]
%endmacro

%include "pkernel.inc"
