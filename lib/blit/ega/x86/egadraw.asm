; spr_draw on the EGA, in each convention of fromc.inc.
%define EGA
%include "pdraw.inc"
