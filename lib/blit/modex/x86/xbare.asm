; Mode X: combs of spans with no row index, which always show whole.
%define PLANAR
%include "bare.asm"
%include "combs.inc"

%macro whole_comb 0
    lodsw
    call_chains
%endmacro

planar:
    jnc whole
    begin_chains window.width
    jmp short combs
whole:
    begin_chains WHOLE_WIDTH
combs:
    each_comb whole_comb
    retf
