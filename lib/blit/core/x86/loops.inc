; The loops of spr_draw_list for one SCREEN. PLANAR is set if that is Mode X.
%define NAME(suffix) SCREEN %+ suffix

%ifndef LOOP_MACROS
%define LOOP_MACROS

; Calls the compiled sprite at BP:SI, and goes on at label NEXT.
%macro call_sprite 0
    %ifdef PLANAR
        mov dx, SEQUENCER + 1
        mask_of_column
    %endif
    %ifdef FAR_CALL
        push cs
        call NAME(_to_sprite)
    %else
        mov bx, es
        mov ds, bx
        push cs
        call si
    %endif
    jmp NEXT
%endmacro

; For an 8086's code, which may change any register but ES. %1 and %2 are for pixel_offset: with
; the surface at hand, and in a run.
%macro loops_8086 2
    %define NEXT %%next
    %ifdef PLANAR
        index_map_mask
    %endif
    jmp short %%next
%%finished:
    jmp finished
%%may_run:
    jmp %%try_run
    add_flip si, %%alone, %%flipped
%%alone:
    call draw_alone
%%next:
    mov bp, sp
    find_item %%finished
    read_int
    cmp al, [si - INT_BYTES + (RUN_ITEMS - 1) * ITEM_BYTES]
    je %%may_run
%%have_frame:
    xchg ax, di
    read_int
    xchg ax, dx
    read_int
    xchg ax, bx
    read_int
    mov [ITEMS], si
    %if INT_BYTES == 4
        xchg ax, cx
        unless_narrow si - ITEM_BYTES, %%alone
        xchg ax, cx
    %endif
    load_offset ds, si, [LIST_BANK]
    view_offset si, %%alone, %%flipped
    take_view si
    load_surface [LIST_SURFACE]
    test_edges dx, bx, %%alone, %%alone, %%alone, %%alone
    pixel_offset %1
    lodsw
    %ifidn %1, usual
        cmp al, SPR_ID_CODE16
    %else
        cmp al, [bp + list.code_id]
    %endif
    jne %%not_code
    take_slot ax
    load_offset ds, bx, [LIST_BANK]
    find_code call_sprite
%%not_code:
    push cs
    call NAME(_not_code)
    jmp %%next

%%try_run:
    call NAME(_begin_run)
    je %%in_run
    lds si, [ITEMS]
    read_int
    jmp %%have_frame
%%run_ends:
    jmp %%next
%%in_run:
    mov bp, sp
    find_item %%run_ends
    unless_narrow si, %%run_alone
    read_int
    cmp ax, [bp + list.frame]
    jne %%run_ends
    read_int
    sub ax, [bp + list.least]
    cmp ax, [bp + list.span]
    ja %%run_alone
    xchg ax, cx
    read_int
    sub ax, [bp + list.least + 2]
    cmp ax, [bp + list.span + SPAN_STEP]
    ja %%run_alone
    xchg ax, bx
    read_int
    cmp ax, [bp + list.flip]
    jne %%run_ends
    mov [ITEMS], si
    %ifdef PLANAR
        add cx, [bp + list.left]
    %endif
    pixel_offset %2
    mov di, [bp + list.base]
    add di, bx
    mov ax, es
    mov ds, ax
    %ifdef PLANAR
        and cx, 3
        mov al, 0x11
        shl al, cl
        times SPRITE_SHIFT shl cx, 1
        add bp, cx
        mov dx, SEQUENCER + 1
    %endif
    mov si, [bp + list.sprites]
    %ifdef FAR_CALL
        call far [bp + list.sprites]
    %else
        push cs
        call si
    %endif
    jmp %%in_run
%%run_alone:
    add word [ITEMS], ITEM_BYTES
    call draw_alone
    jmp %%in_run
%endmacro

%macro keep_sprite 0
    %ifdef PLANAR
        %define SPRITE bp + di + list.sprites
    %else
        %define SPRITE bp + list.sprites
    %endif
    %ifdef FAR_CALL
        mov ax, bp
        pop bp
        mov [SPRITE + 2], ax
    %endif
    mov [SPRITE], si
    %ifdef FAR_CALL
        jmp short .kept
    %endif
%endmacro

; The least position at which a box shows whole along the axis at offset %1, and the span of those.
%macro find_span 1
    mov ax, [es:di + %1]
    mov dx, [es:di + %1 + 4]
    sub dx, ax
    sub dx, [si + %1 + SPR_VIEW_WIDTH]
    jb NAME(_no_run)
    mov [bp + list.span + %1 / 2 * SPAN_STEP], dx
    sub ax, [si + %1]
    mov [bp + list.least + %1], ax
%endmacro

%include "loops386.inc"
%endif

NAME(_usual):
    loops_8086 usual, usual
NAME(_any):
    loops_8086 [es:di + SprRealSurface.pitch - SprRealSurface.pixels], [bp + list.pitch]
NAME(_386):
    loops_386

%ifdef FAR_CALL
NAME(_to_sprite):
    jump_to_sprite
%endif

; Far-called from where take_slot starts, for an item that shows whole but is not such code.
NAME(_not_code):
    cmp al, SPR_ID_SOLID
    jb .no_payload
    cmp al, SPR_ID_CODE16
    jae .alone
    draw_by_kernel [LIST_BANK]
.no_payload:
    cmp al, SPR_ID_BLANK
    je .done
.alone:
    call draw_alone
.done:
    retf

NAME(_no_run):
    test sp, sp
    ret
    add_flip si, NAME(_no_run), NAME(_flipped)

; If a run of compiled sprites starts at the next item, prepares it, and sets AX to 0 and so the
; zero flag.
NAME(_begin_run):
    lds si, [ITEMS]
    mov ax, [si + ITEM_FRAME]
    cmp al, [si + ITEM_BYTES + ITEM_FRAME] ; a byte, since a word past the last item might wrap
    jne NAME(_no_run)
    xchg ax, di
    mov ax, [si + ITEM_FLIP]
    cmp al, [si + ITEM_BYTES + ITEM_FLIP]
    jne NAME(_no_run)
    mov [bp + list.frame], di
    mov [bp + list.flip], ax
    load_offset ds, si, [LIST_BANK]
    view_offset si, NAME(_no_run), NAME(_flipped)
    take_view si
    mov al, [bp + list.code_id]
    cmp al, [si + SPR_VIEW_FORMAT]
    jne NAME(_no_run)
    load_surface [LIST_SURFACE]
    find_span 0
    find_span 2
    mov dx, [es:di + SprRealSurface.pitch]
    mov [bp + list.pitch], dx
    mov ax, [es:di + SprRealSurface.top]
    test ax, ax
    jz .have_row
    mul dx
.have_row:
%ifdef PLANAR
    mov cx, [es:di + SprRealSurface.left]
    mov [bp + list.left], cx
%else
    add ax, [es:di + SprRealSurface.left]
%endif
    les di, [es:di + SprRealSurface.pixels]
    add ax, di
    mov [bp + list.base], ax
%ifdef PLANAR
    mov cx, [si + SPR_VIEW_COUNT]
    dec cx
    mov dx, [si + SPR_VIEW_FIRST]
    mov di, 3 << SPRITE_SHIFT
%else
    mov si, [si + SPR_VIEW_FIRST]
%endif
    load_offset ds, bx, [LIST_BANK]
%ifdef PLANAR
.alignment:
    mov si, di
    times SPRITE_SHIFT shr si, 1
    and si, cx
    add si, dx
%endif
%ifdef FAR_CALL
    push bp
%endif
    find_code keep_sprite
.kept:
%ifdef PLANAR
    sub di, 1 << SPRITE_SHIFT
    jns .alignment
%endif
    xor ax, ax
    ret
