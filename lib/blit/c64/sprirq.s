; The raster interrupt, which follows a plan down the screen and calls the game's own routines.
; The LINES_TO constants of sprplan.inc count on its timing.
        .include "sprplan.inc"

RASTER_HIGH     = $80                   ; in VIC_CONTROL
RASTER_SOURCE   = 1
NTSC_LAST_LINE  = 262
PAL_X_COUNT     = 504
NTSC_X_COUNT    = 512
ALL_MODES       = STYLE_MULTICOLOUR + STYLE_LOW_X + STYLE_WIDE + STYLE_BEHIND

        spr_zero_page irq
update:         .res 1
pause:          .res 1                  ; the next split's, or END_LINE
turn:           .res 1                  ; the channel whose turn it is after that
resume:         .res 2                  ; the code for the next interrupt
saved_a:        .res 1
saved_x:        .res 1
saved_y:        .res 1
        spr_end_zero_page irq

        .bss
spr_frames:     .res 1
spr_first_block: .res 1
spr_x_wrap:     .res 1                  ; makes the low byte of a negative x the VIC's
spr_plan_shown: .res 1
spr_plan_next:  .res 1
spr_hook:       .res 2
hook_is_running: .res 1
split:          .res 1                  ; the next one
free:           .res CHANNELS           ; the line after each channel's entry, unless that is tall
styles:         .res CHANNELS
spr_plan_x:             .res 2 * PLAN_SIZE
spr_plan_y:             .res 2 * PLAN_SIZE
spr_plan_block:         .res 2 * PLAN_SIZE
spr_plan_style:         .res 2 * PLAN_SIZE
spr_detour_channel:     .res 2 * PLAN_SIZE
spr_detour_y:           .res 2 * PLAN_SIZE
spr_detour_tall:        .res 2 * PLAN_SIZE
spr_detour_line:        .res 2 * PLAN_SIZE
spr_plan_pause:         .res 2 * (SPR_SPLITS + 1)
spr_plan_split_low:     .res 2 * (SPR_SPLITS + 1)
spr_plan_split_high:    .res 2 * (SPR_SPLITS + 1)

        .code
; Hides every object, turns CIA 1's interrupts off and the raster's on. Call it with interrupts
; masked and $FFFE pointing at spr_irq. In: A = the VIC's number for the bank's first block.
.proc spr_start
        sta spr_first_block
        jsr spr_reset_objects
        jsr spr_clear_holds
        jsr spr_clear_splits
        ldx #CHANNELS-1
        lda #STYLE_LOW_X
:       sta styles,x
        dex
        bpl :-
        lda #0
        sta VIC_ENABLE
        sta VIC_NINTH
        sta VIC_MULTICOLOUR
        sta VIC_WIDE
        sta VIC_BEHIND
        sta spr_frames
        sta spr_hook+1
        sta hook_is_running
        sta spr_plan_shown
        sta spr_plan_next
        sta spr_plan_y
        sta spr_detour_channel
        sta spr_detour_tall+FIRST_TALL
        lda #PLAN_END
        sta spr_detour_line
        lda #$7F
        sta CIA1_MASK
        lda CIA1_MASK

        ldx #<NTSC_X_COUNT
:       bit VIC_CONTROL
        bmi :-
:       bit VIC_CONTROL
        bpl :-
count:  lda VIC_RASTER
        cmp #<NTSC_LAST_LINE+2
        bcc :+
        ldx #<PAL_X_COUNT
:       bit VIC_CONTROL
        bmi count
        stx spr_x_wrap

        lda VIC_CONTROL
        and #<~RASTER_HIGH
        sta VIC_CONTROL
        spr_set resume, paused
        lda #END_LINE
        sta VIC_RASTER
        sta pause
        sta spr_plan_pause
        lda #RASTER_SOURCE
        sta VIC_LATCH
        sta VIC_MASK
        rts
.endproc

.macro toggle register, channel
        lda register
        eor #1 << channel
        sta register
.endmacro

; Makes update X on this channel if it is due, and goes on to the next channel's code.
.macro follow channel
        .local often, seldom, both, multicolour, wait, next
        lda VIC_RASTER
        cmp pause
        bcs wait
        cmp free+channel
        bcc wait
        lda spr_plan_y,x
        beq wait
.ident(.sprintf("update_%d", channel)):
        sta VIC_Y+2*channel
        adc #ROWS                       ; and the carry
        sta free+channel
        lda spr_plan_block,x
        sta SPR_POINTERS+channel
        lda spr_plan_x,x
        sta VIC_X+2*channel
        lda spr_plan_style,x
        sta VIC_COLOUR+channel
        inx
        tay
        eor styles+channel
        and #ALL_MODES
        beq next
        sty styles+channel
        cmp #STYLE_LOW_X+STYLE_MULTICOLOUR
        beq both
        bcs seldom
often:  cmp #STYLE_LOW_X
        bcc multicolour
        toggle VIC_NINTH, channel
        bcs next
wait:   ldy #channel
        jmp stall
seldom: tay
        bpl :+
        toggle VIC_BEHIND, channel
        cpy #STYLE_BEHIND+STYLE_WIDE
        bcc :++
:       toggle VIC_WIDE, channel
:       tya
        and #STYLE_LOW_X+STYLE_MULTICOLOUR
        beq next
        cmp #STYLE_LOW_X+STYLE_MULTICOLOUR
        bne often
both:   toggle VIC_NINTH, channel
multicolour:
        toggle VIC_MULTICOLOUR, channel
next:
.endmacro

follow_plan:
        .repeat CHANNELS, channel
        follow channel
        .endrepeat
        jmp follow_plan

; Update X can't be made at once. In: Y = the channel whose turn it is; carry clear if that is busy.
stall:  bcs pause_or_detour
        lda spr_plan_y,x
        beq detour
busy:   lda update_low,y
        sta resume
        lda update_high,y
        sta resume+1
        lda free,y
        cmp pause
        bcs await_pause

; Goes on at `resume` when line A begins.
sleep:  sta VIC_RASTER
        ldy #RASTER_SOURCE
        sty VIC_LATCH
        cmp VIC_RASTER                  ; the line may have begun meanwhile
        bcc awake
        beq awake
        stx update
leave:  lda saved_a
        ldx saved_x
        ldy saved_y
        rti

spr_irq:
        sta saved_a
        stx saved_x
        sty saved_y
        cld
        ldx update
awake:  sec
        lda spr_plan_y,x
        jmp (resume)

pause_or_detour:
        lda VIC_RASTER
        cmp pause
        bcs pause_now
look:   lda spr_plan_y,x
        bne busy
detour: ldy spr_detour_channel,x
        lda spr_detour_line,x
        bne :+
        lda free,y
:       cmp pause
        bcs await_pause
        ldy #<take_detour
        sty resume
        ldy #>take_detour
        sty resume+1
        bcc sleep

take_detour:
        ldy spr_detour_channel,x
        lda VIC_RASTER
        cmp pause
        bcs pause_now
        lda update_low,y
        sta resume
        lda update_high,y
        sta resume+1
        lda spr_detour_tall,x
        sta VIC_TALL
        sec
        lda spr_detour_y,x
        jmp (resume)

await_pause:
        sty turn
        spr_set resume, paused
        lda pause
        bcs sleep

pause_now:
        sty turn
paused: lda pause
        cmp #END_LINE
        beq end_frame
        stx update
        jsr call_split
        inc split
        ldy split
        lda spr_plan_pause,y
        sta pause
        ldx update
        ldy turn
        jmp look

; In: A = the split's pause, and carry clear.
call_split:
        adc #LINES_TO_SPLIT-1
        tax
        ldy split
        lda spr_plan_split_high,y
        pha
        lda spr_plan_split_low,y
        pha
:       cpx VIC_RASTER
        bcs :-
        rts

start_frame:
        lda #0
        .repeat CHANNELS, channel
        sta free+channel
        .endrepeat
        tay
        ldx spr_plan_next
        stx spr_plan_shown
        beq :+
        ldy #SPR_SPLITS+1
:       sty split
        lda spr_plan_pause,y
        sta pause
        lda spr_detour_tall+FIRST_TALL,x
        sta VIC_TALL
        lda #$FF
        sta VIC_ENABLE
        jmp follow_plan

; The VIC compares only eight bits of y, so channels left on would start again below line 255.
end_frame:
        ldy #0
        sty VIC_ENABLE
        spr_set resume, start_frame
        lda VIC_RASTER
:       cmp VIC_RASTER
        beq :-
        lda #1
        sta VIC_RASTER                  ; the first updates come after line 0
        sta VIC_LATCH
        .assert RASTER_SOURCE = 1, error
        inc spr_frames
        sty VIC_TALL                    ; after cycle 15, in which this would lengthen a sprite
        lda #$FF
        .repeat CHANNELS, channel
        sta VIC_Y+2*channel             ; a line on which they are off
        .endrepeat
        lda spr_hook+1
        beq :+
        lda hook_is_running
        beq run_hook
:       jmp leave

; The hook runs with interrupts on, so however long it takes, it delays no update.
run_hook:
        inc hook_is_running
        lda saved_a
        pha
        lda saved_x
        pha
        lda saved_y
        pha
        jsr call_hook
        sei
        dec hook_is_running
        pla
        tay
        pla
        tax
        pla
        rti

call_hook:
        lda spr_hook+1
        pha
        lda spr_hook
        pha
        cli
        php
        rti                             ; jmp (spr_hook) would go astray if that word crossed a page

        .rodata
update_low:     .repeat CHANNELS, channel
                .byte <.ident(.sprintf("update_%d", channel))
                .endrepeat
update_high:    .repeat CHANNELS, channel
                .byte >.ident(.sprintf("update_%d", channel))
                .endrepeat
