; Sprites on the BBC Micro in MODE 1, 2, 4 or 5. See sprbbc(3).
;
; Each routine may change A, X, Y and the flags, and needs decimal mode off. None calls the OS or
; masks interrupts; a handler must not call them. The DATA segment holds loops that are patched as
; they run, so it must be in RAM.
        .include "spr6502.inc"

        spr_need "target_bbc", "target", "--target bbc"
        spr_need "mask_polarity_keep", "mask-polarity", "--mask-polarity keep"
        spr_need "mask_place_mixed", "mask-place", "--mask-place mixed"

; In: A = the screen's mode, which is 4 until this is called. Out: carry set if it is not one of those.
        .global spr_mode                ; it also resets the window and spr_screen_page

; In: spr_bank, spr_frame, spr_flip, spr_x, spr_y.
; Out: carry set if that flip is not stored, or the bank's pixels are not those of the mode.
        .global spr_draw                ; masked, or XORed if the format is xor
        .global spr_xor, spr_or         ; the image alone, from any format
        .global spr_save                ; what these would cover, into spr_buffer

        .global spr_restore             ; from spr_buffer
        .globalzp spr_buffer            ; word; both routines leave it just past what they used

; Bytes that the game may set. The window is inclusive and must lie within the screen.
        .global spr_first_column, spr_last_column       ; in bytes: 0 and 39, or 79 in MODEs 1 and 2
        .global spr_first_row, spr_last_row             ; 0 and 255
        .global spr_screen_page                         ; $58, or $30 in MODEs 1 and 2

; A buffer holds this much for each piece, and one byte more. The width is in bits.
.define SPR_SAVE_SIZE(width, height) (4 + ((width) + 14) / 8 * (height))
