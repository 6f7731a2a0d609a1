; The loops of spr_draw_list for code that is built for "386-real". Such code changes only EAX, ECX and
; EDI, so DS and ES stay at the surface, and GS:BX at the item. These are written for the fewest
; instructions, which is what DOSBox counts.

; Both halves of a register are tested at once: each must be from 0 to less than a surface's size.
assume SPR_MAX_SURFACE == 0x4000
OUTSIDE equ 0xC000C000

%ifdef FAR_CALL
    %define IN_BANK fs:si
%else
    %define IN_BANK ss:si
%endif

; What these loops push below the list, after the caller's FS and GS.
%define CLIP_NEAR   bp - 8
%define CLIP_FAR    bp - 12
%define PIXELS      bp - 16
%define PITCH       bp - 18
PUSHED_386 equ 18

; Sets the registers that the loops keep.
%macro resume_386 0
    lgs bx, [ITEMS]
    mov es, [PIXELS + 2]
    mov ds, [PIXELS + 2]
%endmacro

; Counts the item at BX as the one in hand.
%macro take_item 0
    add bx, ITEM_BYTES
    mov [ITEMS], bx
%endmacro

; Goes to %1 with the next item, if there is one.
%macro step_to 1
    add bx, ITEM_BYTES
    cmp bx, [bp + walk.end]
    jne %1
%endmacro

; On Mode X, what a compiled sprite at column CX needs in AL and DX.
%macro give_map_mask 0
    %ifdef PLANAR
        mov al, 0x11
        rol al, cl
        mov dx, SEQUENCER + 1
    %endif
%endmacro

; Calls the compiled sprite in slot AX, and goes on with macro %1, which must not fall through.
%macro call_slot 1
    load_offset fs, si, [LIST_BANK]
    imul ax, [IN_BANK + SprRealBank.slot_bytes]
    %ifdef FAR_CALL
        add ax, [fs:si + SprRealBank.slots]
        mov dx, [fs:si + SprRealBank.blob]
        cmp dx, SPR_NO_BLOB
        mov fs, [fs:si + SprRealBank.slots + 2]
        xchg ax, si
        jne %%in_blob
        give_map_mask
        call far [fs:si]
        %1
    %%in_blob:
        movzx ax, byte [fs:si]          ; whole 256s of the offset go into the segment
        add ax, dx
        mov [bp + list.sprites], ax
        imul ax, [fs:si + 1], 16
        mov [bp + list.sprites + 2], fs
        add [bp + list.sprites + 2], ax
        give_map_mask
        call far [bp + list.sprites]
    %else
        add ax, [ss:si + SprRealBank.slots]
        mov si, [ss:si + SprRealBank.slot_base]
        xchg ax, si
        mov si, [ss:si]
        add si, ax
        give_map_mask
        push cs
        call si
    %endif
    %1
%endmacro

; %1, whose lower half is %2, = the ints at %3 and %4 of a run's item.
%macro read_pair 4
    mov %1, [gs:bx + si + %4 - 2]
    %if INT_BYTES == 4
        mov %2, [gs:bx + si + %3]
    %endif
%endmacro

%macro next_386 0
    step_to NAME(_386).item
    jmp NAME(_386).finished
%endmacro

; It starts with ES:DI at the surface.
%macro loops_386 0
    cpu 386
    movzx ebp, sp
    push fs
    push gs
    push dword [es:di + SprRealSurface.left]
    push dword [es:di + SprRealSurface.right]
    push dword [es:di + SprRealSurface.pixels]
    push word [es:di + SprRealSurface.pitch]
    %ifdef PLANAR
        index_map_mask
    %endif
.resume:
    resume_386
    cmp bx, [bp + walk.end]
    je .finished
.item:
    unless_narrow gs:bx, .alone
    mov ax, [gs:bx + ITEM_FRAME]
    cmp al, [gs:bx + (RUN_ITEMS - 1) * ITEM_BYTES]
    je .try_run
.have_frame:
    load_offset fs, si, [LIST_BANK]
    cmp ax, [IN_BANK + SprRealBank.paged_frames]
    jae .alone
    mov cx, [gs:bx + ITEM_FLIP]
    cmp cx, [IN_BANK + SprRealBank.flips]
    jae .alone
    imul ax, [IN_BANK + SprRealBank.flips]
    add ax, cx
    shl ax, SPR_VIEW_SHIFT
    load_offset fs, si, [IN_BANK + SprRealBank.views]
    add si, ax

    mov di, [gs:bx + ITEM_Y]
    add di, [IN_BANK + SPR_VIEW_TOP]
    shrd eax, edi, 16
    imul di, [PITCH]
    mov ax, [gs:bx + ITEM_X]
    add ax, [IN_BANK + SPR_VIEW_LEFT]
    %ifdef PLANAR
        mov cx, ax
        shr cx, 2
        add di, cx
        mov cx, ax
    %else
        add di, ax
    %endif
    mov edx, [CLIP_FAR]
    sub edx, eax                        ; a lower half borrows only if it is outside
    sub edx, [IN_BANK + SPR_VIEW_WIDTH]
    sub eax, [CLIP_NEAR]
    or eax, edx
    test eax, OUTSIDE
    jnz .alone
    cmp byte [IN_BANK + SPR_VIEW_FORMAT], SPR_ID_CODE16
    jne .not_code
    add di, [PIXELS]
    %ifdef PLANAR
        mov ax, [IN_BANK + SPR_VIEW_COUNT]
        dec ax
        and ax, cx
        add ax, [IN_BANK + SPR_VIEW_FIRST]
    %else
        mov ax, [IN_BANK + SPR_VIEW_FIRST]
    %endif
    call_slot next_386

.not_code:
    take_item
    mov bx, di
    %ifdef FAR_CALL
        push fs
    %else
        push ss
    %endif
    pop ds
    add si, SPR_VIEW_FORMAT
    read_format
    load_offset es, di, [LIST_SURFACE]
    push cs
    call NAME(_not_code)
    mov bp, sp
    add bp, PUSHED_386
    jmp .resume
.alone:
    take_item
    call draw_alone
    jmp .resume

.no_run:
    resume_386
    mov ax, [gs:bx + ITEM_FRAME]
    jmp .have_frame
.other_y:
    xchg eax, edi
.other_x:
    add bx, si
    shr eax, 16
    jnz .item
.run_alone:
    take_item
    call draw_alone
    resume_386
    cmp bx, [bp + walk.end]
    jne .resume_run
    jmp .finished
%if INT_BYTES == 4
.wide_item:
    add bx, si
    jmp .run_alone
%endif
.try_run:
    cmp ax, [bp + list.not_code]
    je .have_frame
    mov [ITEMS], bx
    mov ds, [ITEMS + 2]
    lea si, [bx + INT_BYTES]
    mov dl, SPR_ID_CODE16
    call NAME(_begin_run)
    jne .no_run
    mov ds, [PIXELS + 2]
    %ifndef FAR_CALL
        %ifndef PLANAR
            mov [bp + list.sprites + 2], cs
        %endif
    %endif
    mov [bp + list.span + 2], ax        ; begin_run leaves 0
    mov [bp + list.span + SPAN_STEP + 2], ax

    ; In a run BX is the list's end, and SI counts up to 0.
.resume_run:
    mov bx, [bp + walk.end]
    mov si, [ITEMS]
    sub si, bx
    %ifdef PLANAR
        mov dx, SEQUENCER + 1
    %endif
    ; Another frame or flip leaves bits in an upper half, so the test of x or y finds that too.
    in_order list.span + SPAN_STEP + 2, list.flip, list.frame, list.least
.in_run:
    unless_narrow gs:bx + si, .wide_item
    read_pair eax, ax, ITEM_FRAME, ITEM_X
    sub eax, [bp + list.frame]
    ror eax, 16
    cmp eax, [bp + list.span]
    ja .other_x
    read_pair edi, di, ITEM_Y, ITEM_FLIP
    sub di, [bp + list.least + 2]
    xor edi, [bp + list.flip - 2]
    cmp edi, [bp + list.span + SPAN_STEP]
    ja .other_y
    imul di, [PITCH]
    add di, [bp + list.base]
    %ifdef PLANAR
        add ax, [bp + list.left]
        mov ecx, eax
        shr ax, 2
        add di, ax
        and cx, 3
        mov al, 0x11
        shl al, cl
        %ifdef FAR_CALL
            call far [ebp + 4 * ecx + list.sprites]
        %else
            push cs
            call [ebp + 2 * ecx + list.sprites]
        %endif
    %else
        add di, ax
        call far [bp + list.sprites]
    %endif
    add si, ITEM_BYTES
    jnz .in_run
.finished:
    add sp, PUSHED_386 - 4
    pop gs
    pop fs
    jmp finished
    cpu 8086
%endmacro
