; Stands in for the sample's calls of spr_commit and play_music, and counts frames while it takes its steps.
        .include "sprc64.inc"
        .include "rig.inc"
        .import spr_plan_shown, spr_plan_next, play_music
        .export watch, listen

STEPS           = 384                   ; a lap of the slowest

        .code
listen: tally beats
        jmp play_music

watch:  jsr spr_commit
        lda spr_dropped
        beq :+
        tally crowded
:       lda is_started
        bne :+
        inc is_started
        jsr show
        spr_set beats, 0
        lda spr_frames
        sta last_frame
        rts
:       tally steps
        lda steps
        cmp #<STEPS
        lda steps+1
        sbc #>STEPS
        bcc add_frames
        jsr show
        jsr add_frames
        report steps

add_frames:
        lda spr_frames
        cmp last_frame
        beq done
        inc last_frame
        tally frames
        jmp add_frames

show:   lda spr_plan_shown
        cmp spr_plan_next
        bne show
done:   rts

steps:  .word 0
frames: .word 0
beats:  .word 0
crowded: .word 0
is_started: .byte 0
last_frame: .byte 0
