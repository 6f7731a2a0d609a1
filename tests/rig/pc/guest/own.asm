; A game's own routines for one sprite, for C to call. Each takes (const OwnSprite *, x, y), and does
; nothing unless all of the sprite is on the screen. own.h says where the surfaces are.
%include "baseline.inc"
%include "ports.inc"

struc sprite
    .routine    resd 1
    .last_x     resw 1
    .last_y     resw 1
    .width      resw 1
    .height     resw 1
endstruc

%include "fromgame.inc"

%ifidn __OUTPUT_FORMAT__, obj
    %define LOAD_SPRITE les bx, ARGUMENT(0)
    %define FIELD(name) [es:bx + sprite.%+name]
    %define ROUTINE [es:bx]
    %define X ARGUMENT(2)
    %define Y ARGUMENT(3)
%else
    %define LOAD_SPRITE mov bx, ARGUMENT(0)
    %define FIELD(name) [bx + sprite.%+name]
    %define ROUTINE [ss:bx]
    %define X ARGUMENT(1)
    %define Y ARGUMENT(2)
%endif

; DI = the address of the top left pixel, and on Mode X CX = its x. Or jumps to %1.
%macro place 1
    LOAD_SPRITE
    mov di, X
    mov ax, Y
    cmp di, FIELD(last_x)
    ja %1
    cmp ax, FIELD(last_y)
    ja %1
    %ifdef MODEX
        mov cx, di
    %endif
    xchg ah, al                         ; 320 is 256 + 64
    add di, ax
    shr ax, 1
    shr ax, 1
    add di, ax
    %ifdef MODEX
        shr di, 1
        shr di, 1
    %endif
%endmacro

; baselines.h says how the sprite's routine is called.
global _own_draw
_own_draw:
    push bp
    mov bp, sp
    push di
    place .done
%ifdef MODEX
    index_map_mask
    mask_of_column
%endif
    push ds
    mov cx, VIDEO
    mov ds, cx
    call far ROUTINE
    pop ds
.done:
    pop di
    pop bp
    RETURN

; A routine that copies the sprite's rectangle from %2 to %3. Each of those is one of the macros
; below, which load a segment, an offset, and the gap between rows.
%macro rectangle 3
%%off_screen:
    leave_routine
routine %1
    place %%off_screen
    mov bp, FIELD(height)
    mov bx, FIELD(width)
    %ifdef MODEX
        and cx, 3
        add bx, cx
        add bx, 3
        shr bx, 1
        shr bx, 1
        latches_on
    %endif
    mov si, di
    %2 ds, si, ax
    %3 es, di, dx
    %ifdef MODEX
        rows rep movsb, latches_off
        leave_routine
    %else
        linear_rows leave_routine
    %endif
%endmacro

%macro load_segment 3
    mov %2, %3
    mov %1, %2
%endmacro

%macro screen 3
    load_segment %1, %3, VIDEO
    mov %3, PITCH
    sub %3, bx
%endmacro

%macro background 3
    load_segment %1, %3, VIDEO + PAGE_PARAGRAPHS
    mov %3, PITCH
    sub %3, bx
%endmacro

%macro room 3
    load_segment %1, %3, VIDEO + 2 * PAGE_PARAGRAPHS
    xor %2, %2
    xor %3, %3
%endmacro

%ifdef MODEX
    PITCH equ 80
    PAGE_PARAGRAPHS equ 1000
%else
    PITCH equ 320
    PAGE_PARAGRAPHS equ 0x1000
%endif

rectangle _own_erase, background, screen
rectangle _own_save, screen, room
rectangle _own_restore, room, screen
