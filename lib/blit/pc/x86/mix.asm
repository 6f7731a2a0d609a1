; void mix(SprPalette *, SprData rgb, SprData goals, int to, int goal_count, int sharing): see
; spr_mix_colours.
; bcc puts it in its code segment, as _spr_mix_colours.
%include "layout.inc"
%include "fromc.inc"

%define RGB [bp + FIRST_ARGUMENT + POINTER_BYTES]
%define GOALS [bp + FIRST_ARGUMENT + 2 * POINTER_BYTES]
%define NUMBER(n) [bp + FIRST_ARGUMENT + 3 * POINTER_BYTES + n * INT_BYTES]

; DL, DH and AH = the 6-bit red, green and blue of the next goal, each less the table's bias.
%macro next_goal 0
    assume SPR_SHARE_BIAS == 64         ; so setting the two bits above a value takes it away
    push ds
    push si
    load_pointer ds, si, GOALS
    lodsw
    xchg ax, dx
    lodsb
    mov GOALS, si
    pop si
    pop ds
    shr dx, 1
    shr dx, 1
    or dx, 0xC0C0
    shr al, 1
    shr al, 1
    or al, 0xC0
    mov ah, al
%endmacro

%macro mix_channel 1
    lodsb
    shr al, 1
    shr al, 1
    sub al, %1
    es xlatb
    add al, %1
    stosb
%endmacro

    enter_from_c
    load_pointer es, bx, [bp + FIRST_ARGUMENT]
    load_pointer ds, si, RGB
    lea di, [bx + SprPalette.dac]
    add di, NUMBER(0)
    add bx, SprPalette.shares
goal:
    next_goal
    mov cx, NUMBER(2)
colour:
    mix_channel dl
    mix_channel dh
    mix_channel ah
    loop colour
    dec word NUMBER(1)
    jnz goal
    return_to_c
