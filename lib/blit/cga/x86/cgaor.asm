; The image bytes of a CGA mask payload, ORed with the screen.
%define CGA
%define UNIT 2
%include "packed.inc"

%macro combine_byte 0
    lodsw
    mov al, [es:di]
    or al, ah
%endmacro

%include "pkernel.inc"
