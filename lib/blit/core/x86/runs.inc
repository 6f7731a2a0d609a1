; Copying what shows of a shape, run by run. The file that includes this defines CUT, where the `cut`
; lies from BP; SOURCE, where the next word is pushed; and cut_copied, the way out.

; What shows of a shape. For a routine, only the last three are there, and .shape is its entry.
struc cut
    .rows       resw 1
    .skip_y     resw 1
    .columns    resw 1
    .skip_x     resw 1
    .height     resw 1
    .width      resw 1
    .shape      resd 1
endstruc

assume SPR_SHAPE_LAST == 0x80           ; SAHF makes it the sign

%define SOURCE_STEP SOURCE - 2
%define TARGET_STEP SOURCE_STEP - 2
%define SOURCE_ROW  TARGET_STEP - 2
%define TARGET_ROW  SOURCE_ROW - 2

; A copy takes three segments. The 386 has FS for the shape, but an 8086 must change DS for each run.
%if MOVE_BYTES == 4
    %define RUN fs:bx
    %define IS_8086 0
%else
    %define RUN bx
    %define IS_8086 1
%endif

; AL = the next run's skip, and AH its length.
%macro read_run 0
    mov ax, [RUN]
    %if IS_8086
        times 2 inc bx
    %else
        add bx, 2
    %endif
%endmacro

; Copies CX bytes: one at a time if %1 says that they go through the latches.
%macro copy_run_bytes 1
    %if %1
        rep movsb
    %else
        copy_bytes
    %endif
%endmacro

; The routine at label %1 copies the cut from AX:SI, of pitch CX, to ES:DI, of pitch DX. %2 is set
; for Mode X. It has a loop each for whole rows, for a solid box and for rows that are cut.
%macro copy_loops 2
    ; Passes over the CX rows that are cut off the top.
%%pass:
    read_run
    add dl, al
    adc dh, 0
    mov al, ah
    and ax, SPR_SHAPE_LAST << 8 | SPR_SHAPE_LENGTH
    add dl, al
    adc dh, 0
    test ah, ah
    jz %%pass
    sub dx, [CUT + cut.width]
    loop %%pass
    jmp short %%first_row

%1:
    push ax
    push cx
    push dx
    %if IS_8086
        lds bx, [CUT + cut.shape]
    %else
        lfs bx, [CUT + cut.shape]
        mov ds, ax
    %endif
    add bx, SPR_SHAPE_RUNS
    cmp byte [RUN + SPR_SHAPE_SOLID - SPR_SHAPE_RUNS], 0
    jne %%solid
    mov dx, [CUT + cut.skip_x]
    neg dx
    mov cx, [CUT + cut.skip_y]
    test cx, cx
    jnz %%pass
%%first_row:
    mov ax, [CUT + cut.columns]
    cmp ax, [CUT + cut.width]
    jne %%cut_rows
    sub [SOURCE_STEP], ax
    sub [TARGET_STEP], ax
    add si, dx
    add di, dx
    %if IS_8086
        mov dx, [SOURCE]
    %endif
%%whole_run:
    read_run
    times IS_8086 mov ds, dx
    mov cl, al
    add si, cx
    add di, cx
    mov cl, ah
    and cl, SPR_SHAPE_LENGTH
    copy_run_bytes %2
    times IS_8086 mov ds, [CUT + cut.shape + 2]
    sahf
    jns %%whole_run
    add si, [SOURCE_STEP]
    add di, [TARGET_STEP]
    dec word [CUT + cut.rows]
    jnz %%whole_run
    cut_copied

%%solid:
    mov bx, [CUT + cut.columns]
    sub cx, bx
    xchg ax, cx
    sub dx, bx
    times IS_8086 mov ds, [SOURCE]
    push bp
    mov bp, [CUT + cut.rows]
    %define SOURCE_SKIP ax
    %define ROWS_DONE solid_copied
    %if %2
        latch_rectangle bx
    %else
        copy_rectangle bx
    %endif

    ; DX is the column, from the first that shows.
%%cut_rows:
    push si
    push di
%%cut_run:
    read_run
    xor cx, cx
    mov cl, al
    add dx, cx
    mov si, dx
    mov cl, ah
    jns %%starts_inside
    xor si, si
%%starts_inside:
    and cl, SPR_SHAPE_LENGTH
    add dx, cx
    mov cx, [CUT + cut.columns]
    cmp cx, dx
    jle %%have_end
    mov cx, dx
%%have_end:
    sub cx, si
    jle %%copied
    mov di, si
    add si, [SOURCE_ROW]
    add di, [TARGET_ROW]
    times IS_8086 mov ds, [SOURCE]
    copy_run_bytes %2
    times IS_8086 mov ds, [CUT + cut.shape + 2]
%%copied:
    sahf
    jns %%cut_run
    sub dx, [CUT + cut.width]
    mov ax, [SOURCE_STEP]
    add [SOURCE_ROW], ax
    mov ax, [TARGET_STEP]
    add [TARGET_ROW], ax
    dec word [CUT + cut.rows]
    jnz %%cut_run
    cut_copied
%endmacro

%macro solid_copied 0
    pop bp
    cut_copied
%endmacro
