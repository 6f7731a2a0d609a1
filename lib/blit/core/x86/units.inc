; Moving a unit of MOVE_BYTES at a time: 2 for the 8086 and 4 for the 386, so that one source serves
; both. Only UNIT_AX is ever 32 bits wide: the caller keeps the upper half of every other register,
; and no interrupt handler can upset a MOVSD.

; Sets the unit for the code that follows. A file that defines DWORDS starts with 4.
%macro use_unit 1
    %assign MOVE_BYTES %1
    %if MOVE_BYTES == 4
        cpu 386
        %define move_unit movsd
        %define load_unit lodsd
        %define store_unit stosd
        %define UNIT_AX eax
    %else
        cpu 8086
        %define move_unit movsw
        %define load_unit lodsw
        %define store_unit stosw
        %define UNIT_AX ax
    %endif
%endmacro

%ifdef DWORDS
    use_unit 4
%else
    use_unit 2
%endif

; Copies CX bytes, and leaves CX 0.
%macro copy_bytes 0
    shr cx, 1
    %if MOVE_BYTES == 4
        jnc %%pairs
        movsb
    %%pairs:
        shr cx, 1
        jnc %%units
        movsw
    %%units:
        rep movsd
    %else
        rep movsw
        adc cx, cx
        rep movsb
    %endif
%endmacro

; ---- Rectangles. DX bytes lie between the rows at ES:DI, and SOURCE_SKIP between those at DS:SI.
; That is a register, or is undefined if there are none. ROWS_DONE is a way out.

%macro step_rows 0
    %ifdef SOURCE_SKIP
        add si, SOURCE_SKIP
    %endif
    add di, dx
%endmacro

; BP rows, each of register %1's units and %2 bytes more.
%macro counted_rows 2
%%row:
    mov cx, %1
    rep move_unit
    times %2 / 2 movsw
    times %2 % 2 movsb
    step_rows
    dec bp
    jnz %%row
    ROWS_DONE
%endmacro

; If register %1 holds %2, copies BP rows with %3 instructions %4 each. Tiles are so narrow that
; counting a row would cost as much as copying it.
%macro rows_of_width 4
    cmp %1, %2
    jne %%other
    mov cx, bp
%%row:
    times %3 %4
    step_rows
    loop %%row
    ROWS_DONE
%%other:
%endmacro

; Copies BP rows of as many bytes as register %1 says, with a loop for each remainder.
%macro copy_rectangle 1
    %if MOVE_BYTES == 4
        shr %1, 1
        jc %%odd
        shr %1, 1
        jc %%two_more
        rows_of_width %1, 4, 4, movsd
        rows_of_width %1, 2, 2, movsd
        rows_of_width %1, 1, 1, movsd
        counted_rows %1, 0
    %%two_more:
        counted_rows %1, 2
    %%odd:
        shr %1, 1
        jc %%three_more
        counted_rows %1, 1
    %%three_more:
        counted_rows %1, 3
    %else
        shr %1, 1
        jc %%odd
        counted_rows %1, 0
    %%odd:
        counted_rows %1, 1
    %endif
%endmacro

; The same through Mode X's latches, which hold one byte.
%macro latch_rectangle 1
%%row:
    mov cx, %1
    rep movsb
    step_rows
    dec bp
    jnz %%row
    ROWS_DONE
%endmacro
