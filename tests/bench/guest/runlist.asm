; Baseline: one frame as a run list.
%include "baseline.inc"

    read_header
    run_list
    retf
data:
