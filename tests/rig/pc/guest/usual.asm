; The routines of the usual loop, for C to call. They don't clip. With -DMODEX, x is a pixel, a
; width is in bytes, and the room is an offset in video memory; otherwise the room is a segment.
;
;   usual_save(at, width, height, room)     usual_restore(the same)     usual_draw(at, run_lists, x)
%include "baseline.inc"
%include "ports.inc"
%include "fromgame.inc"

RUN_LISTS       equ 0x9000              ; STAGE_RUN_LISTS

; Copies the rectangle. The screen's side is at %1:%2 and steps by %3; the room's is %4:%5 and %6.
%macro copy_rectangle 6
    mov ax, VIDEO
    mov %1, ax
    mov %2, ARGUMENT(0)
    mov bx, ARGUMENT(1)
    %ifdef MODEX
        mov %4, ax
        mov %5, ARGUMENT(3)
        latches_on
        mov %3, 80
    %else
        mov %4, ARGUMENT(3)
        xor %5, %5
        mov %3, 320
    %endif
    sub %3, bx
    xor %6, %6
    mov bp, ARGUMENT(2)
    %ifdef MODEX
        rows rep movsb, latches_off
        leave_routine
    %else
        linear_rows leave_routine
    %endif
%endmacro

routine _usual_save
    copy_rectangle ds, si, ax, es, di, dx

routine _usual_restore
    copy_rectangle es, di, dx, ds, si, ax

routine _usual_draw
    mov ax, VIDEO
    mov es, ax
    mov ax, RUN_LISTS
    mov ds, ax
    mov di, ARGUMENT(0)
    mov si, ARGUMENT(1)
%ifdef MODEX
    mov cx, ARGUMENT(2)
    index_map_mask
    mask_of_column
    mov ah, [si]                        ; how many planes it has
    inc si
.plane:
    mov dx, SEQUENCER + 1
    out dx, al
    push ax
    push di
    read_sizes
    run_list
    pop di
    pop ax
    rol al, 1
    adc di, 0
    dec ah
    jnz .plane
%else
    read_sizes
    run_list
%endif
    leave_routine
