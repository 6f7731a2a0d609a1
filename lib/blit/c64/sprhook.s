; The game's own routines in the interrupt: raster splits, and a hook for each frame.
        .include "sprplan.inc"

        .assert LINES_TO_SPLIT + SPR_SPLIT_LINES + LINES_TO_WAKE <= TURNAROUND, error

FIRST_SPLIT     = 40                    ; by its pause, every channel has its first entry

        .bss
spr_split_routine: .res 2
spr_split_count: .res 1
spr_splits_stale: .res 1                ; how many of the two plans have an older list
spr_split_pause: .res SPR_SPLITS        ; these two are times, as keys are
spr_split_over: .res SPR_SPLITS         ; an update that waited for the split is over by then
routine_low:    .res SPR_SPLITS         ; less one, for rts
routine_high:   .res SPR_SPLITS

        .code
; Has a routine called below the window in every frame. In: A (low) and X (high) = its address, or 0.
.proc spr_on_frame
        ldy #0
        sty spr_hook+1                  ; the interrupt must not see half an address
        sta spr_hook
        stx spr_hook+1
        rts
.endproc

.proc spr_clear_splits
        lda #0
        sta spr_split_count
        sta spr_splits_over
changed:
        lda #2
        sta spr_splits_stale
        clc
        rts
.endproc

; Has spr_split_routine called as line A begins, for at most X lines, from the next plan on.
; Out: carry set, and nothing done, if there is no room for that below the other splits.
.proc spr_add_split
        ldy spr_split_count
        cpy #SPR_SPLITS
        bcs refuse
        cpx #SPR_SPLIT_LINES+1
        bcs refuse
        cmp #FIRST_SPLIT
        bcc refuse
        sbc #LINES_TO_SPLIT+KEY_BIAS
        sta spr_split_pause,y
        cpy #0
        beq :+
        adc #LINES_TO_WAKE-1            ; and the carry: its pause must not be before the last one's end
        cmp spr_split_over-1,y
        bcc refuse
:       txa
        clc
        adc #LINES_TO_SPLIT+LINES_TO_WAKE
        adc spr_split_pause,y
        cmp #END_KEY+LINES_TO_WAKE+1
        bcs refuse
        sta spr_split_over,y
        lda spr_split_routine
        sbc #0                          ; and the borrow
        sta routine_low,y
        lda spr_split_routine+1
        sbc #0
        sta routine_high,y
        inc spr_split_count
        bne spr_clear_splits::changed
refuse: sec
        rts
.endproc

; Gives the list to the plan that is being written.
.proc spr_copy_splits
        dec spr_splits_stale
        ldx #0
        ldy #0
        lda spr_plan_shown
        bne test
        ldx #SPR_SPLITS+1
        bne test
copy:   lda spr_split_pause,y
        adc #KEY_BIAS
        sta spr_plan_pause,x
        lda routine_low,y
        sta spr_plan_split_low,x
        lda routine_high,y
        sta spr_plan_split_high,x
        inx
        iny
test:   cpy spr_split_count
        bcc copy
        lda #END_LINE
        sta spr_plan_pause,x
        rts
.endproc
