; Mode X: combs of indices.
%define PLANAR
%include "indexed.asm"
%include "combs.inc"

planar:
    draw_combs 0, 0
