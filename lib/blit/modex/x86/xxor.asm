; Mode X: combs to XOR with the surface.
%define PLANAR
%include "xor.asm"
%include "combs.inc"

planar:
    draw_combs 1, 0
