; What the NES's test programs share.
        .include "orders.inc"

RECORD  = $0600                         ; a copy of OAM, then four bytes of the program's own

; Reads OAM back from the PPU, which must not be rendering. Changes A and X.
.macro record_oam
        .local next
        ldx #0
next:   stx OAMADDR
        lda OAMDATA
        sta RECORD,x
        inx
        bne next
        order DUMP
.endmacro
