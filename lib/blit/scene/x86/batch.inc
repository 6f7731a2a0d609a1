; What the routines that work on a batch of a scene's objects share. BP points to its SprBatch.
%include "layout.inc"
%include "fromc.inc"
%include "ports.inc"

; C copies these from the surface in one go.
assume SprBatch.left == 0
assume SprBatch.top == SprRealSurface.top - SprRealSurface.left
assume SprBatch.right == SprRealSurface.right - SprRealSurface.left
assume SprBatch.bottom == SprRealSurface.bottom - SprRealSurface.left
assume SprBatch.pixels == SprRealSurface.pixels - SprRealSurface.left
assume SprBatch.pitch == SprRealSurface.pitch - SprRealSurface.left
assume SprBatch.screen_id == SprRealSurface.screen_id - SprRealSurface.left

DRAWN           equ SprBatch.steps + SPR_BATCH_DRAWN * POINTER_BYTES
OBJECT          equ SprBatch.steps + SPR_BATCH_OBJECT * POINTER_BYTES
REAL_BANK       equ SprBatch.steps + SPR_BATCH_REAL_BANK * POINTER_BYTES
BANK            equ SprBatch.steps + SPR_BATCH_BANK * POINTER_BYTES

%macro begin_batch 0
    enter_from_c
    mov bp, [bp + FIRST_ARGUMENT]
%endmacro

; Goes on at %1 with the object that follows DS:SI by the link at offset %2, or falls through.
%macro next_object 2
    %ifdef FAR_CALL
        mov ax, [%2 + si + 2]
    %endif
    mov si, [%2 + si]
    test si, si
    jnz %1
    %ifdef FAR_CALL
        mov [bp + OBJECT + 2], ax ; an offset of 0 need not be a null pointer
    %endif
%endmacro
