; Spans, or a comb of them, that are cut at one side, where little of each row shows. Such rows cost more to
; set up than to copy, so these loops keep to byte registers and MOVSB.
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
    retf
%endmacro

; BH columns show, and CL counts down those that are left.
narrow_right:
    begin_row
.run:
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
    row_done narrow_right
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

%ifdef PLANAR
; Draws CX rows of the comb at DS:SI, whose column 0 would be at DI. BP is at a `part` whose skip_y
; is doubled, and a quarter of whose `columns` is those of this comb before the cut.
narrow_comb:
    mov bx, [bp + part.skip_y]
    add si, [bx + si]
    mov ax, [bp + part.columns]
    dec word [bp + part.columns]
    times 2 shr ax, 1
    mov bh, al
    mov bl, cl
    mov cx, [bp + part.skip_x]
    mov bp, di
    jcxz narrow_right
    add bp, ax
    xor cx, cx
%endif

; BH columns are hidden, and CL counts down those that are left.
narrow_left:
    begin_row
.run:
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
    row_done narrow_left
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
