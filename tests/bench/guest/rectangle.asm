; Baseline: copies BP rows of BX bytes, with AX and DX bytes between the rows. CX says how.
%include "baseline.inc"

    jcxz linear
    rows rep movsb, retf                ; through the latches
linear:
    linear_rows retf
