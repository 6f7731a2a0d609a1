; Fills a rectangle of the CGA's screen.
%define CGA
%include "pfill.inc"
