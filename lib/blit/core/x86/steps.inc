; The steps of a draw call that are wanted in line, in more than one place.

; SI = the number of the view of frame SI and flip AX, in the bank at DS:BX; or goes to %1 for no such
; frame, and %2 for no such flip. Changes CL.
%macro number_view 2
    cmp si, [bx + SprRealBank.frames]
    jae %1
    cmp ax, [bx + SprRealBank.flips]
    jae %2
    mov cl, [bx + SprRealBank.flip_shift]
    shl si, cl
    add si, ax
%endmacro

; The same for the arguments FRAME and FLIP.
%macro number_called_view 2
    mov si, [FRAME]
    mov ax, [FLIP]
    number_view %1, %2
%endmacro

; Compares the palette of the bank at DS:SI with the one that shows, and moves SI to PAST_PALETTE. If
; they differ it goes round by `unless_any_palette`, which goes to %2 unless any bank may draw. Where
; pointers are near, it leaves ES at their data.
in_order -2, SprRealBank.palette_id
PAST_PALETTE equ SprRealBank.palette_id + 4
%macro check_palette 1
    %ifdef LINKED_PALETTE_ID
        mov ax, ds
        mov es, ax
        mov di, LINKED_PALETTE_ID
    %else
        les di, [si + SprRealBank.shown_id]
    %endif
    cmpsw
    jne %1
    cmpsw
    jne %1_compared
%1_done:
%endmacro

%macro unless_any_palette 2
%1:
    cmpsw
%1_compared:
    mov ax, [es:di - 4]
    or ax, [es:di - 2]
    jz %1_done
    jmp %2
%endmacro

; The short way: DI = the offset of the view of frame DI and flip AX, in the first page of the bank at
; DS:%1; or goes to %2. Changes CL. A flip goes round by an `add_flip` at %3.
%macro view_offset 3
    cmp di, [%1 + SprRealBank.paged_frames]
    jae %2
    mov cl, [%1 + SprRealBank.frame_shift]
    shl di, cl
    test ax, ax
    jnz %3
%3 %+ _done:
%endmacro

; Adds the offset of flip AX to register %1, and goes back to %4; or to %3 if the bank at DS:%2 lacks it.
%macro add_flip 4
    cmp ax, [%2 + SprRealBank.flips]
    jae %3
    times SPR_VIEW_SHIFT shl ax, 1
    add %1, ax
    jmp %4
%endmacro

; DS:SI = the view at that offset.
%macro take_view 1
    load_offset ds, si, [%1 + SprRealBank.views]
    add si, di
%endmacro

; Places the box at DS:SI at %1, %2, and compares it with each of the surface's edges by macro %3. If it
; shows whole, goes on with its corner in CX and BX, and SI past it. Otherwise goes to %4 to %7, for the
; edge that it passes. A sum that overflows fails one of these tests too.
%macro test_edges 7
    lodsw
    add ax, %1
    %3 left, jl, %4
    xchg ax, cx
    lodsw
    add ax, %2
    %3 top, jl, %5
    xchg ax, bx
    lodsw
    add ax, cx
    %3 right, ja, %6
    lodsw
    add ax, bx
    %3 bottom, ja, %7
%endmacro

; BP:SI = the block in slot SI of the bank at DS:BX. Ends with %1, which must not fall through.
%macro find_block 1
    %ifdef FAR_CALL
        shl si, 1
        shl si, 1
        add si, [bx + SprRealBank.slots]
        cmp word [bx + SprRealBank.blob], SPR_NO_BLOB
        push ds
        mov ds, [bx + SprRealBank.slots + 2]
        jne %%in_blob
        lds si, [si]
        mov bp, ds
        pop ds
        %1
    %%in_blob:
        mov bp, [si + 1]                ; whole 256s of the offset go into the segment
        mov si, [si]
        pop ds
        times 4 shl bp, 1
        add bp, [bx + SprRealBank.slots + 2]
        and si, 0xFF
        add si, [bx + SprRealBank.blob]
        %1
    %else
        mov bp, [bx + SprRealBank.blob]
        find_near bp, {with_segment %1}
    %endif
%endmacro

%macro with_segment 1
    mov bp, ds
    %1
%endmacro

; SI = the same where pointers are near, given the bank's `blob` in %1. It ends with %2. Only a bank
; that is no blob needs BX, which %3 can load.
%macro find_near 2-3 {}
    times 2 shl si, 1
    add si, %1
    jc %%in_c                           ; SPR_NO_BLOB carries for any slot but the head's
    mov si, [si + SPR_FILE_OFFSETS]
    add si, %1
    %2
%%in_c:
    assume SPR_NO_BLOB == 0xFFFF
    %3
    inc si
    times POINTER_BYTES == 2 shr si, 1
    add si, [bx + SprRealBank.slots]
    mov si, [si]
    %2
%endmacro

; As find_block, but where pointers are near it changes %2 in place of BP.
%macro find_code 2
    %ifdef FAR_CALL
        find_block %1
    %else
        mov %2, [bx + SprRealBank.blob]
        find_near %2, %1
    %endif
%endmacro

; AX:SI = view number AX of the page at SI, which with far pointers is in segment BP.
%macro return_view 0
    %ifdef FAR_CALL
        add ax, bp
    %else
        mov cl, SPR_VIEW_SHIFT
        shl ax, cl
        add si, ax
        mov ax, ds
    %endif
    pop bp
    ret
%endmacro

; AX:SI = view number SI of the bank at DS:BX. Changes CL.
%macro find_view_routine 0
find_view:
    mov ax, si
    push bp
    cmp si, 1 << SPR_PAGE_SHIFT
    jae .later_page
    mov si, [bx + SprRealBank.views]
    %ifdef FAR_CALL
        mov bp, [bx + SprRealBank.views + 2]
    %endif
    return_view
.later_page:
    and ax, (1 << SPR_PAGE_SHIFT) - 1
    mov cl, SPR_PAGE_SHIFT
    shr si, cl
    add si, [bx + SprRealBank.view_slot]
    find_code return_view, bp
%endmacro

; AX = the result for a frame that the bank at DS:BX lacks.
%macro why_no_frame 0
    mov ax, SPR_NO_FRAME
    cmp word [bx + SprRealBank.frames], 0
    jne %%open
    mov al, SPR_NOT_OPEN
%%open:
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

; The same on a planar screen, where BX, a column, is first made a byte.
%macro add_planar_row_offset 1
    shr bx, 1
    shr bx, 1
    cmp dx, 80
    jne %1
    times 4 shl cx, 1
    add bx, cx
    times 2 shl cx, 1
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

; AX = 4 * the format id in AL.
%macro kernel_offset 0
    cbw
    shl ax, 1
    shl ax, 1
%endmacro

; Clips DX pixels from %1 on to the surface's edges %2 and %3. Pushes how many are cut off the
; start, and leaves how many show in AX. A start that has overflowed comes out as hidden too.
%macro clip_axis 4
    xor ax, ax
    cmp %1, [es:di + %2]
    jl %4
%4_done:
    push ax
    mov ax, [es:di + %3]
    sub ax, %1
    jle .hidden
    cmp ax, dx
    jl %%cut
    xchg ax, dx
%%cut:
%endmacro

%macro cut_start 3
%3:
    mov ax, [es:di + %2]
    sub ax, %1
    jo .hidden
    add %1, ax
    sub dx, ax
    jg %3_done
%endmacro

; Draws what shows of the view at DS:SI, with ES at the surface, by building a `window` at WINDOW. It
; can be joined once the view's left or top has been read. Macro %1 defines the ways out: first
; .hidden, and .no_payload, both with SI at the view's format; and .refuse, with a result in AX.
; Macro %2 draws slot SI of the bank at DS:BX in format AL.
%macro draw_window 2
    %ifdef PACKED
        snapped_left
    %else
        lodsw
        add ax, [X]
    %endif
.have_left:
    xchg ax, bx
    lodsw
    add ax, [Y]
.have_top:
    xchg ax, cx
.have_corner:
    lodsw
    push ax
    lodsw
    push ax
    mov di, [SURFACE]
    mov dx, [WINDOW + window.width]
    clip_axis bx, SprRealSurface.left, SprRealSurface.right, .cut_left
    push ax
    mov dx, [WINDOW + window.height]
    clip_axis cx, SprRealSurface.top, SprRealSurface.bottom, .cut_top
    mov dx, [es:di + SprRealSurface.pitch]
    %ifdef PLANAR
        push bx
        add_planar_row_offset .other_pitch
    %else
        add_row_offset .other_pitch
    %endif
    xchg ax, cx
    les di, [es:di + SprRealSurface.pixels]
    add di, bx
    mov ax, [si]
    cmp al, SPR_ID_SOLID
    jb .no_payload
    cmp al, ah
    jne .choose
.own_payload:
    %ifdef PLANAR
        push word [si + SPR_VIEW_FIRST - SPR_VIEW_FORMAT]
        mov si, [si + SPR_VIEW_COUNT - SPR_VIEW_FORMAT]
        %ifndef PACKED
            dec si
        %endif
        mov bx, [WINDOW + window.skip_y - 2] ; the first visible column
        sub bx, [WINDOW + window.skip_x]
        %ifdef PACKED
            phase_of_column
        %else
            and si, bx
        %endif
        pop bx
        add si, bx
    %else
        mov si, [si + SPR_VIEW_FIRST - SPR_VIEW_FORMAT]
    %endif
    jmp .have_slot

    cut_start bx, SprRealSurface.left, .cut_left
    jmp short .hidden
    cut_start cx, SprRealSurface.top, .cut_top
    %1
    multiply .other_pitch

    ; Format AL draws only whole payloads. AH is its fallback, which follows the phases.
.choose:
    mov bx, [WINDOW + window.columns]
    cmp bx, [WINDOW + window.width]
    jne .fall_back
    cmp cx, [WINDOW + window.height]
    jne .fall_back
    call runs_here
    je .own_payload
.fall_back:
    cmp ah, SPR_ID_ABSENT
    jne .has_fallback
    call why_refused
    jmp short .refuse
.has_fallback:
    mov al, ah
    mov bx, [si + SPR_VIEW_COUNT - SPR_VIEW_FORMAT]
    mov si, [si + SPR_VIEW_FIRST - SPR_VIEW_FORMAT]
    add si, bx
.have_slot:
    load_pointer ds, bx, [BANK]
    %2
%endmacro
