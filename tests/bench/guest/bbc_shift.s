; Times one sprite at each phase, drawn three ways: from stored phases, and from phase 0 alone by
; rotating bits and by looking shifted bytes up. All three find and clip it with the same code. The two
; rivals are unrolled for its width, have its address built in, and use the stored loop at phase 0.
; That common code is then timed alone.
;
; Define COLUMNS and ROWS, the size of phase 0.
        .include "sprblock.inc"
        .include "rig.inc"
        .export main

SOURCE  = $0A00                         ; phase 0, copied to the start of a page
TABLES  = $4800                         ; for phases 1 to 7: a page of n >> phase, one of what fell out

        .rodata
        .include "art.inc"

        .zeropage
keep:   .res COLUMNS+1
image:  .res COLUMNS+1
phase:  .res 1
way:    .res 2

PITCH   = 2*ROWS

.macro two_bytes
        inx
        inx
.endmacro

        .data
.scope rotating
enter:  ldx phase
        lda shifts_low-1,x
        sta shift+1
        lda shifts_high-1,x
        sta shift+2
        ldx #0
        jmp test
row:    .repeat ::COLUMNS, column
        lda SOURCE+PITCH*column,x
        sta keep+column
        lda SOURCE+PITCH*column+1,x
        sta image+column
        .endrepeat
        lda #0
        sta image+COLUMNS
        lda #$FF                        ; the last keep byte is rotated in A
shift:  jmp PATCHED
shifts: .repeat 7
        sec
        .repeat ::COLUMNS, column
        ror keep+column
        .endrepeat
        ror a
        lsr image
        .repeat ::COLUMNS, column
        ror image+column+1
        .endrepeat
        .endrepeat
SHIFT_SIZE = (* - shifts) / 7
        .repeat ::COLUMNS+1, i
        .if i > 0
        lda keep+COLUMNS-i
        .endif
        ldy #(COLUMNS-i)*CELL_ROWS
        and (spr_screen),y
        ora image+COLUMNS-i
        sta (spr_screen),y
        .endrepeat
        end_row again, two_bytes, #2*CELL_ROWS
again:  jmp row
shifts_low:
        .repeat 7, i
        .byte <(shifts+(6-i)*SHIFT_SIZE)
        .endrepeat
shifts_high:
        .repeat 7, i
        .byte >(shifts+(6-i)*SHIFT_SIZE)
        .endrepeat
.endscope

; Loads or ORs into A the bits that land in a column of the screen. In: X = the row.
.macro gather first, operation, column, bits
        .if column < ::COLUMNS
        ldy first+PITCH*column,x
        operation TABLES+$200*(bits-1),y
        .else
        ldy first+PITCH*(column-1),x
        operation TABLES+$200*(bits-1)+$100,y
        .endif
        .if column > 0 && column < ::COLUMNS
        ldy first+PITCH*(column-1),x
        ora TABLES+$200*(bits-1)+$100,y
        .endif
.endmacro

; A loop for each phase, so that not even the tables' addresses need patching.
        .repeat 7, i
.proc .ident(.sprintf("look_up_%d", i+1))
        ldx #0
        jmp test
row:    .repeat ::COLUMNS+1, column
        gather SOURCE, lda, column, (i+1)
        .if column = 0
        ora #<~($7F >> i)
        .elseif column = ::COLUMNS
        ora #$7F >> i
        .endif
        ldy #column*CELL_ROWS
        and (spr_screen),y
        gather SOURCE+1, ora, column, (i+1)
        ldy #column*CELL_ROWS
        sta (spr_screen),y
        .endrepeat
        end_row again, two_bytes, #2*CELL_ROWS
again:  jmp row
.endproc
        .endrepeat

        .rodata
lookups:
        .addr look_up_1, look_up_2, look_up_3, look_up_4, look_up_5, look_up_6, look_up_7

        .code
by_rotating:
        spr_set spr_loop, rotating::enter
        lda phase
        bne shifted
aligned:
        jmp spr_draw
by_tables:
        lda phase
        beq aligned
        asl a
        tax
        lda lookups-2,x
        sta spr_loop
        lda lookups-1,x
        sta spr_loop+1
shifted:
        jsr find
        jmp spr_run_block
find:   jsr spr_find_view
        jsr spr_next_piece
        jmp spr_clip_piece

main:   open_mode 4
        shoot
        spr_set spr_bank, art_bank
        spr_set spr_frame, 0
        sta spr_flip
        spr_set spr_x, 0
        spr_set spr_y, 3
        jsr find
        ldy #0
:       lda (spr_data),y
        sta SOURCE,y
        iny
        bne :-

:       lda #0
        sta keep
        tya
        .repeat 7, i
        lsr a
        ror keep
        sta TABLES+$200*i,y
        tax
        lda keep
        sta TABLES+$200*i+$100,y
        txa
        .endrepeat
        iny
        bne :-

        .repeat 4, i
        spr_set way, .mid(2*i, 1, {spr_draw, by_rotating, by_tables, find})
        spr_set spr_y, 3+64*i
        jsr each_phase
        .endrepeat
        shoot
        finish

each_phase:
        spr_set spr_x, 0
        sta phase
:       timed call
        add_to spr_x, 33
        inc phase
        lda phase
        cmp #8
        bne :-
        rts
call:   jmp (way)
