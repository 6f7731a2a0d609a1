; What erasing, saving and restoring share. Each has the screen id and a `cut` on the stack.
%include "layout.inc"
%include "fromc.inc"
%include "ports.inc"
%include "steps.inc"
%include "runs.inc"

; A shape starts with a box, as a view does.
in_order SPR_VIEW_HEIGHT, SPR_SHAPE_ROUTINE, SPR_SHAPE_AREA
in_order SprRealSurface.byte_left, SprRealSurface.byte_top, SprRealSurface.byte_right
in_order SprRealSurface.byte_right, SprRealSurface.byte_bottom

; A save's record is written and read in this order.
in_order -2, SprSaved.room, SprSaved.room.segment, SprSaved.kind, SprSaved.step, SprSaved.screen
in_order SprSaved.screen.segment, SprSaved.cut
assume SprSaved.cut + cut_size == SprSaved_size

; A record's kind.
BY_ROUTINE      equ 0
BY_RUNS         equ 1
NOTHING         equ 2

%define SURFACE     bp + FIRST_ARGUMENT
%define OTHER       SURFACE + POINTER_BYTES
%define BANK        OTHER + POINTER_BYTES
%define FRAME       BANK + POINTER_BYTES
%define X           FRAME + INT_BYTES
%define Y           X + INT_BYTES
%define FLIP        Y + INT_BYTES
%define SCREEN_ID   bp - SAVED_BYTES - 2
%define CUT         SCREEN_ID - cut_size

; Returns 0 from label %1, or AX from label %2.
%macro ways_out 2
%1:
    xor ax, ax
%2:
    cmp byte [SCREEN_ID], SPR_SCREEN_PLANAR
    lea sp, [bp - SAVED_BYTES]
    je .latches_off
    return_to_c
.latches_off:
    xchg ax, cx
    latches_off
    xchg ax, cx
    return_to_c
%endmacro

%macro narrow_arguments 0
    %if INT_BYTES == 4
        narrow FRAME, 0xFFFF
        narrow FLIP, 0xFFFF
        narrow X, 0x7FFF
        narrow Y, 0x7FFF
    %endif
%endmacro

%macro take_shape 0
    mov ds, bp
    pop bp
    jmp short have_shape
%endmacro

; Finds what shows of a frame on the surface at ES:DI, whose screen id has been pushed. It goes on with
; BX = the offset of the box's first visible byte, DX = the pitch and ES:DI = the surface's pixels:
; with macro %1 for a routine, whose area is at DS:SI; at `copy_clipped` with a whole `cut`; or at
; `hidden`. Macro %2, if any, has exits that short jumps in %1 can reach.
%macro locate 1-2
    load_pointer ds, bx, [BANK]
    number_called_view no_frame, no_flip
    mov cx, [bx + SprRealBank.shapes]
    jcxz no_shape
    mov al, [bx + SprRealBank.screen_id]
    cmp al, [SCREEN_ID]
    jne wrong_target
    cmp al, SPR_SCREEN_PLANAR
    je planar
have_number:
    add si, cx
    push bp
    find_block take_shape

no_frame:
    jmp no_such_frame
no_flip:
    mov ax, SPR_NO_FLIP
    jmp finish
no_shape:
    mov ax, SPR_NO_SHAPE
    jmp finish
wrong_target:
    %ifdef SAVING
        jmp save_box
    %else
        mov ax, SPR_WRONG_TARGET
        jmp finish
    %endif
planar:
    latches_on
    mov ax, [X]
    %rep 2                              ; the two low bits of x go on the end of SI
        sar ax, 1
        rcr dx, 1
    %endrep
    mov [X], ax
    %rep 2
        shl dx, 1
        rcl si, 1
    %endrep
    jmp have_number
    multiply whole_pitch
to_clipped:
    jmp locate_clipped
    %2

have_shape:
    push ds
    push si
    add di, SprRealSurface.byte_left
    lodsw
    add ax, [X]
    scasw
    jl to_clipped
    xchg ax, bx
    lodsw
    add ax, [Y]
    scasw
    jl to_clipped
    xchg ax, cx
    lodsw
    push ax
    add ax, bx
    scasw
    ja to_clipped
    lodsw
    add ax, cx
    scasw
    ja to_clipped
    lodsw
    test ax, ax
    jz to_clipped
    add [CUT + cut.shape], ax
    mov dx, [es:di + SprRealSurface.pitch - SprRealSurface.byte_bottom - 2]
    add_row_offset whole_pitch
    les di, [es:di + SprRealSurface.pixels - SprRealSurface.byte_bottom - 2]
    %1
    ways_out succeed, finish

locate_clipped:
    lea sp, [CUT + cut.shape]
    mov si, [CUT + cut.shape]
    mov di, [SURFACE]
    mov al, [si + SPR_SHAPE_RESULT]
    cbw
    test ax, ax
    jnz finish
    lodsw
    add ax, [X]
    xchg ax, bx
    lodsw
    add ax, [Y]
    xchg ax, cx
    lodsw
    push ax
    xchg ax, dx
    push word [si]
    clip_axis bx, SprRealSurface.byte_left, SprRealSurface.byte_right, .cut_left
    push ax
    mov dx, [si]
    clip_axis cx, SprRealSurface.top, SprRealSurface.bottom, .cut_top
    push ax
    test ax, ax
    jz .hidden
    mov dx, [es:di + SprRealSurface.pitch]
    add_row_offset .other_pitch
    les di, [es:di + SprRealSurface.pixels]
    jmp short copy_clipped
    multiply .other_pitch
    cut_start bx, SprRealSurface.byte_left, .cut_left
    jmp short .hidden
    cut_start cx, SprRealSurface.top, .cut_top
.hidden:
    jmp hidden
no_such_frame:
    why_no_frame
    jmp finish
%endmacro

; ---- Copying by a shape's runs ----

%define SOURCE CUT - 4                  ; past a return address

%macro cut_copied 0
    lea sp, [SOURCE + 2]
    ret
%endmacro

; With SP at the cut, copies it as copy_loops says, and ends with %4. But if argument %1 points to
; a structure that has a kernel for that in field %2, it goes to %3 with DS:BX at the structure.
%macro copy_cut 4
    cmp byte [SCREEN_ID], SPR_SCREEN_PLANAR
    je %%latched
    load_pointer ds, bx, [%1]
    cmp word [bx + %2 + SprAddress.segment], 0
    jne %3
    call copy_linear
    %4
%%latched:
    call copy_latched
    %4
%endmacro

%macro copy_cut_routines 0
    copy_loops copy_linear, 0
    copy_loops copy_latched, 1
%endmacro
