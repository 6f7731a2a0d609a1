; The rest of spr_erase_list. It checks the surfaces and the bank once, and has a loop for shapes that
; show whole. Any other item, and every item if a check fails, goes to spr_erase.
struc list
                resb walk_size
    .routine    resd 1
    .latched    resw 1                  ; set while Mode X copies through its latches
endstruc

%define LIST_SURFACE bp + list_size + SAVED_BYTES + FIRST_ARGUMENT
%define LIST_OTHER   LIST_SURFACE + POINTER_BYTES
%define LIST_BANK    LIST_OTHER + POINTER_BYTES
%define ITEMS        LIST_BANK + POINTER_BYTES

%macro take_listed_shape 0
    %ifdef FAR_CALL
        mov ds, bp
        mov bp, sp
    %endif
    jmp short .have_shape
%endmacro

%macro byte_edge 3
    surface_edge byte_%1, %2, %3
%endmacro

; DS:SI = byte BX of the background.
%macro background_address 0
    load_offset ds, si, [LIST_OTHER]
    lds si, [si + SprRealSurface.pixels]
    add si, bx
%endmacro

; %1 is set for Mode X. A shape's routine keeps BP.
%macro erase_loop 1
    %if %1
        inc word [bp + list.latched]
    .latches_on:
        latches_on
    %endif
    jmp short .next
.finished:
    jmp list_finished
.alone:
    call erase_alone
    %if %1
        jmp .latches_on
    %endif
.next:
    find_item .finished
    read_int
    xchg ax, cx
    read_int
    xchg ax, dx
    read_int
    xchg ax, di
    read_int
    mov [ITEMS], si
    %if INT_BYTES == 4
        xchg ax, bx
        unless_narrow si - ITEM_BYTES, .alone
        xchg ax, bx
    %endif
    mov si, cx
    load_offset ds, bx, [LIST_BANK]
    number_view .alone, .alone
    %if %1
        times 2 shl si, 1               ; each view has a shape for each alignment
        mov ax, dx
        and ax, 3
        add si, ax
        times 2 sar dx, 1
    %endif
    add si, [bx + SprRealBank.shapes]
    find_code take_listed_shape, cx
.have_shape:
    mov [bp + list.routine], si
    mov bx, di
    load_offset es, di, [LIST_SURFACE]
    test_edges dx, bx, byte_edge, .to_alone, .to_alone, .to_alone, .to_alone
    xchg bx, cx
    mov dx, [SURFACE_FIELD + SprRealSurface.pitch]
    add_row_offset .other_pitch
    les di, [SURFACE_FIELD + SprRealSurface.pixels]
    add di, bx
    lodsw
    test ax, ax
    jz .by_runs
    add [bp + list.routine], ax
    mov [bp + list.routine + 2], ds
    sub dx, [si + SPR_VIEW_WIDTH - SPR_SHAPE_AREA]
    background_address
    mov ax, dx
    call far [bp + list.routine]
    jmp .next
.to_alone:
    jmp .alone
    multiply .other_pitch

    ; This builds the `cut` of a whole shape, and moves BP to where spr_erase would have it.
.by_runs:
    mov cx, [si + SPR_VIEW_HEIGHT - SPR_SHAPE_AREA]
    jcxz .to_alone
    mov al, SPR_SCREEN_LINEAR + %1
    push ax
    push ds
    push word [bp + list.routine]
    mov si, [si + SPR_VIEW_WIDTH - SPR_SHAPE_AREA]
    xor ax, ax
    push_each si, cx, ax, si, ax, cx
    background_address
    mov ax, ds
    mov cx, dx
    add bp, SAVED_BYTES
    copy_cut LIST_BANK - SAVED_BYTES, SprRealBank.copy_runs, .by_kernel, jmp short .copied
.by_kernel:
    call far [bx + SprRealBank.copy_runs]
.copied:
    sub bp, SAVED_BYTES
    mov sp, bp
    jmp .next
%endmacro

erase_list:
    xor ax, ax
    push ax
    sub sp, list.latched - list.routine
    push_walk FRAME
    load_pointer es, di, [SURFACE]
    compare_surfaces one_by_one
    load_offset ds, bx, [BANK]
    mov ax, [es:di + SprRealSurface.screen_id]
    cmp ax, [bx + SprRealBank.screen_id]
    jne one_by_one
    cmp word [bx + SprRealBank.shapes], 0
    je one_by_one
    mov bp, sp
    cmp ax, SPR_SCREEN_LINEAR
    je erase_linear
    cmp ax, SPR_SCREEN_PLANAR
    jne one_by_one
    jmp erase_planar

one_by_one:
    mov bp, sp
    find_item list_finished
    add word [ITEMS], ITEM_BYTES
    call erase_alone
    jmp one_by_one

list_finished:
    cmp word [bp + list.latched], 0
    je .leave
    latches_off
.leave:
    mov ax, [bp + walk.result]
    add sp, list_size
    return_to_c

; Has spr_erase take the item in hand.
erase_alone:
    push_item
    push_pointer LIST_BANK
    push_pointer LIST_OTHER
    push_pointer LIST_SURFACE
    call_as_c erase_one
    add sp, ITEM_BYTES + 3 * POINTER_BYTES
    keep_first_error
    ret

erase_linear:
    erase_loop 0
erase_planar:
    erase_loop 1
