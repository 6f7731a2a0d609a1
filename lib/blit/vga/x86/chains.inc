; Draws whole rows of spans, as threaded code. A run's code byte is an offset into four chains of
; moves, 64 bytes apart, each of which ends by dispatching the next run.
;
; The code counts pairs of pixels, and either move takes a byte for each pair: MOVSD is MOVSW after a
; prefix. So a run with an odd number of pairs enters a MOVSD past its prefix, and moves one word.
;
;   AH  0       BL  the chains' offset      CX  rows left       DX  pitch       BP  the row's start
%macro next_run 0
    lodsb
    add di, ax
    lodsb
    add al, bl
    jmp ax
%endmacro

%macro next_row 0
    %if MOVE_BYTES == 4
        loop %%next
        retf
    %%next:
        lodsb
        add bp, dx
        lea di, [eax + ebp]             ; on which their upper halves have no bearing
    %else
        dec cx
        jz rows_drawn
        lodsb
        add bp, dx
        mov di, bp
        add di, ax
    %endif
    lodsb
    add al, bl
    jmp ax
%endmacro

%macro chain 1
    times %1 - ($ - origin) nop
    times SPR_RUN_PAIRS * 2 / MOVE_BYTES move_unit
%endmacro

    assume SPR_RUN_LAST == 0x40 && SPR_RUN_ODD == 0x80 && SPR_RUN_PAIRS % 2 == 0
    chain 0x00
    next_run
    chain 0x40
    next_row
    chain 0x80
    movsb
    next_run
rows_drawn:
    retf
    chain 0xC0
    movsb
    next_row

; Starts on the run at SI. BL is the low byte of the offset of the entry point.
%macro first_row 0
    sub bl, (ENTRY - origin) & 0xFF
    mov bp, di
    xor ax, ax
    next_run
%endmacro
