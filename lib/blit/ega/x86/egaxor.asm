; Four planes to XOR with the EGA's.
%define EGA
%include "pxor.inc"
