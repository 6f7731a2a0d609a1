; What the C64's test programs share.
        .include "orders.inc"

; Waits until the last plan has been on the screen for a whole frame.
.macro settle
        .local wait, frame
wait:   lda spr_plan_shown
        cmp spr_plan_next
        bne wait
        lda spr_frames
frame:  cmp spr_frames
        beq frame
.endmacro

; Puts the next number from a seeded 16-bit shift register in A. Keeps X and Y.
.macro random state
        .repeat 8
        lsr state+1
        ror state
        bcc :+
        lda state+1
        eor #$B4
        sta state+1
:
        .endrepeat
        lda state
.endmacro

.macro tally word
        .local done
        inc word
        bne done
        inc word+1
done:
.endmacro

; Ends a run under sid.cpp, which prints the four words at this address.
.macro report words
        .local copy
        sei
        ldx #7
copy:   lda words,x
        sta $D401,x
        dex
        bpl copy
        stx $D400
        jmp *
.endmacro
