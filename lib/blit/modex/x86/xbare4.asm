%define DWORDS
%include "xbare.asm"
