; Spans. Rows that are cut at the left or right take loops that count columns.
%include "layout.inc"

    kernel draw
%include "chains.inc"

draw:
    mov bl, [bx + SprRealBank.kernels]
    mov ds, bp
    jc clipped
    add si, cx
    add si, cx
whole_rows:
    first_row

; What the loops below push.
%define PAYLOAD   bp - 2
%define ROW_STEP  bp - 4
%define INDEX_END bp - 6                ; the index entry of the row after the last that shows

; Reads a code into AX as a length, with the sign flag and bit 7 set unless the run ends its row.
%macro read_length 0
    lodsb
    rol al, 1
    xor al, 0xFE
    sub al, 2 * (0x3F - SPR_RUN_PAIRS)
%endmacro

; Copies AX pixels. CX is 0 before, and both are after.
%macro copy_run 0
    xchg ax, cx
    copy_bytes
%endmacro

; Goes on at %1 with the next of BX rows.
%macro end_row 1
    add di, [ROW_STEP]
    dec bx
    jnz %1
    mov sp, bp
    retf
%endmacro

; Draws the rest of a row, of which DX columns show, and goes on at %1. DI + DX stays at the right
; edge, so ROW_STEP is the pitch less the columns.
%macro runs_to_edge 1
.run:
    lodsb
.skip:
    add di, ax
    sub dx, ax
    jbe .rest_hidden
    read_length
    js .not_last
.last:
    sub ax, dx
    jb .last_fits
    mov cx, dx
    copy_bytes
    add si, ax
    end_row %1
.last_fits:
    add ax, dx
    sub dx, ax
    copy_run
.row_drawn:
    add di, dx
    end_row %1
.not_last:
    and al, 0x7F
.first_of_several:
    sub dx, ax
    jbe .reaches_edge
    copy_run
    jmp .run
.reaches_edge:
    add ax, dx
    copy_run
    xor dx, dx
.rest_hidden:
    add di, dx
    mov si, [INDEX_END]
    sub si, bx
    sub si, bx
    mov si, [si + 2]
    add si, [PAYLOAD]
    end_row %1
%endmacro

; Starts a row by passing over its hidden columns, which DX counts down. It goes to .gap_shows with
; DX at 0 or below, or falls through with AX pixels of the row's last run to show, at SI.
%macro pass_hidden 0
    mov dx, [bp + window.skip_x]
.hidden_run:
    lodsb
    sub dx, ax
    jbe .gap_shows
    read_length
    js .hidden_not_last
    sub ax, dx
    jbe .row_hidden
    add si, dx
%endmacro

; Falls through with AX pixels of this run to show, at SI.
%macro hidden_not_last 0
.hidden_not_last:
    and al, 0x7F
    add si, ax
    sub dx, ax
    jae .hidden_run
    add si, dx
    neg dx
    xchg ax, dx
%endmacro

%macro begin_narrow 0
    mov bl, cl
    pop ax
    mov si, [si]
    add si, ax
    mov bp, di
    xor ax, ax
%endmacro

clipped:
    mov bp, sp
    push si
    add si, [bp + window.skip_y]
    add si, [bp + window.skip_y]
    sub ax, [bp + window.width]
%ifdef PLANAR
    jne cut_rows
%else
    ; A narrow payload that is cut at only one side has loops of its own.
    je all_columns
    cmp word [bp + window.width], NARROW_COLUMNS
    ja cut_rows
    test ch, ch
    jnz cut_rows
    mov bx, [bp + window.skip_x]
    test bx, bx
    jz .only_right
    add bx, ax
    jnz cut_rows
    neg ax
    mov bh, al
    begin_narrow
    jmp narrow_left
.only_right:
    mov bh, [bp + window.columns]
    begin_narrow
    jmp narrow_right
all_columns:
%endif
    pop ax
    mov si, [si]
    add si, ax
    jmp whole_rows

cut_rows:
    mov bx, cx
    add ax, [bp + window.skip_x]
    jz only_left                        ; so AX is 0
    sub dx, [bp + window.columns]
    push dx
    add cx, cx
    add cx, si
    push cx
    mov si, [si]
    add si, [PAYLOAD]
    xor ax, ax
    xor cx, cx
    cmp ax, [bp + window.skip_x]
    je cut_right
    jmp cut_both
only_left:
    push dx
    mov si, [si]
    add si, [PAYLOAD]
    xor cx, cx
    jmp cut_left

cut_right:
    mov dx, [bp + window.columns]
    runs_to_edge cut_right

; Nothing is cut at the right, so once a row shows, DX only remembers its start.
cut_left:
    pass_hidden
    mov cx, ax
    copy_bytes
    sub di, ax
    end_row cut_left
.row_hidden:
    add ax, dx
    add si, ax
    end_row cut_left
    hidden_not_last
    mov dx, di
.copy:
    copy_run
    lodsb
    add di, ax
    read_length
    jns .last
.not_last:
    and al, 0x7F
    jmp .copy
.gap_shows:
    neg dx
    xchg dx, di
    add di, dx
    read_length
    js .not_last
.last:
    copy_run
    mov di, dx
    end_row cut_left

cut_both:
    pass_hidden
    mov dx, [bp + window.columns]
    jmp short .last
.row_hidden:
    add ax, dx
    add si, ax
    mov dx, [bp + window.columns]
    jmp short .row_drawn
    hidden_not_last
    mov dx, [bp + window.columns]
    jmp short .first_of_several
.gap_shows:
    neg dx
    xchg ax, dx
    mov dx, [bp + window.columns]
    jmp short .skip
    runs_to_edge cut_both

%include "narrow.inc"
