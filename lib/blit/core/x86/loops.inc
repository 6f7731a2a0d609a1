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

; For an 8086's code, which may change any register but ES. %2 is as for pixel_offset, and %3 the
; id of code that can run.
%macro loops_8086 3
    %define NEXT %%next
%%finished:
    jmp finished
%%may_run:
    cmp ax, [bp + list.not_code]
    je %%have_frame
    jmp %%try_run
%%flipped:
    add_flip di, si, %%alone, %%flipped %+ _done
%%alone:
    call draw_alone
    %ifdef PLANAR
        jmp short %%next
    %endif
%1:
    %ifdef PLANAR
        index_map_mask
    %endif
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
    load_offset es, di, [LIST_SURFACE]
    test_edges dx, bx, surface_edge, %%alone, %%alone, %%alone, %%alone
    pixel_offset %2
    read_format
    cmp al, %3
    jne %%not_code
    take_address SprRealSurface.pixels, 0
    take_slot
    load_offset ds, bx, [LIST_BANK]
    find_code call_sprite, dx
%%not_code:
    push cs
    call NAME(_not_code)
    jmp %%next

%%try_run:
    mov dl, %3
    call NAME(_begin_run)
    je %%resume_run
    lds si, [ITEMS]
    read_int
    jmp %%have_frame
%%run_finished:
    jmp finished
%%run_ends:
    mov [ITEMS], dx
    jmp %%next
%%run_alone:
    add dx, ITEM_BYTES
    mov [ITEMS], dx
    call draw_alone
%%resume_run:
    lds si, [ITEMS]
    jmp short %%run_item

    ; The sprite returns straight to the next item, whose address waits on the stack.
%%run_sprite:
    %ifdef FAR_CALL
        push ds
    %endif
    push si
    %ifdef PLANAR
        add cx, [bp + list.left]
    %endif
    pixel_offset %2
    mov di, [bp + list.base]
    add di, bx
    %ifdef PLANAR
        and cx, 3
        mov al, 0x11
        shl al, cl
        times SPRITE_SHIFT shl cx, 1
        add bp, cx
        mov dx, SEQUENCER + 1
    %endif
    mov si, [bp + list.sprites]
    mov bx, es
    mov ds, bx
    %ifdef FAR_CALL
        call far [bp + list.sprites]
        pop si
        pop ds
    %else
        push cs
        call si
        pop si
        mov ax, ss
        mov ds, ax
    %endif
    mov bp, sp
%%run_item:
    cmp si, [bp + walk.end]
    je %%run_finished
    mov dx, si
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
    je %%run_sprite
    jmp %%run_ends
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
    %ifdef PLANAR
        sub di, 1 << SPRITE_SHIFT
        jns .alignment
    %endif
    xor ax, ax
    ret
%endmacro

; The least position at which a box shows whole along the axis at offset %1, and the span of those.
%macro find_span 1
    mov ax, [SURFACE_FIELD + SprRealSurface.left + %1]
    mov dx, [SURFACE_FIELD + SprRealSurface.right + %1]
    sub dx, ax
    sub dx, [si + %1 + SPR_VIEW_WIDTH]
    jb NAME(_no_run)
    mov [bp + list.span + %1 / 2 * SPAN_STEP], dx
    sub ax, [si + %1]
    mov [bp + list.least + %1], ax
%endmacro

%include "loops386.inc"
%endif

    loops_8086 NAME(_usual), usual, SPR_ID_CODE16
    loops_8086 NAME(_any), [bp + list.pitch], [bp + list.code_id]
NAME(_386):
    loops_386

%ifdef FAR_CALL
NAME(_to_sprite):
    jump_to_sprite
%endif

; Far-called from where take_address starts, for an item that shows whole but is not such code.
NAME(_not_code):
    cmp al, SPR_ID_SOLID
    jb .no_payload
    cmp al, SPR_ID_CODE16
    jae .alone
    draw_by_kernel [LIST_BANK], SprRealSurface.pixels
.no_payload:
    cmp al, SPR_ID_BLANK
    je .done
.alone:
    call draw_alone
.done:
    retf

NAME(_no_code):
    mov ax, [bp + list.frame]
    mov [bp + list.not_code], ax
NAME(_no_run):
    test sp, sp
    ret
NAME(_flipped):
    add_flip di, si, NAME(_no_run), NAME(_flipped_done)

; Called with the next item's frame in AX, and DS:SI just past that. If a run of compiled sprites with
; id DL starts there, prepares it, and sets AX to 0 and so the zero flag.
NAME(_begin_run):
    cmp al, [si - INT_BYTES + ITEM_BYTES] ; a byte, since a word past the last item might wrap
    jne NAME(_no_run)
    xchg ax, di
    mov ax, [si - INT_BYTES + ITEM_FLIP]
    cmp al, [si - INT_BYTES + ITEM_BYTES + ITEM_FLIP]
    jne NAME(_no_run)
    mov [bp + list.frame], di
    mov [bp + list.flip], ax
    load_offset ds, si, [LIST_BANK]
    view_offset si, NAME(_no_run), NAME(_flipped)
    take_view si
    cmp dl, [si + SPR_VIEW_FORMAT]
    jne NAME(_no_code)
    load_offset es, di, [LIST_SURFACE]
    find_span 0
    find_span 2
    mov ax, [SURFACE_FIELD + SprRealSurface.top]
    test ax, ax
    jz .have_row
    mul word [SURFACE_FIELD + SprRealSurface.pitch]
.have_row:
%ifdef PLANAR
    mov cx, [SURFACE_FIELD + SprRealSurface.left]
    mov [bp + list.left], cx
%else
    add ax, [SURFACE_FIELD + SprRealSurface.left]
%endif
    les di, [SURFACE_FIELD + SprRealSurface.pixels]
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
    find_code keep_sprite, ax
