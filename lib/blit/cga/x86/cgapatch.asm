; Saves and restores a patch of the CGA's screen.
%define CGA
%include "patch.inc"
