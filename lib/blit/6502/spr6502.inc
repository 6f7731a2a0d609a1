; What every 6502 machine shares: finding a frame's pieces, playing animations and testing boxes.
; See spr6502(3).
;
; Each routine may change A, X, Y and the flags, and needs decimal mode off. Interrupts may stay on
; if their handlers keep off these variables. The code can live in ROM.
        .include "sprsetup.inc"

; Arguments. No routine changes them, except that spr_play and spr_tick set spr_frame.
        .globalzp spr_bank              ; word: the address of the bank's first label
        .globalzp spr_frame             ; word
        .globalzp spr_flip              ; byte: 0, or the bits below
        .globalzp spr_x, spr_y          ; signed words: where the origin goes
        .globalzp spr_animator          ; word: the address of an SprAnimator

; The piece that spr_next_piece found. The caller may change them.
        .globalzp spr_left, spr_top     ; signed words, on the screen
        .globalzp spr_rows, spr_format  ; bytes
        .globalzp spr_phases            ; word: the address of its phase list

; With spr_left and spr_top, the box that spr_find_box found. They share the piece's bytes.
        .globalzp spr_right, spr_bottom ; signed words, just outside it
        .globalzp spr_other_box         ; word, for spr_overlap_boxes. It shares spr_view's bytes

        .globalzp spr_view              ; word: the address that spr_find_view found
        .globalzp spr_scratch           ; word, free between calls

        .global spr_find_view, spr_next_piece, spr_play, spr_tick
        .global spr_find_box, spr_find_point, spr_keep_box, spr_overlap, spr_overlap_boxes
        .global spr_flips_stored        ; for spr_index_by_view

SPR_FLIP_X      = 1
SPR_FLIP_Y      = 2
SPR_ID_INDEXED  = 4
SPR_ID_MASK     = 5
SPR_ID_XOR      = 6
SPR_NONE        = $FFFF

; One for each object, anywhere in RAM.
.struct SprAnimator
        step    .addr                   ; private
        left    .word                   ; private: the step's remaining milliseconds, less one
        event   .word                   ; the latest event reached; write SPR_NONE when it is handled
.endstruct

.struct SprBox
        left    .word
        top     .word
        right   .word
        bottom  .word
.endstruct

; The tables of a ca65 include: see sprc-formats(5).
.struct SprBank
        views           .addr
        animations      .addr
        flip_shift      .byte
        depth           .byte
        marks           .addr
.endstruct

.struct SprView
        count   .byte
        snap    .byte
.endstruct

.struct SprPiece
        left    .word
        top     .word
        rows    .byte
        format  .byte
        phases  .addr
.endstruct

.struct SprStep
        frame   .word
        ms      .word                   ; after the last step: the next animation
        event   .word
.endstruct

.struct SprMark
        name    .word
        left    .word
        top     .word
        width   .word
        height  .word
.endstruct

        .include "sprmap.inc"

; Stops the build if a bank lacks something that the routines need: see sprc-formats(5). A bank in
; the same source defines spr_lacks_NAME, which is tested here. A bank in another object file declares
; this empty segment with another address size, so ld65 stops and prints the segment's name.
.macro spr_need name, key, option
        .ifdef .ident(.concat("spr_lacks_", name))
        .error .concat("a bank has another ", key, " than the routines read: build it with ", option, ", or define PREFIX_UNCHECKED before it if your own code sees to that")
        .endif
::.ident(.concat("spr_needs_", name)) .set 1
        .pushseg
        .segment .concat("build_every_bank_with_", name, "__or_define_PREFIX_UNCHECKED"): absolute
        .popseg
.endmacro

; Points spr_scratch at a view's item in one of the bank's tables, and leaves Y at that field's high
; byte. Goes to `missing`, with carry set, if the bank has no such flip.
; In: spr_bank, spr_frame, spr_flip.
.macro spr_index_by_view table, missing
        .local double
        ldy #SprBank::flip_shift
        lda (spr_bank),y
        tax
        lda spr_flip
        cmp spr_flips_stored,x
        bcs missing
        lda spr_frame+1
        sta spr_scratch+1
        lda spr_frame
double: asl a                           ; once more than the shift, as items are words
        rol spr_scratch+1
        dex
        bpl double
        adc spr_flip                    ; no carry: the table fits in memory, and these bits are clear
        adc spr_flip
        ldy #SprBank::table
        adc (spr_bank),y
        sta spr_scratch
        iny
        lda spr_scratch+1
        adc (spr_bank),y
        sta spr_scratch+1
.endmacro

; Stores a constant in a word. Changes A.
.macro spr_set target, value
        lda #<(value)
        sta target
        lda #>(value)
        sta target+1
.endmacro
