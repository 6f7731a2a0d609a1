%define DWORDS
%include "bare.asm"
