; The rest of a surface's `draw`: every view that is not one payload showing whole.

; Drops whatever has been pushed.
%macro leave_draw 0
    lea sp, [RETURN]
    retf
%endmacro

%macro call_window 0
    add bx, ax
    %ifdef PLANAR
        xchg ax, cx
        pop cx
    %else
        pop ax
    %endif
    stc
    call far [bx + SprRealBank.kernels]
    after_window
%endmacro

%macro draw_slot 0
    kernel_offset
    %ifndef PLANAR
        push word [WINDOW + window.columns]
    %endif
    find_block call_window
%endmacro

; ---- A view that may be cut ----

%define WINDOW RETURN - window_size

%macro view_exits 0
.hidden:
    cmp byte [si], SPR_ID_ABSENT
    je .no_payload
    leave_draw
.refuse:
    jmp refuse
.no_payload:
    jmp no_payload
%endmacro

%macro after_window 0
    add sp, window_size - window.skip_y
    retf
%endmacro

one_view:
    draw_window view_exits, draw_slot

; ---- A view that is absent, blank or in pieces. DS:SI is at its format. ----

%define ONLY_ASKING RETURN - 2
%define NEXT_PIECE  ONLY_ASKING - 2
%define PIECES_LEFT NEXT_PIECE - 2
%define FIRST_PIECE FRAME               ; these two arguments have served
%define PIECE_COUNT FLIP
%define WINDOW      PIECES_LEFT - window_size

no_payload:
    lodsw
    cmp al, SPR_ID_PIECES
    je pieces
    cmp al, SPR_ID_ABSENT
    je no_flip
    leave_draw
no_flip:
    mov ax, SPR_NO_FLIP
refuse:
    add word [RETURN], REFUSED
    leave_draw

%macro piece_exits 0
.hidden:
.no_payload:
    jmp next_piece
.refuse:
    jmp refuse
%endmacro

%macro draw_unless_asking 0
    cmp byte [ONLY_ASKING], 0
    jne next_piece
    draw_slot
%endmacro

%unmacro after_window 0
%macro after_window 0
    mov bp, sp
    add bp, SAVED_BYTES + 4 + 6 + window_size - window.skip_y
    jmp short next_piece
%endmacro

pieces:
    ; If any piece may be refused, a first pass finds that out before one is drawn.
    cmp ah, SPR_ID_ABSENT + 1
    sbb ax, ax
    lea sp, [PIECES_LEFT]
    mov [ONLY_ASKING], ax
    lodsw
    mov [PIECE_COUNT], ax
    lodsw
    mov [FIRST_PIECE], ax
first_piece:
    mov ax, [PIECE_COUNT]
    mov [PIECES_LEFT], ax
    mov si, [FIRST_PIECE]
piece:
    mov [NEXT_PIECE], si
    load_pointer ds, bx, [BANK]
    call find_view
    mov ds, ax
    load_pointer es, di, [SURFACE]
    draw_window piece_exits, draw_unless_asking
next_piece:
    lea sp, [PIECES_LEFT]
    mov si, [NEXT_PIECE]
    inc si
    dec word [PIECES_LEFT]
    jnz piece
    inc word [ONLY_ASKING]
    jz first_piece
    leave_draw

    find_view_routine

; AX = why format AL, which has no fallback, can't draw a window at pitch DX.
why_refused:
    call runs_here
    xchg ax, bx
    mov ax, SPR_NO_CLIP
    je .done
    mov al, SPR_WRONG_PITCH
    cmp bl, SPR_ID_CODE16
    je .done
    mov al, SPR_WRONG_CODE
.done:
    ret

; Sets the zero flag if format AL can draw at pitch DX. Changes only BX.
runs_here:
    cmp al, SPR_ID_CODE16
    jne .not_code16
    push ds
    load_pointer ds, bx, [BANK]
    cmp dx, [bx + SprRealBank.pitch]
    pop ds
    ret
.not_code16:
    cmp al, SPR_ID_CODE32
    je .never
    cmp al, al
    ret
.never:
    test al, al
    ret
