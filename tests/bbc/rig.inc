; What the BBC Micro's test programs share.
        .include "orders.inc"

OSWRCH  = $FFEE
REPORT  = MARK+1                        ; five bytes, which the order DUMP saves

.macro open_mode number
        lda #22
        jsr OSWRCH
        lda #number
        jsr OSWRCH
        lda #10                         ; no cursor
        sta $FE00
        lda #$20
        sta $FE01
.endmacro
