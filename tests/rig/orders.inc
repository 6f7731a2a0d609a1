; Orders to the probe, for ca65. mame.sh defines MARK. See README.md.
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
        .local wait
        order SHOOT
wait:   lda MARK
        bne wait
.endmacro

.macro finish
        order DONE
        jmp *
.endmacro

.macro timed routine
        order START
        jsr routine
        order STOP
.endmacro
