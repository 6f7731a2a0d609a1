; spr_save: int save(const SprRealSurface *, SprSaves *, const SprRealBank *, frame, x, y, flip)
; It is called from C as fromc.inc says, SPR_SAVE_ENTRY bytes in. spr_restore comes first.
; bcc puts it in its code segment, as _spr_real_restore.
%define SAVING
%include "shape.inc"

; Takes a record and CX bytes of room, or goes to %2, and starts the record as of kind %1. Leaves
; ES:DI at its step, and the room's address in SI:CX.
%macro begin_record 2
    load_pointer ds, si, [OTHER]
    les di, [si + SprSaves.top]
    cmp di, [si + SprSaves.end]
    je %2
    mov ax, [si + SprSaves.room]
    add cx, ax
    jc %2
    cmp cx, [si + SprSaves.room_end]
    ja %2
    mov [si + SprSaves.room], cx
    add word [si + SprSaves.top], SprSaved_size
    stosw
    xchg ax, cx
    mov ax, [si + SprSaves.room + 2]
    stosw
    xchg ax, si
    mov ax, %1
    stosw
%endmacro

; Begins a record for byte BX of the surface at ES:DI, with step DX. Leaves ES:DI at its cut, the
; screen's address in DS:SI, and the room's in BX:CX.
%macro record_place 2
    add bx, di
    push es
    begin_record %1, %2
    xchg si, bx
    mov ax, dx
    stosw
    mov ax, si
    stosw
    pop ax
    stosw
    mov ds, ax
%endmacro

%macro record_routine 0
    mov ax, [CUT + cut.shape]
    stosw
    mov ax, [CUT + cut.shape + 2]
    stosw
%endmacro

%macro save_whole 0
    pop ax
    sub dx, ax
    mov cx, [si]
    record_place BY_ROUTINE, too_big_whole
    record_routine
    mov es, bx
    mov di, cx
    xchg ax, dx
    xor dx, dx
    call far [CUT + cut.shape]
%endmacro

%macro fail_too_big 1
%1:
    mov ax, SPR_TOO_BIG
    jmp finish
%endmacro

%include "restore.inc"

    times SPR_SAVE_ENTRY - ($ - $$) nop
    enter_from_c
    narrow_arguments
    load_pointer es, di, [SURFACE]
    load_pointer ds, si, [OTHER]
    mov ax, [es:di + SprRealSurface.screen_id]
    push ax
    cmp ax, [si + SprSaves.screen]
    jne wrong_target
    locate save_whole, {fail_too_big too_big_whole}
    fail_too_big too_big

copy_clipped:
    mov cx, dx
    mov ax, [CUT + cut.rows]
    mul word [CUT + cut.columns]
    jc too_big
    mov dx, cx
    xchg ax, cx
    record_place BY_RUNS, too_big
    %assign field 0
    %rep cut_size / 2
        mov ax, [CUT + field]
        stosw
        %assign field field + 2
    %endrep
    mov es, bx
    mov di, cx
    mov ax, ds
    mov cx, dx
    mov dx, [CUT + cut.columns]
    copy_cut BANK, SprRealBank.copy_runs, .by_kernel, jmp succeed

    ; Restoring has no bank, so the stack keeps the kernel. It serves any bank's shapes.
.by_kernel:
    push word [bx + SprRealBank.copy_runs + SprAddress.segment]
    push word [bx + SprRealBank.copy_runs]
    load_pointer ds, bx, [OTHER]
    pop word [bx + SprSaves.copy_runs]
    pop word [bx + SprSaves.copy_runs + SprAddress.segment]
    call far [bx + SprSaves.copy_runs]
    jmp succeed

hidden:
    xor cx, cx
    begin_record NOTHING, .full
    jmp succeed
    fail_too_big .full

    copy_cut_routines

; The stack is for another kind of screen. That is right only where its room is ordinary memory and
; the surface can copy a box. The record is that of a routine, so restoring needs nothing more.
save_box:
    load_pointer ds, si, [OTHER]
    cmp word [si + SprSaves.screen], SPR_SCREEN_LINEAR
    jne .wrong_target
    load_pointer es, di, [SURFACE]
    mov cx, [es:di + SprRealSurface.copy_box.segment]
    jcxz .wrong_target
    push cx
    push word [es:di + SprRealSurface.copy_box]
    load_pointer ds, bx, [BANK]
    number_called_view no_frame, no_flip
    mov ax, [bx + SprRealBank.screen_id]
    cmp ax, [SCREEN_ID]
    je .have_view_number
.wrong_target:
    mov ax, SPR_WRONG_TARGET
    jmp finish
    cut_start bx, SprRealSurface.byte_left, .cut_left
    jmp short .hidden
    cut_start cx, SprRealSurface.top, .cut_top
.hidden:
    jmp hidden

.have_view_number:
    call find_view
    mov ds, ax
    cmp byte [si + SPR_VIEW_FORMAT], SPR_ID_ABSENT
    je no_flip
    mov bx, [si + SPR_VIEW_LEFT]
    add bx, [X]
    mov dx, [si + SPR_VIEW_WIDTH]
    add dx, bx
    dec dx
    mov cx, [es:di + SprRealSurface.pixel_shift]
    sar bx, cl
    sar dx, cl
    sub dx, bx
    inc dx                              ; the box is DX bytes wide, from byte BX
    clip_axis bx, SprRealSurface.byte_left, SprRealSurface.byte_right, .cut_left
    mov bh, al
    mov cx, [si + SPR_VIEW_TOP]
    add cx, [Y]
    mov dx, [si + SPR_VIEW_HEIGHT]
    clip_axis cx, SprRealSurface.top, SprRealSurface.bottom, .cut_top
    mov dl, bh
    mov dh, al
    mov bh, cl
    mul dl
    test ax, ax
    jz .hidden
    push dx
    mul word [es:di + SprRealSurface.planes]
    pop dx
    xchg ax, cx
    les di, [es:di + SprRealSurface.pixels]
    record_place BY_ROUTINE, .full
    record_routine
    push ds
    pop es
    mov di, si
    mov ds, bx
    mov si, cx
    mov ax, -1
    call far [CUT + cut.shape]
    jmp succeed
    fail_too_big .full

    find_view_routine
