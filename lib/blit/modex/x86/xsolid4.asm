%define DWORDS
%include "xsolid.asm"
