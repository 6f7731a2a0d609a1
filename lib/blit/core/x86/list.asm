; spr_draw_list: int draw_list(const SprRealSurface *, const SprRealBank *, const items *, count)
; It is called from C as fromc.inc says.
;
; It checks the surface, the bank and the palette, and then picks a loop that draws what shows whole.
; Any other item, and every item if a check fails, takes the way that spr_draw does.
%include "layout.inc"
%include "fromc.inc"
%include "ports.inc"
%include "steps.inc"
%include "whole.inc"
%include "items.inc"

; A run is a stretch of items that have the same frame and flip, as bullets, stars and tiles often do.
; What can be is worked out once for it.
struc list
                resb walk_size
    .not_code   resw 1                  ; the last frame whose run came to nothing for its format
    .code_id    resw 1                  ; SPR_ID_CODE16 if the bank's code is for this pitch
    .pitch      resw 1                  ; neither is set for the usual loops
    ; The rest is the run's.
    .span       resd 2                  ; from the least x and y at which it shows whole to the greatest
    .flip       resw 1
    .frame      resw 1
    .least      resw 2
    .left       resw 1                  ; the column of its box at the least x
    .base       resw 1                  ; the address of that row's first pixel, or on mode 13h the box's
    .sprites    resd 4                  ; for each alignment
endstruc
SPAN_STEP equ 4                         ; only the 386 reads their upper halves

; With near pointers, a sprite's address is only an offset.
%ifdef FAR_CALL
    SPRITE_SHIFT equ 2
%else
    SPRITE_SHIFT equ 1
%endif

%define LIST_SURFACE bp + list_size + SAVED_BYTES + FIRST_ARGUMENT
%define LIST_BANK    LIST_SURFACE + POINTER_BYTES
%define ITEMS        LIST_BANK + POINTER_BYTES

; Working a run out costs as much as two of its items save, so one is begun only if it has four.
RUN_ITEMS equ 4

    enter_from_c
    sub sp, list_size - list.code_id
    mov ax, SPR_NONE
    push ax
    push_walk bp + FIRST_ARGUMENT + 2 * POINTER_BYTES
    load_offset ds, si, [bp + FIRST_ARGUMENT + POINTER_BYTES]
    check_palette .other_palette
    load_offset es, di, [bp + FIRST_ARGUMENT]
    mov ax, [si - PAST_PALETTE + SprRealBank.key]
    cmp ax, [es:di + SprRealSurface.key]
    jne other_key
    mov al, [si - PAST_PALETTE + SprRealBank.loop]
    or al, [es:di + SprRealSurface.loop]
    cmp al, SPR_LOOP_USUAL
    jne .other_loop
    jmp linear_usual

    unless_any_palette .other_palette, one_by_one

.other_loop:
    cmp al, SPR_LOOP_USUAL | SPR_LOOP_PLANAR
    ja for_386
    mov dl, SPR_ID_CODE16
    jb any_pitch
    jmp planar_usual

for_386:
    cpu 386
    test al, SPR_LOOP_PLANAR
    jz linear_386
    jmp planar_386
    cpu 8086

other_key:
    mov dl, 0xFF                        ; which no format has
    mov ax, [si - PAST_PALETTE + SprRealBank.screen_id]
    cmp ax, [es:di + SprRealSurface.screen_id]
    jne one_by_one
    assume SPR_SCREEN_LINEAR - 1 == 0 && SPR_SCREEN_PLANAR - 1 == SPR_LOOP_PLANAR
    dec ax
    cmp ax, SPR_LOOP_PLANAR
    ja one_by_one
any_pitch:
    mov bp, sp
    mov [bp + list.code_id], dl
    mov dx, [es:di + SprRealSurface.pitch]
    mov [bp + list.pitch], dx
    test al, SPR_LOOP_PLANAR
    jnz .planar
    jmp linear_any
.planar:
    jmp planar_any

one_by_one:
    mov bp, sp
    find_item finished
    add word [ITEMS], ITEM_BYTES
    call draw_alone
    jmp one_by_one

finished:
    mov ax, [bp + walk.result]
    add sp, list_size
    return_to_c

; Draws the item in hand as spr_draw does.
draw_alone:
    push_item
    push_pointer LIST_BANK
    push_pointer LIST_SURFACE
    call_as_c draw_call
    add sp, ITEM_BYTES + 2 * POINTER_BYTES
    keep_first_error
    ret

%define SCREEN linear
%include "loops.inc"
%define PLANAR
%define SCREEN planar
%include "loops.inc"
%undef PLANAR

%include "drawargs.inc"
%include "drawcall.inc"
