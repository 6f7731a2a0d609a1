; Plans a frame: gives the objects their channels, from the top of the screen down.
;
; The channels take turns, so the interrupt needs no note of which one an update is for. An entry fixes
; when its channel's next update would be over: TURNAROUND lines after its y, or later if that update has
; to queue behind the channel's before. An object is taken only if that time is not after its first
; line. So an update is never late.
;
; The code here takes an object of one entry that is not tall. All else goes to sprshare.s.
        .include "sprplan.inc"

        spr_zero_page plan
spr_ready:      .res CHANNELS
spr_update_lines: .res 1                ; LINES_TO_UPDATE; one more while an object is behind
spr_step_lines: .res 1                  ; for each in a queue: also one more while an object is wide
spr_stop_object: .res 1                 ; the first below the window, or the anchor
spr_last_round: .res 1                  ; a round of the channels that starts before this has room
        spr_end_zero_page plan

        .bss
spr_dropped:    .res 1
spr_trap:       .res 1                  ; the next object at which sprshare.s must act: its key is made 0

        .code
; Offers the channel to the objects after Y, until one takes it. Its update is X + channel.
; The carry is clear before and after.
.macro turn channel
        .local object, beyond, unseen, share, late, queue, never, styled, alone, timed, previous
previous = (channel + CHANNELS - 1) .mod CHANNELS
object:
.ident(.sprintf("turn_%d", channel)):
        lda spr_below,y
        tay
        lda spr_x_low,y
        adc spr_left_low,y
        sta spr_plan_x+channel,x
        lda spr_x_high,y
        adc spr_left_high,y
        bne beyond
        lda spr_styles,y
        bne styled
share:  lda #channel
        jmp spr_share

beyond: lsr a
        bne unseen
        lda spr_plan_x+channel,x
        cmp #<END_X
        bcs unseen
        lda spr_styles,y
        beq share
        eor #STYLE_LOW_X
        bcc styled
unseen: lda spr_styles,y
        beq share
        and #STYLE_WIDE                 ; that may reach the window from the left of 0
        bne share
        lda spr_keys,y
        beq share                       ; it may be a trap
        clc
        bcc object

late:   cmp #FIRST_KEY
        bcc share
        lda spr_held_until+channel
        bne share
        inc spr_dropped
        clc
        bcc object

queue:  lda spr_ready+previous
        adc spr_step_lines
        bcc timed
        lda spr_held_until+previous     ; there is no queue behind a held channel
        beq never
        lda spr_plan_y+channel,x
        bcs alone
never:  lda #NEVER
        clc
        bcc timed

styled: sta spr_plan_style+channel,x
        lda spr_keys,y
        cmp spr_ready+channel
        bcc late
        adc #KEY_BIAS-1
        sta spr_plan_y+channel,x
        cmp spr_ready+previous
        bcc queue
alone:  adc spr_update_lines            ; the carry makes up the TURNAROUND
timed:  sta spr_ready+channel
        lda spr_blocks,y
        sta spr_plan_block+channel,x
.endmacro
        .assert KEY_BIAS + LINES_TO_UPDATE + 1 = TURNAROUND, error

copy_splits:
        jsr spr_copy_splits
        jmp splits_copied
set_trap:
        jsr spr_first_trap
        jmp trap_set

; Plans a frame from the objects as they are now. It shows from the next frame on, until another
; does. If the last plan is still waiting for its first frame, this waits too.
spr_commit:
        jsr spr_sort
        lda #END_KEY-1
:       cmp spr_keys,y                  ; back over those below the window
        bcs :++
        ldx spr_above,y
        cmp spr_keys,x
        bcs :+
        ldy spr_above,x
        bcc :-
:       txa
        tay
:       ldx spr_below,y
        stx spr_stop_object
        stx spr_trap
        lda #0
        sta spr_keys,x
        sta spr_dropped
        lda #FRESH
        .repeat CHANNELS, channel
        sta spr_ready+channel
        .endrepeat

:       lda spr_plan_shown
        cmp spr_plan_next
        bne :-
        ldx spr_splits_stale
        bne copy_splits
splits_copied:
        ldx spr_split_count
        bne set_trap
trap_set:
        lda spr_plan_shown
        eor #PLAN_SIZE
        tax
        clc
        adc #SPR_ENTRIES-CHANNELS+1
        sta spr_last_round
        lda #0
        sta spr_detour_tall+FIRST_TALL,x
        ldy #ANCHOR

round:  .repeat CHANNELS, channel
        turn channel
        .endrepeat
        txa
        adc #CHANNELS
        tax
        cpx spr_last_round
        bcs :+
        jmp round
:       lda spr_below,y
        tay
        lda #0
        jmp spr_share

        .rodata
spr_turn_low:   .repeat CHANNELS, channel       ; less one, for rts
                .byte <(.ident(.sprintf("turn_%d", channel)) - 1)
                .endrepeat
spr_turn_high:  .repeat CHANNELS, channel
                .byte >(.ident(.sprintf("turn_%d", channel)) - 1)
                .endrepeat
