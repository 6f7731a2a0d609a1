; Draws what shows of one comb in a look. DS:SI is its first row that shows, ES:DI its first pixel
; that shows, and SS:BP a Paint, as sprlook.c has it. Each loop is there twice: for one colour, and
; for a remap table at SS:BX.
%include "layout.inc"
%include "ports.inc"

struc paint
    .skip_x     resw 1
    .columns    resw 1
    .rows       resw 1
    .pitch      resw 1
    .id         resw 1
    .width      resw 1
    .to_image   resw 1
    .clear      resw 1
    .plane      resw 1
    .colour     resw 1
    .table      resw 1
endstruc

ID_MASK         equ 5                   ; as in sprbytes.h; xor is next
ID_SPANS        equ 7
NO_PLANE        equ 4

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
    sub cl, 63 - RUN_PAIRS
    shl ah, 1
    adc cl, cl
%endmacro

; Begins a loop over rows of a byte a pixel, with CX pixels to draw in each.
%macro each_row 0
%push rows
%$row:
    mov cx, [bp + paint.columns]
%endmacro

%macro end_rows 0
    add si, [bp + paint.width]
    add di, [bp + paint.pitch]
    dec word [bp + paint.rows]
    jnz %$row
    jmp finish
%pop
%endmacro

%macro loops 0
    mov ax, [bp + paint.id]
    cmp al, ID_SPANS
    jb .bytes
    jmp .spans

.bytes:
    add si, [bp + paint.skip_x]
    mov cx, [bp + paint.columns]
    sub [bp + paint.width], cx          ; both become the gap between rows
    sub [bp + paint.pitch], cx
    mov dl, [bp + paint.clear]
    cmp al, ID_MASK
    je .mask
    ja .xor
    cmp al, ID_SOLID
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
    mov dx, [bp + paint.to_image]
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
    mov cx, [bp + paint.columns]
    cmp cx, [bp + paint.width]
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
    add di, [bp + paint.pitch]
    dec word [bp + paint.rows]
    jnz .whole_row
    jmp finish

; DX counts columns from the first that shows. The row's address is kept in place of the width.
.cut_row:
    mov [bp + paint.width], di
    mov dx, [bp + paint.skip_x]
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
    mov cx, [bp + paint.columns]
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
    add di, [bp + paint.width]
    paint_run
.unseen:
    pop si
    pop ax
    test ah, ah
    jns .cut_run
    mov di, [bp + paint.width]
    add di, [bp + paint.pitch]
    dec word [bp + paint.rows]
    jnz .cut_row
    jmp finish
%endmacro

    push word [bp + paint.rows]         ; the next comb has the same
    push word [bp + paint.pitch]
    mov cl, [bp + paint.plane]
    cmp cl, NO_PLANE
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
    mov bx, [bp + paint.colour]
    test bh, bh
    jz one_colour
    jmp remapped

one_colour:
    mov bh, bl
%assign REMAPS 0
    loops

remapped:
    mov bx, [bp + paint.table]
%assign REMAPS 1
    loops

finish:
    pop word [bp + paint.pitch]
    pop word [bp + paint.rows]
    retf
