; Orders to the probe: see ../rig/README.md.
MARK    = $0900
REPORT  = $0901                         ; five bytes, which the order DUMP saves

.enum Order
        START = 1
        STOP
        DONE
        SHOOT
        DUMP
.endenum

.macro order what
        lda #Order::what
        sta MARK
.endmacro

.macro shoot
        order SHOOT
:       lda MARK
        bne :-
.endmacro
