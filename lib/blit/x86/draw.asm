; spr_draw: int draw(const SprRealSurface *, const SprRealBank *, frame, x, y, flip)
;
; The usual call, one payload that shows whole, runs straight through with no jump taken. On an
; 8088 a string instruction is the cheapest way to read memory, so it reads each structure in order.
%include "layout.inc"
%include "fromc.inc"
%include "steps.inc"

%define SURFACE     bp + FIRST_ARGUMENT
%define BANK        SURFACE + POINTER_BYTES
%define FRAME       BANK + POINTER_BYTES
%define X           FRAME + INT_BYTES
%define Y           X + INT_BYTES
%define FLIP        Y + INT_BYTES

    enter_from_c
%if INT_BYTES == 4
    narrow FRAME, 0xFFFF
    narrow FLIP, 0xFFFF
    narrow X, 0x7FFF
    narrow Y, 0x7FFF
%endif
%ifdef FAR_CALL
    lds si, [BANK]
%else
    mov si, [BANK]
%endif
    lodsw
    xchg ax, cx
    lodsw
    mov bx, [FRAME]
    cmp bx, ax
    jae to_any_view
    shl bx, cl
    mov ax, [FLIP]
    add bx, ax
    shr ax, cl
    test ax, ax
    jnz to_any_view
    lodsw
    xchg ax, cx
    lodsw
    add bx, ax                          ; a view is a paragraph long, so this one is at BX:CX
have_view:
    lodsw
    les di, [si + 4]
    cmpsw
    jne to_other_palette
    cmpsw
    jne to_other_palette
palette_agrees:
    mov ds, bx
    mov si, cx
    load_pointer es, di, [SURFACE]
    scasw
    jne to_other_key
    xchg ax, dx                         ; keys that match are the pitch

    ; A sum that overflows fails one of these tests too.
    lodsw
    add ax, [X]
    scasw
    jl past_left
    xchg ax, bx
    lodsw
    add ax, [Y]
    scasw
    jl past_top
    xchg ax, cx
    lodsw
    push ax
    add ax, bx
    scasw
    ja past_right
    lodsw
    add ax, cx
    scasw
    jbe shows_whole
    sub ax, cx
    jmp one_view.have_height
past_left:
    jmp one_view.have_left
past_top:
    jmp one_view.have_top
past_right:
    jmp one_view.have_width
to_any_view:
    jmp any_view
to_other_palette:
    jmp other_palette
to_other_key:
    jmp other_key
to_no_payload:
    dec si
    jmp no_payload

%macro call_whole 0
    add bx, ax                          ; clears carry
    pop ax
    call far [bx + bank.kernels]
    xor ax, ax
    return_to_c
%endmacro

shows_whole:
    sub ax, cx
    add_row_offset whole_pitch
    xchg ax, cx
    les di, [es:di]
    add di, bx
    lodsb
    cmp al, ID_SOLID
    jb to_no_payload
    kernel_offset
    mov si, [si + view.first - view.clipped]
    load_pointer ds, bx, [BANK]
    find_block call_whole
    multiply whole_pitch

; A view past the first page, or none.
any_view:
    load_pointer ds, bx, [BANK]
    mov si, [FRAME]
    mov ax, NO_FRAME
    cmp si, [bx + bank.frames]
    jae finish
    mov cx, [bx + bank.flip_shift]
    shl si, cl
    mov dx, [FLIP]
    add si, dx
    shr dx, cl
    mov al, NO_FLIP
    test dx, dx
    jnz finish
    call find_view
    mov cx, si
    lea si, [bx + bank.key]
    mov bx, ax
    jmp have_view

other_palette:
    push ax
    mov si, [BANK]
    les di, [si + bank.shown_id]
    mov ax, [es:di]
    or ax, [es:di + 2]
    pop ax
    jnz .wrong
    jmp palette_agrees
.wrong:
    mov ds, bx
    mov si, cx
    mov ax, WRONG_PALETTE
    jmp short check_target

other_key:
    xor ax, ax
; AX is the result if nothing that ranks before it is wrong.
check_target:
    cmp byte [si + view.format], ID_ABSENT
    je no_flip
    load_pointer es, di, [BANK]
    mov dx, [es:di + bank.target]
    load_pointer es, di, [SURFACE]
    cmp dx, [es:di + surface.target]
    je .same
    mov ax, WRONG_TARGET
.same:
    test ax, ax
    jz one_view
    jmp short finish
no_flip:
    mov ax, NO_FLIP
finish:
    lea sp, [bp - SAVED_BYTES]
    return_to_c

%macro call_part 0
    add bx, ax
    pop ax
    stc
    call far [bx + bank.kernels]
    after_part
%endmacro

%macro draw_slot 0
    kernel_offset
    push word [PART + part.columns]
    find_block call_part
%endmacro

; ---- A view that may be cut ----

%define PART bp - SAVED_BYTES - part_size

%macro view_exits 0
.hidden:
    cmp byte [si], ID_ABSENT
    je .no_payload
    xor ax, ax
.refuse:
    jmp finish
.no_payload:
    jmp no_payload
%endmacro

%macro after_part 0
    xor ax, ax
    add sp, part_size - part.skip_y
    return_to_c
%endmacro

one_view:
    draw_part view_exits, draw_slot

; ---- A view that is absent, blank or in pieces. DS:SI is at its format. ----

%define ONLY_ASKING bp - SAVED_BYTES - 2
%define NEXT_PIECE  ONLY_ASKING - 2
%define PIECES_LEFT NEXT_PIECE - 2
%define FIRST_PIECE FRAME               ; these two arguments have served
%define PIECE_COUNT FLIP
%define PART        PIECES_LEFT - part_size

no_payload:
    lodsw
    cmp al, ID_PIECES
    je pieces
    cmp al, ID_ABSENT
    je no_flip
    xor ax, ax
    jmp finish

%macro piece_exits 0
.hidden:
.no_payload:
    jmp next_piece
.refuse:
    jmp finish
%endmacro

%macro draw_unless_asking 0
    cmp byte [ONLY_ASKING], 0
    jne next_piece
    draw_slot
%endmacro

%unmacro after_part 0
%macro after_part 0
    mov bp, sp
    add bp, SAVED_BYTES + 6 + part_size - part.skip_y
    jmp short next_piece
%endmacro

pieces:
    ; If any piece may be refused, a first pass finds that out before one is drawn.
    cmp ah, ID_ABSENT + 1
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
    draw_part piece_exits, draw_unless_asking
next_piece:
    lea sp, [PIECES_LEFT]
    mov si, [NEXT_PIECE]
    inc si
    dec word [PIECES_LEFT]
    jnz piece
    inc word [ONLY_ASKING]
    jz first_piece
    xor ax, ax
    jmp finish

%macro return_view 0
    add ax, bp
    pop bp
    ret
%endmacro

; AX:SI = view number SI of the bank at DS:BX.
find_view:
    cmp si, 1 << PAGE_SHIFT
    jae .later_page
    xchg ax, si
    add ax, [bx + bank.views + 2]
    mov si, [bx + bank.views]
    ret
.later_page:
    mov ax, si
    and ax, (1 << PAGE_SHIFT) - 1
    mov cl, PAGE_SHIFT
    shr si, cl
    add si, [bx + bank.view_slot]
    push bp
    find_block return_view

; Sets the zero flag if format AL can draw at pitch DX. Changes only BX.
runs_here:
    cmp al, ID_CODE16
    jne .not_code16
    push ds
    load_pointer ds, bx, [BANK]
    cmp dx, [bx + bank.pitch]
    pop ds
    ret
.not_code16:
    cmp al, ID_CODE32
    je .never
    cmp al, al
    ret
.never:
    test al, al
    ret
