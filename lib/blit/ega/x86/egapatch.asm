; Saves and restores a patch of the EGA's screen.
%define EGA
%include "patch.inc"
