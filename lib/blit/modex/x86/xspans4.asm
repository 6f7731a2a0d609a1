%define DWORDS
%include "xspans.asm"
