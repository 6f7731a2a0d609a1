; spr_draw: int draw(const SprRealSurface *, const SprRealBank *, frame, x, y, flip)
;
; The usual call, one payload that shows whole, runs straight through with no jump taken. On an
; 8088 a string instruction is the cheapest way to read memory, so it reads each structure in order.
%include "layout.inc"
%include "fromc.inc"

%define SURFACE     bp + FIRST_ARGUMENT
%define BANK        SURFACE + POINTER_BYTES
%define FRAME       BANK + POINTER_BYTES
%define X           FRAME + INT_BYTES
%define Y           X + INT_BYTES
%define FLIP        Y + INT_BYTES

; What `general` keeps on the stack, and under that what `piece` pushes.
%define ONLY_ASKING bp - SAVED_BYTES - 2
%define NEXT_PIECE  ONLY_ASKING - 2
%define PIECES_LEFT NEXT_PIECE - 2
%define PIECE_CALL  PIECES_LEFT - 2
%define PART        PIECE_CALL - part_size

; BP:SI = the block in slot SI of the bank at DS:BX.
%macro find_block 0
    %ifdef FAR_CALL
        shl si, 1
        shl si, 1
        add si, [bx + bank.slots]
        cmp byte [bx + bank.is_blob], 0
        push ds
        mov ds, [bx + bank.slots + 2]
        jne %%in_blob
        lds si, [si]
        mov bp, ds
        pop ds
        jmp short %%found
    %%in_blob:
        mov bp, [si + 1]                ; whole 256s of the offset go into the segment
        mov si, [si]
        pop ds
        times 4 shl bp, 1
        add bp, [bx + bank.slots + 2]
        and si, 0xFF
        add si, [bx + bank.blob]
    %%found:
    %else
        %if POINTER_BYTES == 2
            mov bp, si                  ; a blob's offsets are twice the size of a pointer
            and bp, [bx + bank.is_blob]
            add si, bp
        %else
            shl si, 1
        %endif
        shl si, 1
        add si, [bx + bank.slots]
        mov si, [si]
        add si, [bx + bank.blob]
        mov bp, ds
    %endif
%endmacro

; BX += CX * DX, for a row CX of a surface of pitch DX. `multiply` goes out of the way.
%macro add_row_offset 1
    cmp dx, 320
    jne %1
    xchg cl, ch
    add bx, cx
    shr cx, 1
    shr cx, 1
    add bx, cx
%1_done:
%endmacro

%macro multiply 1
%1:
    push ax
    push dx
    xchg ax, cx
    mul dx
    add bx, ax
    pop dx
    pop ax
    jmp %1_done
%endmacro

; An int that needs more than 16 bits becomes one that is as wrong, or as far off the surface.
%macro narrow 2
    mov ax, [%1]
    %if %2 == 0xFFFF
        xor dx, dx
    %else
        cwd
    %endif
    cmp dx, [%1 + 2]
    je %%fits
    mov word [%1], %2
%%fits:
%endmacro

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
    jl read_2
    xchg ax, bx
    lodsw
    add ax, [Y]
    scasw
    jl read_4
    xchg ax, cx
    lodsw
    push ax
    add ax, bx
    scasw
    ja read_6
    lodsw
    add ax, cx
    scasw
    jbe shows_whole
    dec si
    dec si
read_6:
    dec si
    dec si
read_4:
    dec si
    dec si
read_2:
    dec si
    dec si
    jmp general
to_any_view:
    jmp any_view
to_other_palette:
    jmp other_palette
to_other_key:
    jmp other_key
shows_whole:
    sub ax, cx
    add_row_offset whole_pitch
    xchg ax, cx
    les di, [es:di]
    add di, bx
    lodsb
    cmp al, ID_SOLID
    jb no_payload
    cbw
    shl ax, 1
    shl ax, 1
    mov si, [si + view.first - view.clipped]
    load_pointer ds, bx, [BANK]
    find_block
    add bx, ax                          ; clears carry
    pop ax
    call far [bx + bank.kernels]
    xor ax, ax
    return_to_c

    multiply whole_pitch

no_payload:
    sub si, view.clipped
    jmp general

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
    je general
    load_pointer es, di, [BANK]
    mov dx, [es:di + bank.target]
    load_pointer es, di, [SURFACE]
    cmp dx, [es:di + surface.target]
    je .same
    mov ax, WRONG_TARGET
.same:
    test ax, ax
    jz general
finish:
    lea sp, [bp - SAVED_BYTES]
    return_to_c

; Draws any view, at DS:SI.
general:
    lea sp, [PIECES_LEFT]
    mov al, [si + view.format]
    cmp al, ID_PIECES
    jbe .not_one_piece
    mov byte [ONLY_ASKING], 0
    call piece
    add sp, 6
    return_to_c
.not_one_piece:
    je .pieces
    cmp al, ID_ABSENT
    mov ax, NO_FLIP
    je finish
    xor ax, ax
    jmp finish
.pieces:
    ; If any piece may be refused, a first pass finds that out before one is drawn.
    cmp byte [si + view.clipped], ID_ABSENT + 1
    sbb ax, ax
    mov [ONLY_ASKING], ax
    mov ax, [si + view.first]
    mov [FRAME], ax                     ; these two arguments have served
    mov ax, [si + view.count]
    mov [FLIP], ax
.pass:
    mov ax, [FLIP]
    mov [PIECES_LEFT], ax
    mov si, [FRAME]
.next:
    mov [NEXT_PIECE], si
    load_pointer ds, bx, [BANK]
    call find_view
    mov ds, ax
    call piece
    test ax, ax
    jnz .done
    mov si, [NEXT_PIECE]
    inc si
    dec word [PIECES_LEFT]
    jnz .next
    inc word [ONLY_ASKING]
    jz .pass
.done:
    jmp finish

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
    find_block
    add ax, bp
    pop bp
    ret

; Clips the next length of the view, which starts at %1, to the surface's edges %2 and %3.
; Pushes the length, how much is cut off its start, and how much shows, which is also AX.
%macro clip_axis 3
    lodsw
    push ax
    mov dx, [es:di + %2]
    sub dx, %1
    jo hidden
    jg %%cut_start
    xor dx, dx
%%cut_start:
    push dx
    add %1, dx
    sub ax, dx
    jle hidden
    mov dx, [es:di + %3]
    sub dx, %1
    jle hidden
    cmp ax, dx
    jle %%end_shows
    xchg ax, dx
%%end_shows:
    push ax
%endmacro

hidden:
    xor ax, ax
refuse:
    lea sp, [PIECE_CALL]
    ret

; Draws the view at DS:SI, which has payloads, and returns the result.
piece:
    load_pointer es, di, [SURFACE]
    lodsw
    add ax, [X]
    jo hidden
    xchg ax, bx
    lodsw
    add ax, [Y]
    jo hidden
    xchg ax, cx
    clip_axis bx, surface.left, surface.right
    clip_axis cx, surface.top, surface.bottom
    mov dx, [es:di + surface.pitch]
    add_row_offset part_pitch
    xchg ax, cx
    les di, [es:di + surface.pixels]
    add di, bx
    lodsw
    cmp al, ah
    jne choose_payload
    mov si, [si + view.first - view.count]
    load_pointer ds, bx, [BANK]
have_slot:
    cmp byte [ONLY_ASKING], 0
    jne .drawn
    cbw
    shl ax, 1
    shl ax, 1
    push bp
    push word [PART + part.columns]
    find_block
    add bx, ax
    pop ax
    stc
    call far [bx + bank.kernels]
    pop bp
.drawn:
    xor ax, ax
    add sp, part_size - part.rows
    ret

    multiply part_pitch

; Format AL draws only whole payloads, and AH is its fallback.
choose_payload:
    push word [si]
    mov si, [si + view.first - view.count]
    load_pointer ds, bx, [BANK]
    cmp al, ID_CODE16
    jne .runs
    cmp dx, [bx + bank.pitch]
    je .runs
    mov al, WRONG_CODE
    jmp short .fall_back
.runs:
    cmp cx, [PART + part.height]
    jne .cut
    mov cx, [PART + part.columns]
    cmp cx, [PART + part.width]
    mov cx, [PART + part.rows]
    jne .cut
    inc sp
    inc sp
    jmp have_slot
.cut:
    mov al, NO_CLIP
.fall_back:
    cmp ah, ID_ABSENT
    je .refuse
    mov al, ah
    pop cx
    add si, cx                          ; the fallback follows the phases
    mov cx, [PART + part.rows]
    jmp have_slot
.refuse:
    jmp refuse
