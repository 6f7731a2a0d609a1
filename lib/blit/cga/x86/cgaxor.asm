; Rows of bytes to XOR with the CGA's screen.
%define CGA
%include "pxor.inc"
