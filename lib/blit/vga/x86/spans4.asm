%define DWORDS
%include "spans.asm"
