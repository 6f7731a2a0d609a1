; Saves and restores a box of the CGA's screen.
%define CGA
%include "pcopy.inc"
