%define DWORDS
%include "mask.asm"
