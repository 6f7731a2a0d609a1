; A kernel for the CGA or the EGA. It is called as xdraw.asm says, always with a `window`, and makes a
; pass for each of the CGA's two fields or the EGA's four planes. The file that includes it defines:
;
;   combine_byte   AL = what the byte at ES:DI becomes. Moves SI on. May change AH.
;   combine_word   the same for AX, if that is faster
;   NEEDS_BX       if they use BX
;   UNIT           payload bytes from one column to the next
;   KEEP_ROWS      if rows of keep bytes come first. SI is then in those, and BX + SI in the image.
;   SKIPS_KEEP     if they come first, and are not wanted

%define ROWS        bp - 2
%define STRIDE      bp - 4              ; payload bytes from row to row of a pass
%define COLUMNS     bp - 6
%define EDGES       bp - 8              ; the bits that show of the first byte, and of the last
%define PASS        bp - 10
%define ROW_ENTRY   bp - 12
%define PLANE_BYTES bp - 14
%define TO_IMAGE    bp - 16

; AL = the bits of a byte from pixel %1 on.
%macro bits_from 1
    mov cl, %1
    and cl, IN_BYTE
    times 3 - PIXEL_SHIFT shl cl, 1
    mov al, 0xFF
    shr al, cl
%endmacro

    kernel start
start:
    mov ds, bp
    mov bp, sp
    push ax
    mov bx, [bp + window.skip_x]
    sub cx, bx
    and cx, IN_BYTE                     ; the phase
    add bx, cx                          ; the first pixel that shows, in the payload's rows
    add cx, [bp + window.width]
    mov dx, bx
    add dx, [bp + window.columns]       ; the end of what shows
    mov ax, cx
    add ax, IN_BYTE
    to_bytes ax
    times UNIT - 1 shl ax, 1
    push ax
    mov ax, dx
    add ax, IN_BYTE
    to_bytes ax
    push ax
    mov ax, 0xFFFF
    cmp dx, cx
    jne cut_right
have_right:
    cmp word [bp + window.skip_x], 0
    jne cut_left
have_left:
    push ax
    mov ax, [bp + window.skip_y]
    test ax, ax
    jnz cut_top
have_top:
    call choose_pass
here:

cut_right:
    test dl, IN_BYTE
    jz have_right
    bits_from dl
    xor ah, al
    mov al, 0xFF
    jmp have_right
cut_left:
    bits_from bl
    to_bytes bx
    sub [COLUMNS], bx
    times UNIT add si, bx
    jmp have_left
cut_top:
    mul word [STRIDE]
    add si, ax
    jmp have_top

; The call to here pushes an address in this code, which can lie anywhere.
choose_pass:
    pop bx
    cmp word [EDGES], -1
    lea ax, [bx + by_columns - here]
    jne .chosen
    lea ax, [bx + by_rows - here]
.chosen:
    push ax
    mov ax, [COLUMNS]
%ifmacro combine_word
    shr ax, 1
    jnc .even
    add bx, odd_end - even_end
.even:
%endif
    mov cl, STEP_BYTES
    mul cl
    sub bx, ax
    add bx, even_end - here
    push bx

%ifdef CGA
    mov ax, [STRIDE]
    shl word [STRIDE], 1
    add ax, si
    push ax
    push di
    mov cx, [ROWS]
    inc cx
    shr cx, 1
    call [PASS]
    pop di
    pop si
    mov cx, [ROWS]
    shr cx, 1
    jz .done
    next_field di
    call [PASS]
.done:
%else
    mov ax, [STRIDE]
    mul word [bp + window.height]
    push ax
    %ifdef KEEP_ROWS
        push ax
    %elifdef SKIPS_KEEP
        add si, ax
    %endif
    %assign plane 0
    %rep 4
        select_plane plane
        mov cx, [ROWS]
        %if plane < 3
            push si
            push di
            call [PASS]
            pop di
            pop si
            %ifdef KEEP_ROWS
                mov ax, [PLANE_BYTES]
                add [TO_IMAGE], ax
            %else
                add si, [PLANE_BYTES]
            %endif
        %else
            call [PASS]
        %endif
        %assign plane plane + 1
    %endrep
    all_planes
%endif
    mov sp, bp
    retf

; A pass draws CX rows from DS:SI to ES:DI, and keeps BP.

; The slow pass, for a clip rectangle whose edge cuts through a byte.
by_columns:
%ifdef KEEP_ROWS
    mov bx, [TO_IMAGE]
%endif
    mov dl, [EDGES]
    mov dh, [COLUMNS]
.column:
    dec dh
    jnz .inner
    and dl, [EDGES + 1]
.inner:
    push cx
    push si
    push di
.row:
    combine_byte
    xor al, [es:di]
    and al, dl
    xor [es:di], al
    add si, [STRIDE]
    sub si, UNIT
    add di, PITCH
    loop .row
    pop di
    pop si
    pop cx
    times UNIT inc si
    inc di
    mov dl, 0xFF
    test dh, dh
    jnz .column
    ret

; The usual pass jumps into a row that is unrolled to the width of the screen.
by_rows:
    push bp
    mov ax, [COLUMNS]
    mov dx, [STRIDE]
    times UNIT sub dx, ax
%ifdef KEEP_ROWS
    mov bx, [TO_IMAGE]
%endif
%ifdef NEEDS_BX
    mov ch, PITCH                       ; there is no register left for it
    sub ch, al
%else
    mov bx, PITCH
    sub bx, ax
%endif
    mov bp, [ROW_ENTRY]
    jmp bp

%macro end_row 0
    %ifdef NEEDS_BX
        dec cl
        jz %%done
        mov al, ch
        cbw
        add di, ax
    %else
        dec cx
        jz %%done
        add di, bx
    %endif
    add si, dx
    jmp bp
%%done:
    pop bp
    ret
%endmacro

%ifmacro combine_word
    STEPS equ PITCH / 2
    %macro step 0
        combine_word
        stosw
    %endmacro
%else
    STEPS equ PITCH
    %macro step 0
        combine_byte
        stosb
    %endmacro
%endif

even_start:
%rep STEPS
    step
%endrep
even_end:
    end_row
STEP_BYTES equ (even_end - even_start) / STEPS

%ifmacro combine_word
    %rep STEPS - 1
        step
    %endrep
odd_end:
    combine_byte
    stosb
    end_row
%endif
