; For the formats that hold every pixel of the box.

; Moves DS:SI to the first visible pixel, and sets BX to the payload's width. %1 bytes have been
; pushed since the kernel's entry, and carry is as it was there.
%macro find_source 1
    mov ds, bp
    mov bx, ax
    jnc %%found
    mov bp, sp
    mov bx, [bp + %1 + window.width]
    add si, [bp + %1 + window.skip_x]
    cmp word [bp + %1 + window.skip_y], 0
    je %%found
    push ax
    push dx
    mov ax, [bp + %1 + window.skip_y]
    mul bx
    add si, ax
    pop dx
    pop ax
%%found:
%endmacro

; A payload is drawn in upright strips, each narrow enough that a row of it is one jump into an
; unrolled chain of STRIP_UNITS units.
STRIP_UNITS equ 16

%define PARAMETER   bp + 8              ; pushed by the kernel
%define CHAIN       bp + 6
%define ROWS        bp + 4
%define PITCH       bp + 2
%define WIDTH       bp
%define SOURCE_GAP  bp - 8
%define ROW_ENTRY   bp - 10
%define AFTER_PAIR  bp - 12

; Ends a chain. %1 is BX, or [ROW_ENTRY] for a kernel that needs BX.
%macro next_strip_row 1
    add si, [SOURCE_GAP]
    add di, dx
    %if MOVE_BYTES == 4
        loop %%next
        ret
    %%next:
        jmp %1
    %else
        dec cx
        jz %%done
        jmp %1
    %%done:
        ret
    %endif
%endmacro

; The loop over strips, called from just before `chain`. A unit is %1 bytes of code for %2 pixels.
; If those are several, `odd_column` draws one; if four, a row can start at `pair`, which draws two
; and goes on at [AFTER_PAIR]. %3 is the register that takes PARAMETER.
%macro draw_strips 3
    push cx
    push dx
    push bx
    mov bp, sp
%%strip:
    mov cx, STRIP_UNITS * %2
    mov bx, [CHAIN]
    cmp ax, cx
    jae %%have_entry
    mov cx, ax
    %if %2 > 1
        and cl, ~1
        jnz %%narrow
        inc cx
        add bx, odd_column - chain
        jmp short %%have_entry
    %%narrow:
    %endif
    xchg ax, dx
    mov al, STRIP_UNITS * %2
    sub al, cl
    %if %2 == 4
        add al, 2                       ; a pair takes no unit
        and al, ~3
    %endif
    mov ah, %1
    mul ah
    times %2 / 2 shr ax, 1
    add bx, ax
    xchg ax, dx
%%have_entry:
    sub ax, cx
    push ax
    mov ax, si
    add ax, cx
    push ax
    mov ax, di
    add ax, cx
    push ax
    mov ax, [WIDTH]
    sub ax, cx
    push ax
    %if %2 == 4
        mov ax, bx
        test cl, 2
        jz %%no_pair
        mov bx, [CHAIN]
        add bx, pair - chain
    %%no_pair:
        push bx
        push ax
    %else
        push bx
    %endif
    mov dx, [PITCH]
    sub dx, cx
    mov cx, [ROWS]
    mov %3, [PARAMETER]
    call [ROW_ENTRY]
    add sp, 4 + (%2 == 4) * 2
    pop di
    pop si
    pop ax
    test ax, ax
    jnz %%strip
    add sp, 10
    retf
%endmacro
