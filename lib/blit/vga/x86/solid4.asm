%define DWORDS
%include "solid.asm"
