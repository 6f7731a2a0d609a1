%define DWORDS
%include "xor.asm"
