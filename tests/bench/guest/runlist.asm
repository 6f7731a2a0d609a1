; Baseline: one frame as a run list.
%include "loop.inc"

    baseline run_list
