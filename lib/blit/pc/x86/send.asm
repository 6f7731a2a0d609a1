; int send(SprPalette *, unsigned assumed): spr_send_palette. An 8088 has about 5,000 cycles from
; the start of the retrace to the picture, which C would spend on finding the first colour.
; bcc puts it in its code segment, as _spr_send_palette.
%include "layout.inc"
%include "fromc.inc"
%include "ports.inc"

%define ASSUMED [bp + FIRST_ARGUMENT + POINTER_BYTES]
%define RANGES_LEFT word [bp + FIRST_ARGUMENT] ; once the pointer is loaded
%define RANGE(field) [bx + SprPalette.ranges + field]

    enter_from_c
    load_pointer ds, di, [bp + FIRST_ARGUMENT]
    mov dx, INPUT_STATUS
    mov ah, BLANKED
%rep SPR_READS_PAST_GAP
    in al, dx
    and ah, al
%endrep
    xor al, al
    or ah, ASSUMED
    jz return
    mov ax, [di + SprPalette.range_count]
    inc ax
    mov RANGES_LEFT, ax
next_range:
    dec RANGES_LEFT
    jnz range
    mov word [di + SprPalette.unshown], 0
wrote:
    mov ax, 1
return:
    return_to_c

range:
    mov ax, [di + SprPalette.next_range]
    assume SprColourRange_size == 10
    mov bx, ax
    shl bx, 1
    shl bx, 1
    add bx, ax
    shl bx, 1
    add bx, di
    inc ax
    cmp ax, [di + SprPalette.range_count]
    jb .chosen
    xor ax, ax
.chosen:
    mov [di + SprPalette.next_range], ax

stretch:                                ; up to the end of the range, or of what is unshown
    mov si, RANGE(SprColourRange.unshown)
    test si, si
    jz next_range
    mov ax, RANGE(SprColourRange.resume)
    mov cx, RANGE(SprColourRange.count)
    sub cx, ax
    cmp cx, si
    jbe .counted
    mov cx, si
.counted:
    sub RANGE(SprColourRange.unshown), cx
    add RANGE(SprColourRange.resume), cx
    add ax, RANGE(SprColourRange.first)
    mov dl, DAC_WRITE_INDEX & 0xFF
    out dx, al
    lea si, [di + SprPalette.dac]
    add si, ax
    add si, ax
    add si, ax
    mov ah, ASSUMED
batch:
    mov dl, DAC_DATA & 0xFF
%rep SPR_COLOURS_A_POLL
    %rep 3
        lodsb
        out dx, al
    %endrep
    dec cx
    jz look
%endrep
look:
    mov dl, INPUT_STATUS & 0xFF
    in al, dx
    or al, ah
    test al, BLANKED
    jcxz stretch_done
    jnz batch
    add RANGE(SprColourRange.unshown), cx
    sub RANGE(SprColourRange.resume), cx
    jmp wrote
stretch_done:
    mov RANGE(SprColourRange.resume), cx
    jnz stretch
    jmp wrote
