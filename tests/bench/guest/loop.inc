; What a baseline that loops over data has round its loop. baselines.h says how it is called.
%include "baseline.inc"
%include "ports.inc"

; %1 draws from DS:SI, after read_sizes. On Mode X, the data starts with how many planes it has.
%macro baseline 1
    push bp
    push si
    push es
    push ds
    pop es
    push cs
    pop ds
    mov si, data
%ifdef MODEX
    mov ah, [si]
    inc si
%%plane:
    mov dx, SEQUENCER + 1
    out dx, al
    push ax
    push di
%endif
    read_sizes
    %1
%ifdef MODEX
    pop di
    pop ax
    rol al, 1
    adc di, 0
    dec ah
    jnz %%plane
%endif
    pop es
    pop si
    pop bp
    retf
data:
%endmacro
