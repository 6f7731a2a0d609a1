; void parade(SprBrisk *): draws and records objects from `object` up, and adds them to `count`. It
; stops at one that is not plain: one payload of the walk's bank, that shows whole as it is, or a
; frame of it that lies off the page.
; It is called from C as fromc.inc says.
%include "brisk.inc"
%include "steps.inc"

PROTECTED       equ 2
SHAPE_ROUTINE   equ 8

; %1 = the long at DS:SI less the origin's, which must come to an int.
%macro from_origin 2
    lodsw
    sub ax, [bp + walk.origin + %2]
    xchg ax, %1
    lodsw
    sbb ax, [bp + walk.origin + %2 + 2]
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
    call far [bx + bank.kernels]
    pop ax
    pop bp
    inc word WALK(count)
    mov ax, WALK(stride)
    add WALK(drawn), ax
    go_on
%endmacro

%macro go_on 0
    load_pointer ds, si, WALK(object)
    mov bx, WALK(dropped)
    mov word [bx + si], 0
    mov bx, WALK(above)
    next_object object, bx
    mov WALK(object), si
    jmp stop
%endmacro

    begin_walk
    load_pointer ds, si, WALK(object)
    jmp short object
stop:
    return_to_c

object:
    mov WALK(object), si
    from_origin bx, 0
    from_origin dx, 4
    lodsw
    test al, ~PROTECTED & 0xFF
    jnz stop
    lodsw                               ; the priority
    load_pointer es, di, WALK(drawn)
    add di, trace_size
    lodsw
    cmp ax, WALK(bank)
    jne stop
    stosw
%ifdef FAR_CALL
    mov cx, WALK(wide)
    jcxz .same_bank
    lodsw
    cmp ax, [bp + walk.bank + 2]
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
    load_pointer ds, si, WALK(real_bank)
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
    add ax, [si + bank.views + 2 - bank.paged]
    mov si, [si + bank.views - bank.paged]
    mov ds, ax
    lodsw
    add ax, dx
    cmp ax, WALK(left)
    jl past_left
    xchg ax, bx
    lodsw
    push ax
    add ax, [es:di - 4]
    cmp ax, WALK(top)
    jl past_top
    xchg ax, di
    lodsw
    add ax, bx
    cmp ax, WALK(right)
    ja past_right
    lodsw
    add ax, di
    cmp ax, WALK(bottom)
    ja past_bottom
    cmp byte [si], ID_SOLID
    jae plain
    pop ax
not_plain:
    jmp stop

    ; Each of these compares two edges, and leaves SI at the view's format.
past_left:
    add si, view.format - view.top
    add ax, [si + view.width - view.format]
    cmp WALK(left), ax
    jmp short maybe_hidden
past_top:
    pop bx
    add si, view.format - view.width
    add ax, [si + view.height - view.format]
    cmp WALK(top), ax
    jmp short maybe_hidden
past_right:
    pop ax
    lodsw
    cmp bx, WALK(right)
    jmp short maybe_hidden
past_bottom:
    pop ax
    cmp di, WALK(bottom)
maybe_hidden:
    jl not_plain
    cmp byte [si], ID_ABSENT
    je not_plain
    go_on

    ; BX, DI is the box's corner. The stack holds the view's top.
plain:
    xchg ax, di
    mov di, dx
    mul word WALK(pitch)
    pop dx
    push ds
    push si
    push bx
    push ax
    cmp byte WALK(target), TARGET_MODEX
    jne .have_shape_number
    mov bx, di
    and bx, 3
    times 2 shl cx, 1
    add cx, bx
    times 2 sar di, 1
.have_shape_number:
    add di, ax                          ; the byte under the origin, in the box's first row
    load_pointer ds, bx, WALK(real_bank)
    mov si, [bx + bank.shapes]
    test si, si
    jz .no_routine
    add si, cx
    shape_block
    mov cx, [si + SHAPE_ROUTINE]
    test cx, cx
    jz .no_routine
    add cx, si
    lodsw
    add ax, di
    mov di, WALK(drawn)
    stosw
    lodsw
    cmp ax, dx
    jne .no_routine
    mov ax, WALK(pitch)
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
    les di, WALK(pixels)
    add di, ax
    mov dx, WALK(pitch)
    push bp
    push word [si + view.width - view.format]
    cmp byte WALK(target), TARGET_MODEX
    je .planar
    add di, cx
    push word [si + view.width - view.format]
    mov cx, [si + view.height - view.format]
    xor bx, bx
.have_phase:
    lodsb
    kernel_offset
    mov si, [si + view.first - view.clipped]
    add si, bx
    load_pointer ds, bx, WALK(real_bank)
    find_block call_kernel

.no_routine:
    mov di, WALK(drawn)
    mov word [es:di + trace.routine + 2], 0
    jmp .draw

.planar:
    mov bx, cx
    times 2 shr bx, 1
    add di, bx
    push word [si + view.height - view.format]
    mov bx, [si + view.count - view.format]
    dec bx
    and bx, cx
    jmp .have_phase
