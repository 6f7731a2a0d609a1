%define DWORDS
%include "xmask.asm"
