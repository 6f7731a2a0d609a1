; void draw_batch(SprBatch *): draws and records objects from `object` up, and adds them to `count`.
; A frame of the batch's bank that lies off the page is passed over. It stops at any other object
; that is not plain: one payload of that bank, which shows whole, with no look and nothing hidden.
; It is called from C as fromc.inc says.
%include "batch.inc"
%include "steps.inc"

; It reads an object and writes its record in this order.
in_order -2, SprObject.at.x, SprObject.at.y - 2
in_order SprObject.at.y + 2, SprObject.flags, SprObject.priority, SprObject.pose.bank
in_order SprObject.pose.bank, SPR_OBJECT_FRAME, SPR_OBJECT_FLIP, SPR_OBJECT_LOOK, SPR_OBJECT_HIDDEN
in_order -2, SprDrawn.offset, SprDrawn.step, SprDrawn.routine
in_order SprDrawn.bank, SPR_DRAWN_FRAME, SPR_DRAWN_FLIP, SPR_DRAWN_X, SPR_DRAWN_Y, SPR_DRAWN_HOW

; %1 = the long at DS:SI less the origin's, which must come to an int.
%macro from_origin 2
    lodsw
    sub ax, [bp + SprBatch.origin + %2]
    xchg ax, %1
    lodsw
    sbb ax, [bp + SprBatch.origin + %2 + 2]
    cmp %1, 0x8000
    sbb ax, -1                          ; adds the low word's sign bit
    jnz stop
%endmacro

%macro carry_on 0
    jmp %$found
%endmacro

; DS:SI = the block in slot SI of the bank at DS:BX. It keeps AX, BX, CX, DX and DI.
%macro shape_block 0
    %push
    push bp
    find_block carry_on
%$found:
    mov ds, bp
    pop bp
    %pop
%endmacro

; Draws, and goes on to the next object.
%macro call_kernel 0
    add bx, ax                          ; clears carry
    pop ax
    call far [bx + SprRealBank.kernels]
    pop ax
    pop bp
    inc word [bp + SprBatch.count]
    mov ax, [bp + SprBatch.stride]
    add [bp + DRAWN], ax
    go_on
%endmacro

%macro go_on 0
    load_pointer ds, si, [bp + OBJECT]
    mov bx, [bp + SprBatch.dropped]
    mov word [bx + si], 0
    mov bx, [bp + SprBatch.link]
    next_object object, bx
    mov [bp + OBJECT], si
    jmp stop
%endmacro

    begin_batch
    load_pointer ds, si, [bp + OBJECT]
    jmp short object
stop:
    return_to_c

object:
    mov [bp + OBJECT], si
    from_origin bx, 0
    from_origin dx, 4
    lodsw
    test al, ~SPR_PROTECTED & 0xFF
    jnz stop
    lodsw                               ; the priority
    load_pointer es, di, [bp + DRAWN]
    add di, SprDrawn.bank
    lodsw
    cmp ax, [bp + BANK]
    jne stop
    stosw
%ifdef FAR_CALL
    mov cx, [bp + SprBatch.wide]
    jcxz .same_bank
    lodsw
    cmp ax, [bp + BANK + 2]
    jne stop
    stosw
.same_bank:
%endif
    mov ax, [si + 4]                    ; the look, and the hidden parts
    or ax, [si + 6]
%ifdef FAR_CALL
    jcxz .near_look
    or ax, [si + 8]
.near_look:
%endif
    jnz stop
    lodsw
    stosw
    xchg ax, cx
    lodsw
    stosw
    xchg ax, bx
    stosw
    xchg ax, dx
    stosw
    xor ax, ax                          ; `how`
    stosw

    ; CX is the frame, BX the flip and DX the x.
    load_pointer ds, si, [bp + REAL_BANK]
    lodsw
    cmp cx, [si]
    jae not_plain
    xchg ax, cx
    shl ax, cl
    add ax, bx
    shr bx, cl
    test bx, bx
    jnz not_plain
    mov cx, ax                          ; the view's number
    add ax, [si + SprRealBank.views + 2 - SprRealBank.paged_frames]
    mov si, [si + SprRealBank.views - SprRealBank.paged_frames]
    mov ds, ax
    lodsw
    add ax, dx
    cmp ax, [bp + SprBatch.left]
    jl past_left
    xchg ax, bx
    lodsw
    push ax
    add ax, [es:di - 2 + SPR_DRAWN_Y - SPR_DRAWN_HOW]
    cmp ax, [bp + SprBatch.top]
    jl past_top
    xchg ax, di
    lodsw
    add ax, bx
    cmp ax, [bp + SprBatch.right]
    ja past_right
    lodsw
    add ax, di
    cmp ax, [bp + SprBatch.bottom]
    ja past_bottom
    cmp byte [si], SPR_ID_SOLID
    jae plain
    pop ax
not_plain:
    jmp stop

    ; Each of these compares two edges, and leaves SI at the view's format.
past_left:
    add si, SPR_VIEW_FORMAT - SPR_VIEW_TOP
    add ax, [si + SPR_VIEW_WIDTH - SPR_VIEW_FORMAT]
    cmp [bp + SprBatch.left], ax
    jmp short maybe_hidden
past_top:
    pop bx
    add si, SPR_VIEW_FORMAT - SPR_VIEW_WIDTH
    add ax, [si + SPR_VIEW_HEIGHT - SPR_VIEW_FORMAT]
    cmp [bp + SprBatch.top], ax
    jmp short maybe_hidden
past_right:
    pop ax
    lodsw
    cmp bx, [bp + SprBatch.right]
    jmp short maybe_hidden
past_bottom:
    pop ax
    cmp di, [bp + SprBatch.bottom]
maybe_hidden:
    jl not_plain
    cmp byte [si], SPR_ID_ABSENT
    je not_plain
    go_on

    ; BX, DI is the box's corner. The stack holds the view's top.
plain:
    xchg ax, di
    mov di, dx
    mul word [bp + SprBatch.pitch]
    pop dx
    push ds
    push si
    push bx
    push ax
    cmp byte [bp + SprBatch.screen_id], SPR_SCREEN_PLANAR
    jne .have_shape_number
    mov bx, di
    and bx, 3
    times 2 shl cx, 1
    add cx, bx
    times 2 sar di, 1
.have_shape_number:
    add di, ax                          ; the byte under the origin, in the box's first row
    load_pointer ds, bx, [bp + REAL_BANK]
    mov si, [bx + SprRealBank.shapes]
    test si, si
    jz .no_routine
    add si, cx
    shape_block
    mov cx, [si + SPR_SHAPE_ROUTINE]
    test cx, cx
    jz .no_routine
    add cx, si
    lodsw
    add ax, di
    mov di, [bp + DRAWN]
    stosw
    lodsw
    cmp ax, dx
    jne .no_routine
    mov ax, [bp + SprBatch.pitch]
    sub ax, [si]
    stosw
    xchg ax, cx
    stosw
    mov ax, ds
    stosw

.draw:
    pop ax
    pop cx
    pop si
    pop ds
    les di, [bp + SprBatch.pixels]
    add di, ax
    mov dx, [bp + SprBatch.pitch]
    push bp
    push word [si + SPR_VIEW_WIDTH - SPR_VIEW_FORMAT]
    cmp byte [bp + SprBatch.screen_id], SPR_SCREEN_PLANAR
    je .planar
    add di, cx
    push word [si + SPR_VIEW_WIDTH - SPR_VIEW_FORMAT]
    mov cx, [si + SPR_VIEW_HEIGHT - SPR_VIEW_FORMAT]
    xor bx, bx
.have_phase:
    lodsb
    kernel_offset
    mov si, [si + SPR_VIEW_FIRST - SPR_VIEW_CLIPPED]
    add si, bx
    load_pointer ds, bx, [bp + REAL_BANK]
    find_block call_kernel

.no_routine:
    mov di, [bp + DRAWN]
    mov word [es:di + SprDrawn.routine + 2], 0
    jmp .draw

.planar:
    mov bx, cx
    times 2 shr bx, 1
    add di, bx
    push word [si + SPR_VIEW_HEIGHT - SPR_VIEW_FORMAT]
    mov bx, [si + SPR_VIEW_COUNT - SPR_VIEW_FORMAT]
    dec bx
    and bx, cx
    jmp .have_phase
