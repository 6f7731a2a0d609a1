; Draws what shows of one comb in a look. DS:SI is its first row that shows, ES:DI its first pixel
; that shows, and SS:BP an SprPaint. Each loop is there twice: for one colour, and
; for a remap table at SS:BX.
%include "layout.inc"
%include "ports.inc"

; The formats are told apart by their order.
assume SPR_ID_SOLID < SPR_ID_MASK && SPR_ID_INDEXED < SPR_ID_MASK && SPR_ID_MASK < SPR_ID_XOR
assume SPR_ID_XOR < SPR_ID_SPANS && SPR_ID_SPANS < SPR_ID_BARE_SPANS

; AL = what to draw for index AL. For one colour, it is in BL and BH.
%macro recolour 0
%if REMAPS
    ss xlatb
%else
    mov al, bl
%endif
%endmacro

; Draws CX pixels, which may be none, and moves SI and DI past them. Leaves CX at 0.
%macro paint_run 0
%if REMAPS
    shr cx, 1
    jnc %%even
    lodsb
    recolour
    stosb
%%even:
    jcxz %%done
%%pair:
    lodsb
    recolour
    stosb
    lodsb
    recolour
    stosb
    loop %%pair
%%done:
%else
    add si, cx
    mov ax, bx
    shr cx, 1
    rep stosw
    adc cx, cx
    rep stosb
%endif
%endmacro

; CL = the length of the run whose code is AH. Doubles AH, so that its sign marks a row's last run.
%macro run_length 0
    mov cl, ah
    or cl, 0xC0
    not cl
    sub cl, 63 - SPR_RUN_PAIRS
    shl ah, 1
    adc cl, cl
%endmacro

; Begins a loop over rows of a byte a pixel, with CX pixels to draw in each.
%macro each_row 0
%push rows
%$row:
    mov cx, [bp + SprPaint.columns]
%endmacro

%macro end_rows 0
    add si, [bp + SprPaint.width]
    add di, [bp + SprPaint.pitch]
    dec word [bp + SprPaint.rows]
    jnz %$row
    jmp finish
%pop
%endmacro

%macro loops 0
    mov ax, [bp + SprPaint.id]
    cmp al, SPR_ID_SPANS
    jb .bytes
    jmp .spans

.bytes:
    add si, [bp + SprPaint.skip_x]
    mov cx, [bp + SprPaint.columns]
    sub [bp + SprPaint.width], cx       ; both become the gap between rows
    sub [bp + SprPaint.pitch], cx
    mov dl, [bp + SprPaint.clear]
    cmp al, SPR_ID_MASK
    je .mask
    ja .xor
    cmp al, SPR_ID_SOLID
    jne .indexed
    each_row
    paint_run
    end_rows

.indexed:
    each_row
.index:
    lodsb
    cmp al, dl
    je .clear
    recolour
    mov [es:di], al
.clear:
    inc di
    loop .index
    end_rows

.xor:
    each_row
.toggle:
    lodsb
    test al, al
    jz .same
    recolour
    xor [es:di], al
.same:
    inc di
    loop .toggle
    end_rows

.mask:
    mov dx, [bp + SprPaint.to_image]
    each_row
.keep:
    lodsb
    inc al
    jz .kept
%if REMAPS
    xchg bx, dx
    mov al, [bx + si - 1]
    xchg bx, dx
%endif
    recolour
    mov [es:di], al
.kept:
    inc di
    loop .keep
    end_rows

.spans:
    mov cx, [bp + SprPaint.columns]
    cmp cx, [bp + SprPaint.width]
    jne .cut_row
    xor cx, cx
.whole_row:
    push di
.whole_run:
    lodsw
    mov cl, al
    add di, cx
    run_length
    mov dl, ah
    paint_run
    test dl, dl
    jns .whole_run
    pop di
    add di, [bp + SprPaint.pitch]
    dec word [bp + SprPaint.rows]
    jnz .whole_row
    jmp finish

; DX counts columns from the first that shows. The row's address is kept in place of the width.
.cut_row:
    mov [bp + SprPaint.width], di
    mov dx, [bp + SprPaint.skip_x]
    neg dx
.cut_run:
    lodsw
    xor cx, cx
    mov cl, al
    add dx, cx
    run_length
    push ax
    mov di, dx
    add dx, cx
    add cx, si
    push cx                             ; the next run
    mov cx, [bp + SprPaint.columns]
    cmp cx, dx
    jle .right_cut
    mov cx, dx
.right_cut:
    test di, di
    jns .left_cut
    sub si, di
    xor di, di
.left_cut:
    sub cx, di
    jle .unseen
    add di, [bp + SprPaint.width]
    paint_run
.unseen:
    pop si
    pop ax
    test ah, ah
    jns .cut_run
    mov di, [bp + SprPaint.width]
    add di, [bp + SprPaint.pitch]
    dec word [bp + SprPaint.rows]
    jnz .cut_row
    jmp finish
%endmacro

    push word [bp + SprPaint.rows]      ; the next comb has the same
    push word [bp + SprPaint.pitch]
    mov cl, [bp + SprPaint.plane]
    cmp cl, SPR_PLANES
    je chosen
    mov dx, SEQUENCER
    mov ax, 1 << 8 | MAP_MASK
    shl ah, cl
    out dx, ax
    mov dx, GRAPHICS
    mov al, READ_MAP
    mov ah, cl
    out dx, ax
chosen:
    mov bx, [bp + SprPaint.colour]
    test bh, bh
    jz one_colour
    jmp remapped

one_colour:
    mov bh, bl
%assign REMAPS 0
    loops

remapped:
    mov bx, [bp + SprPaint.table]
%assign REMAPS 1
    loops

finish:
    pop word [bp + SprPaint.pitch]
    pop word [bp + SprPaint.rows]
    retf
