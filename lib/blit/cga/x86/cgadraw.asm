; spr_draw on the CGA, in each convention of fromc.inc.
%define CGA
%include "pdraw.inc"
