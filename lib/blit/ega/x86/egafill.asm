; Fills a rectangle of the EGA's screen.
%define EGA
%include "pfill.inc"
