; The planes of an EGA mask payload, ORed with the screen's.
%define EGA
%define UNIT 1
%define SKIPS_KEEP
%include "packed.inc"

%macro combine_byte 0
    lodsb
    or al, [es:di]
%endmacro

%macro combine_word 0
    lodsw
    or ax, [es:di]
%endmacro

%include "pkernel.inc"
