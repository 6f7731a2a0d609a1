; void pace(SprBrisk *): lets `ms` and `parts` pass for the objects from `object` on. It stops at one
; that needs more than the next step of the same animation, with no event.
; It is called from C as fromc.inc says.
%include "brisk.inc"

PARTS           equ 13125               ; of a millisecond
POSE_BANK       equ 12                  ; in an SprObject

; An SprAnimator, from its frame on.
struc animator
    .frame      resw 1
    .animation  resw 1
    .finished   resw 1
    .left       resw 1
    .fraction   resw 1
    .unread     resd 1
    .step       resw 1
    .end        resw 1
    .playing    resw 1
    .first      resw 1
    .next       resw 1
endstruc

struc step
    .frame      resw 1
    .ms         resw 1
    .event      resd 1
endstruc

%define ANIMATOR(field) [bx + si + animator.%+field]

    begin_walk
    load_pointer ds, si, WALK(object)
object:
    mov bx, WALK(animator)
    mov cx, ANIMATOR(left)
    jcxz idle
    mov ax, WALK(ms)
    mov dx, ANIMATOR(fraction)
    add dx, WALK(parts)
    cmp dx, PARTS
    jae whole_ms
have_ms:
    sub cx, ax
    jbe step_ends
have_step:
    mov ANIMATOR(left), cx
    mov ANIMATOR(fraction), dx
show:
    mov ax, ANIMATOR(frame)
%ifdef FAR_CALL
    mov bx, WALK(wide)
    mov [bx + si + POSE_BANK + 2], ax
%else
    mov [si + POSE_BANK + 2], ax
%endif
shown:
    mov bx, WALK(above)
    next_object object, bx
stop:
    mov WALK(object), si
    return_to_c

idle:
    cmp cx, ANIMATOR(finished)
    je shown
    jmp show
whole_ms:
    sub dx, PARTS
    inc ax
    jmp have_ms

    ; CX is less than nothing by the time that the next step has had.
step_ends:
    mov ax, [bx + si - 2]
%ifdef FAR_CALL
    mov di, WALK(wide)
    cmp ax, [bp + di + walk.bank]
    jne stop
    neg di
    add di, si
    mov ax, [bx + di - 2]
%endif
    cmp ax, WALK(bank)
    jne stop
    mov ax, ANIMATOR(step)
    inc ax
    cmp ax, ANIMATOR(end)
    jne .follows
    mov ax, ANIMATOR(next)
    cmp ax, ANIMATOR(playing)
    jne stop
    mov ax, ANIMATOR(first)
.follows:
    cmp ax, 1 << PAGE_SHIFT
    jae stop
    load_pointer es, di, WALK(steps)
    push ax
    times 3 shl ax, 1
    add di, ax
    pop ax
    cmp word [es:di + step.event], -1
    jne stop
    neg cx
    sub cx, [es:di + step.ms]
    jae stop
    neg cx
    mov ANIMATOR(step), ax
    mov ax, [es:di + step.frame]
    mov ANIMATOR(frame), ax
    jmp have_step
