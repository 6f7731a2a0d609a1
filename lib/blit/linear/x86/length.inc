; For routines that read spans which nothing has vouched for.

; Turned left by a bit, a code has its pairs doubled, and its odd pixel below them.
assume SPR_RUN_ODD == 0x80 && SPR_RUN_LAST == 0x40
PAIRS_DOUBLED equ 0x7E

; Makes CL the length of the run whose code is AH, or jumps to %1 if that is no code. It leaves AH
; negative if the run is its row's last.
%macro run_length 1
    rol ah, 1
    mov cl, PAIRS_DOUBLED | 1
    and cl, ah
    xor cl, PAIRS_DOUBLED
    sub cl, PAIRS_DOUBLED - 2 * SPR_RUN_PAIRS
    jb %1
%endmacro
