; What the tests' programs share. See ../rig/README.md.
MARK    = $07FF
RECORD  = $0600                         ; a copy of OAM, then four bytes of the program's own
START   = 1
STOP    = 2
DONE    = 3
SHOOT   = 4
DUMP    = 5

.macro order number
        lda #number
        sta MARK
.endmacro

.macro shoot
        .local wait
        order SHOOT
wait:   lda MARK
        bne wait
.endmacro

.macro finish
        order DONE
        jmp *
.endmacro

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
