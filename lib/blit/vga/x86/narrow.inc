; Spans, or a comb of them, that are cut at one side, where little of each row shows. Such rows cost
; more to set up than to copy, so these loops keep to byte registers and MOVSB, and take two rows of
; the usual kind, one run across the cut, with one jump.
;
;   AH, CH  0       BL  rows left       DX  pitch       BP  the next row's start
NARROW_COLUMNS equ 16                   ; of a comb

%macro begin_row 0
    mov cl, bh
    mov di, bp
    add bp, dx
%endmacro

%macro row_done 1
    dec bl
    jnz %1
    %ifdef PLANAR
        jmp .done
    %else
        retf
    %endif
%endmacro

%macro usual_row_done 1
    dec bl
    jnz %1
.done:
    %ifdef PLANAR
        next_comb %1_comb
    %else
        retf
    %endif
%endmacro

%ifdef PLANAR
; Starts on the comb at DS:SI, whose column 0 would be at DI. AL is its map mask, AH the combs that
; are left, and a quarter of BH its columns before the cut. CX is the pitch, and the stack holds the
; bytes of the row index to pass.
%macro begin_comb 0
    mov dx, SEQUENCER + 1
    out dx, al
    pop bp
    push bp
    push ax
    push bx
    push di
    lodsw
    add ax, si
    push ax
    add si, [ds:bp + si]
    times 2 shr bh, 1
    mov dx, cx
    push cx
    mov bp, di
    xor ax, ax
    xor cx, cx
%endmacro

%macro next_comb 1
    pop cx
    pop si
    pop di
    pop bx
    pop ax
    dec bh
    rol al, 1
    adc di, 0
    dec ah
    jnz %1
    pop ax
    retf
%endmacro
%endif

%macro run_to_cut 0
    lodsb
    sub cl, al
    jbe .hidden_run
    add di, ax
    read_length
    js .not_last
    sub al, cl
    jb .last_fits
    rep movsb
    add si, ax
%endmacro

%ifdef PLANAR
narrow_right_comb:
    begin_comb
%endif
; BH columns show, and CL counts down those that are left.
narrow_right:
    begin_row
    run_to_cut
    dec bl
    jz .done
    begin_row
.run:
    run_to_cut
    usual_row_done narrow_right
.last_fits:
    add cl, al
    rep movsb
    row_done narrow_right
.not_last:
    and al, 0x7F
    sub cl, al
    jbe .reaches_edge
    xchg ax, cx
    rep movsb
    xchg ax, cx
    jmp .run
.reaches_edge:
    add cl, al
    sub al, cl
    rep movsb
.more_hidden:
    and al, 0x7F
    add si, ax
    inc si
.hidden_run:
    read_length
    js .more_hidden
    add si, ax
    row_done narrow_right

%macro run_from_cut 0
    lodsb
    sub cl, al
    jbe .gap_shows
    read_length
    js .not_last
    sub al, cl
    jbe .row_hidden
    add si, cx
    xchg ax, cx
    rep movsb
%endmacro

%ifdef PLANAR
narrow_left_comb:
    begin_comb
    mov al, bh
    add bp, ax
%endif
; BH columns are hidden, and CL counts down those that are left.
narrow_left:
    begin_row
    run_from_cut
    dec bl
    jz .done
    begin_row
.run:
    run_from_cut
    usual_row_done narrow_left
.row_hidden:
    add al, cl
    add si, ax
    row_done narrow_left
.gap_shows:
    neg cl
    add di, cx
.shown_run:
    read_length
    js .shown_not_last
    xchg ax, cx
    rep movsb
    row_done narrow_left
.not_last:
    and al, 0x7F
    add si, ax
    sub cl, al
    jae .run
    neg cl
    sub si, cx
    xchg ax, cx
.shown_not_last:
    and al, 0x7F
    xchg ax, cx
    rep movsb
    lodsb
    add di, ax
    jmp .shown_run
