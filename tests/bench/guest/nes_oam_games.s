; The pages of nes_oam.c as games in assembler build them. Each copies an object's arguments from its
; variables. Ours has one bank of under 256 frames, so spr_bank and the frame's high byte stay set.
        .include "sprnes.inc"
        .include "sprcc65.inc"
        .include "nes_rival.inc"
        .autoimport +
        .export _rival_from_assembler, _fixed_from_assembler, _queued_from_assembler
        .export _jumps_from_assembler

        .segment "CHARS"                ; no picture is looked at, but the configuration wants it
        .code

.struct RivalObject
        across  .byte
        line    .byte
        view    .addr
.endstruct

.macro copy source, target, bytes
        .repeat bytes, at
        lda source+at
        sta target+at
        .endrepeat
.endmacro

.macro build_page routine
        spr_set spr_bank, _art_bank
        lda #0
        sta spr_frame+1
        jsr spr_oam_begin
        .repeat COUNT, i
        copy _objects+i*.sizeof(SprObject)+SprObject::frame, spr_frame, 1
        copy _objects+i*.sizeof(SprObject)+SprObject::flip, spr_flip, 1
        copy _objects+i*.sizeof(SprObject)+SprObject::across, spr_x, 4
        jsr routine
        .endrepeat
        jmp spr_oam_publish
.endmacro

_fixed_from_assembler:
        build_page spr_oam_fixed
_queued_from_assembler:
        build_page spr_oam_add

; This game knows each object's frame as it is assembled, and keeps its positions in bytes.
_jumps_from_assembler:
        .if JUMPS
        jsr spr_oam_begin
        .repeat COUNT, i
        lda _objects+i*.sizeof(SprObject)+SprObject::across
        ldy _objects+i*.sizeof(SprObject)+SprObject::down
        ldx spr_oam_offset
        jsr _art_jumps+5*(FIRST + i .mod FRAMES)
        bcs *
        sta spr_oam_offset
        .endrepeat
        jmp spr_oam_publish
        .endif

_rival_from_assembler:
        ldx #0
        .repeat COUNT, i
        copy _rivals+i*.sizeof(RivalObject)+RivalObject::across, rival_x, 1
        copy _rivals+i*.sizeof(RivalObject)+RivalObject::line, rival_line, 1
        copy _rivals+i*.sizeof(RivalObject)+RivalObject::view, rival_view, 2
        jsr rival_write
        .endrepeat
        txa
        jmp _oam_hide_rest
