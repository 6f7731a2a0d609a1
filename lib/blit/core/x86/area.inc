; What fills and copies share. Each includes fromc.inc first, and is given a surface and an SprRect
; that lies on it and is not empty:
;
;   void fill(const SprRealSurface *to, const SprRect *area, colour)
;   void copy(const SprRealSurface *to, const SprRect *area, const SprRealSurface *from, x, y, ...)
%include "layout.inc"

%define TO          bp + FIRST_ARGUMENT
%define AREA        TO + POINTER_BYTES
%define COLOUR      AREA + POINTER_BYTES
%define FROM        AREA + POINTER_BYTES
%define FROM_X      FROM + POINTER_BYTES
%define FROM_Y      FROM_X + INT_BYTES

; What begin_area pushes.
%define ROWS        bp - SAVED_BYTES - 2
%define TO_PITCH    ROWS - 2
%define ON_386      TO_PITCH - 2

; Rows that touch are joined until they are this long.
LONG_ROW equ 1024

; From this width on, it pays to bring each row to a whole dword first: the bus takes a store that
; straddles two as two or three.
WIDE_ROW equ 64

; Below this width, dwords save a fill less than its odd bytes cost.
NARROW_FILL equ 24

; ES:DI = the start of the area's first row, CX = its x and BX = its width. DS:SI is the surface.
%macro begin_area 0
    enter_from_c
    load_offset ds, si, [AREA]
    mov cx, [si]
    mov ax, [si + INT_BYTES]
    mov bx, [si + 2 * INT_BYTES]
    push word [si + 3 * INT_BYTES]
    load_offset ds, si, [TO]
    push word [si + SprRealSurface.pitch]
    push word [si + SprRealSurface.dwords]
    mul word [si + SprRealSurface.pitch]
    les di, [si + SprRealSurface.pixels]
    add di, ax
%endmacro

%macro leave_area 0
    lea sp, [bp - SAVED_BYTES]
    return_to_c
%endmacro

; Makes register %1's rows of BX bytes fewer and longer, for an area with no gaps between them.
%macro join_rows 1
%%again:
    cmp bx, LONG_ROW
    jae %%done
    test %1, 1
    jnz %%done
    shr %1, 1
    add bx, bx
    jmp %%again
%%done:
%endmacro

; Splits a row of BX bytes at DI into CL bytes up to a dword's boundary, BX dwords and CH bytes.
; A row that isn't wide starts where it is.
%macro split_row 0
    xor cx, cx
    cmp bx, WIDE_ROW
    jb %%have_head
    sub cx, di
    and cx, 3
    sub bx, cx
%%have_head:
    mov ch, bl
    and ch, 3
    shr bx, 2
%endmacro

; Fills ROWS rows of BX bytes at ES:DI with COLOUR, and returns. It keeps BP and the segments.
;
; A game that was written for the 8086 may have an interrupt handler that changes the upper half of
; EAX, or may itself be one. So EAX is put back afterwards, and is checked after each row. If it has
; changed, words fill that row again, and the rest.
%macro fill_rows_routine 0
fill_rows:
    mov al, [COLOUR]
    mov ah, al
    mov si, [ROWS]
    mov dx, [TO_PITCH]
    sub dx, bx
    jnz .have_rows
    join_rows si
.have_rows:
    cmp bx, 1
    je .column
    cmp byte [ON_386], 0
    jne .on_386
.by_words:
    mov cx, bx
    shr cx, 1
    rep stosw
    adc cx, cx
    rep stosb
    add di, dx
    dec si
    jnz .by_words
    ret
.column:
    mov cx, si
.byte:
    stosb
    add di, dx
    loop .byte
    ret

.on_386:
    test bl, 3
    jz .by_dwords
    cmp bx, NARROW_FILL
    jb .by_words

%define PATTERN bp
%define HEAD    PATTERN + 4
%define TAIL    HEAD + 1
.by_dwords:
    use_unit 4
    push eax
    push bp
    push bx
    split_row
    push cx
    push ax
    push ax
    mov bp, sp
    mov eax, [PATTERN]
    jcxz .even_row
    xor cx, cx
.ragged_row:
    mov cl, [HEAD]
    rep stosb
    mov cx, bx
    rep stosd
    mov cl, [TAIL]
    rep stosb
    end_filled_row .ragged_row
    jmp short .leave
.even_row:
    mov cx, bx
    rep stosd
    end_filled_row .even_row
.leave:
    add sp, 6
    pop bx
    pop bp
    pop eax
    sub di, bx
    test si, si
    jnz .by_words
    ret
    use_unit 2
%endmacro

%macro end_filled_row 1
    cmp eax, [PATTERN]
    jne .leave
    add di, dx
    dec si
    jnz %1
%endmacro
