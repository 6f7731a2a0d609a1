; spr_draw: int draw(const SprRealSurface *, const SprRealBank *, frame, x, y, flip)
;
; It is called from C as fromc.inc says, but always with a near call where pointers are near.
; bcc puts it in its code segment, as _spr_real_draw.
%include "layout.inc"
%include "fromc.inc"
%include "steps.inc"
%include "drawargs.inc"
%include "drawcall.inc"
