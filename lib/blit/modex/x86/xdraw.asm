; spr_draw on a Mode X surface, in each convention of fromc.inc.
;
; A Mode X kernel is called as layout.inc says, with ES:DI in no particular plane, but for these:
;
;   AX  visible rows      CX  the first visible column, of which the low two bits matter
;
; With carry clear, the payload's width is on the stack, after the return address.
%define PLANAR
%include "bytedraw.inc"
