; spr_draw on a surface like mode 13h's, in each convention of fromc.inc.
%include "bytedraw.inc"
