; Saves and restores a box of the EGA's screen.
%define EGA
%include "pcopy.inc"
