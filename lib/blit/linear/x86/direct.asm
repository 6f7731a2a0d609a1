; tiles.asm for cells that hold their tiles' addresses. It is called from C as fromc.inc says.
; bcc puts it in its code segment, as _spr_copy_direct.
%define DIRECT
%include "tiles.asm"
