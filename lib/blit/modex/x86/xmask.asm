; Mode X: combs of keep and image bytes.
%define PLANAR
%include "mask.asm"
%include "combs.inc"

planar:
    draw_combs 1, 1
