%define DWORDS
%include "xxor.asm"
