; void animate_batch(SprBatch *): lets `ms` and `fraction` pass for the objects from `object` on. It
; stops at one that needs more than the next step of the same animation, with no event.
; It is called from C as fromc.inc says.
%include "batch.inc"

; A field of the animator, whose frame is at DS:BX + SI. Its bank comes just before that.
%define ANIMATOR(offset) [bx + si + offset - SPR_ANIMATOR_FRAME]
in_order SprAnimator.bank, SPR_ANIMATOR_FRAME

    begin_batch
    load_pointer ds, si, [bp + OBJECT]
object:
    mov bx, [bp + SprBatch.animator]
    mov cx, ANIMATOR(SPR_ANIMATOR_LEFT)
    jcxz idle
    mov ax, [bp + SprBatch.ms]
    mov dx, ANIMATOR(SPR_ANIMATOR_FRACTION)
    add dx, [bp + SprBatch.fraction]
    cmp dx, SPR_MS_FRACTIONS
    jae whole_ms
have_ms:
    sub cx, ax
    jbe step_ends
have_step:
    mov ANIMATOR(SPR_ANIMATOR_LEFT), cx
    mov ANIMATOR(SPR_ANIMATOR_FRACTION), dx
show:
    mov ax, ANIMATOR(SPR_ANIMATOR_FRAME)
%ifdef FAR_CALL
    mov bx, [bp + SprBatch.wide]
    mov [bx + si + SPR_OBJECT_FRAME], ax
%else
    mov [si + SPR_OBJECT_FRAME], ax
%endif
shown:
    mov bx, [bp + SprBatch.link]
    next_object object, bx
stop:
    mov [bp + OBJECT], si
    return_to_c

idle:
    cmp cx, ANIMATOR(SPR_ANIMATOR_FINISHED)
    je shown
    jmp show
whole_ms:
    sub dx, SPR_MS_FRACTIONS
    inc ax
    jmp have_ms

    ; The step is over. CX is minus the time that has already passed of the next one.
step_ends:
    mov ax, [bx + si - 2]
%ifdef FAR_CALL
    mov di, [bp + SprBatch.wide]
    cmp ax, [bp + di + BANK]
    jne stop
    neg di
    add di, si
    mov ax, [bx + di - 2]
%endif
    cmp ax, [bp + BANK]
    jne stop
    mov ax, ANIMATOR(SPR_ANIMATOR_STEP)
    inc ax
    cmp ax, ANIMATOR(SPR_ANIMATOR_END)
    jne .follows
    mov ax, ANIMATOR(SPR_ANIMATOR_NEXT)
    cmp ax, ANIMATOR(SPR_ANIMATOR_PLAYING)
    jne stop
    mov ax, ANIMATOR(SPR_ANIMATOR_FIRST)
.follows:
    cmp ax, 1 << SPR_PAGE_SHIFT
    jae stop
    load_pointer es, di, [bp + SprBatch.steps]
    push ax
    assume SPR_STEP_BYTES == 8
    times 3 shl ax, 1
    add di, ax
    pop ax
    cmp word [es:di + SPR_STEP_EVENT], -1
    jne stop
    neg cx
    sub cx, [es:di + SPR_STEP_MS]
    jae stop
    neg cx
    mov ANIMATOR(SPR_ANIMATOR_STEP), ax
    mov ax, [es:di + SPR_STEP_FRAME]
    mov ANIMATOR(SPR_ANIMATOR_FRAME), ax
    jmp have_step
