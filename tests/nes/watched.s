; The sample, which stops for a picture before its first page and after those that ticks.inc lists.
        .include "rig.inc"

.define spr_oam_publish watch
        .include "demo.s"
.undefine spr_oam_publish
        .import spr_oam_publish

        .bss
tick:   .res 1
taken:  .res 1

        .rodata
wanted: .include "ticks.inc"
        .byte 0

        .code
watch:  lda actors+Actor::across+Motion::place
        sec
        sbc cast+Actor::across+Motion::place
        sta tick                        ; the knight walks a pixel a tick
        cmp #1
        bne publish
        ldy #64
:       dex                             ; the first NMI has yet to turn the picture on
        bne :-
        dey
        bne :-
        shoot
        sta taken
publish:
        jsr spr_oam_publish
        ldx taken
        lda wanted,x
        beq done
        cmp tick
        bne :+
        inc taken
        shoot
:       rts
done:   finish
