; Shows seeded crowds, most of them too dense, and then the densest formations that the manual promises.
; deadlines.sh has made the interrupt note the line on which each update ends.
        .include "start.inc"
        .include "plan.inc"
        .include "rig.inc"
        .export end_lines, dawdle

CROWDS          = 255
SHIFTS          = 16                    ; of each formation, against the bad lines
LONG_HOOK       = 120                   ; the line on which the hook returns

; The faults.
LATE            = 1
EARLY           = 2                     ; while the channel still showed its last entry
SPLIT_ASTRAY    = 4
LEFT_OUT        = 8                     ; from a formation
HOOK_MISSED     = 16
UNSORTED        = 32

        .zeropage
seed:           .res 2
scene:          .res 1
formation:      .res 1
line:           .res 1
channel:        .res 1
tall:           .res 1
beats:          .res 1
faults:         .res 2
updates:        .res 2
splits:         .res 2
wrapped_x:      .res 2

        .bss
end_lines:      .res 2 * PLAN_SIZE
free_lines:     .res CHANNELS

.macro fault which
        lda faults
        ora #which
        sta faults
.endmacro

        .code
main:   spr_set seed, 1
        spr_set faults, 0
        spr_set updates, 0
        spr_set splits, 0
        sta spr_frame+1
        sta formation
        spr_point hook
        jsr spr_on_frame
        settle
        lda #CROWDS
        sta scene
:       jsr scatter
        jsr try
        dec scene
        bne :-

        jsr spr_clear_splits
form:   lda #SHIFTS
        sta scene
:       jsr line_up
        jsr try
        lda spr_dropped
        beq :+
        fault LEFT_OUT
:       dec scene
        bne :--
        inc formation
        lda formation
        cmp #FORMATIONS
        bne form
        jsr wrap
        report faults

try:    lda scene                       ; moves the bad lines
        and #7
        ora #$18
        sta VIC_CONTROL
        jsr check_order
        jsr spr_commit
        settle
        jmp check

; The ring must hold every object, in the order of their keys, with links that agree.
check_order:
        jsr spr_sort
        lda #SPR_OBJECTS
        sta line
        ldy #ANCHOR
:       ldx spr_below,y
        tya
        cmp spr_above,x
        bne unsorted
        cpx #ANCHOR
        beq :+
        lda spr_keys,x
        cmp spr_keys,y
        bcc unsorted
        txa
        tay
        dec line
        bpl :-
:       lda line
        beq :+
unsorted:
        fault UNSORTED
:       rts

; In one frame of 16 it lasts far into the next, as a slow music player might.
hook:   ldx beats
        lda spr_frames
        sta beats
        inx
        beq :+
        cpx beats
        beq :+
        lda updates
        ora updates+1
        beq :+                          ; it has only just been set
        fault HOOK_MISSED
:       lda beats
        and #15
        bne :++
:       lda VIC_RASTER
        sec
        sbc #LONG_HOOK
        cmp #END_Y-LONG_HOOK
        bcs :-
:       rts

dawdle: .repeat 14
        nop
        .endrepeat
        rts

; Checks that it is called on its line, and takes all the lines that it may.
.macro split_at first, lines
        .local routine, on_time, busy, skip
        jsr next_random
        bmi skip
        spr_set spr_split_routine, routine
        lda #first
        ldx #lines
        jsr spr_add_split
        bcs *
        bcc skip
routine:
        lda VIC_RASTER
        cmp #first
        beq on_time
        lda VIC_CONTROL
        lsr a
        bcc on_time                     ; the next scene has moved the bad lines already
        fault SPLIT_ASTRAY
on_time:
        tally splits
        lda #first+lines-1
busy:   cmp VIC_RASTER
        beq :+
        bcs busy
:       rts
skip:
.endmacro

scatter:
        jsr spr_clear_splits
        lda scene
        lsr a
        bcc :+
        jsr add_splits
:       ldx #SPR_OBJECTS-1
object: lda scene
        lsr a
        lsr a
        lsr a
        and #15
        tay
        jsr next_random
        and frame_masks,y
        ora first_frames,y
        sta spr_frame
        jsr next_random
        and y_masks,y
        sta spr_y_low,x
        jsr next_random
        sta spr_x_low,x
        lda #0
        sta spr_y_high,x
        jsr next_random
        and #1
        beq :+
        lsr spr_x_low,x
        lsr spr_x_low,x
:       sta spr_x_high,x
        jsr next_random
        and behind_masks,y
        jsr spr_set_behind
        jsr spr_show
        dex
        bpl object
        rts

; The scenes that have splits have their bad lines on odd lines, as one would stall the routine itself.
add_splits:
        split_at 40, 2
        split_at 100, 15
        split_at 122, 3
        split_at 230, 8
        rts

; Four rounds of eight. From one round to the next, each channel changes all that the formation allows.
line_up:
        ldy formation
        lda scene
        lsr a
        lsr a
        lsr a
        adc #40
        sta line
        ldx #0
member: ldy formation
        txa
        and #7
        bne :+
        lda line
        sta spr_y_low,x
        clc
        adc round_lines,y
        sta line
        bne :++
:       lda spr_y_low-1,x
        clc
        adc step_lines,y
        sta spr_y_low,x
:       lda #0
        sta spr_y_high,x
        sta spr_x_high,x
        sta spr_frame
        lda #50
        sta spr_x_low,x
        txa
        and #8
        beq :+
        inc spr_x_high,x
        lda changes,y
        sta spr_frame
        lda priorities,y
:       jsr spr_set_behind
        jsr spr_show
        inx
        cpx #SPR_OBJECTS
        bne member
        rts

; Notes the x that the VIC is given for a wide entry at -10.
wrap:   ldx #SPR_OBJECTS-1
:       jsr spr_hide
        dex
        bne :-
        spr_set spr_frame, 2
        jsr spr_show
        lda #<-10
        sta spr_x_low
        lda #>-10
        sta spr_x_high
        jsr spr_commit
        ldx spr_plan_next
        lda spr_plan_x,x
        sta wrapped_x
        lda spr_plan_style,x
        and #STYLE_LOW_X
        cmp #1
        lda #0
        rol a
        eor #1
        sta wrapped_x+1
        rts

next_random:
        random seed
        rts

; The VIC looks for a sprite's y, and then for its pointer, in the last cycles of that line. Those are an
; update's first two stores, so it is in time if it ends on that line.
check:  lda #0
        ldx #CHANNELS-1
:       sta free_lines,x
        dex
        bpl :-
        sta channel
        ldx spr_plan_shown
        lda spr_detour_tall+FIRST_TALL,x
        sta tall
update: lda spr_plan_y,x
        bne usual
        lda spr_detour_line,x
        cmp #PLAN_END
        beq done
        lda spr_detour_channel,x
        sta channel
        lda spr_detour_tall,x
        sta tall
        lda spr_detour_y,x
usual:  sta line
        cmp end_lines,x
        bcs :+
        fault LATE
:       ldy channel
        lda end_lines,x
        cmp free_lines,y
        bcs :+
        fault EARLY
:       lda tall
        and bits,y
        beq :+
        lda #ROWS
:       clc
        adc #1+ROWS
        adc line
        bcc :+
        lda #$FF
:       sta free_lines,y
        iny
        tya
        and #CHANNELS-1
        sta channel
        inx
        tally updates
        jmp update
done:   rts

        .rodata
bits:           .byte 1, 2, 4, 8, 16, 32, 64, 128
frame_masks:    .byte 1, 3, 7, 15, 1, 3, 1, 15, 1, 1, 7, 17, 17, 9, 5, 3
first_frames:   .byte 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 0, 0, 0, 0, 0, 0
y_masks:        .byte $FF, $FF, $FF, $FF, $E0, $E3, $7F, $DF, $FF, $EF, $EF, $FF, $BF, $FF, $FF, $7F
behind_masks:   .byte 0, 1, 1, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1

step_lines:     .byte 2, 0, 3, 0, 3, 0  ; from one channel to the next
round_lines:    .byte 28, 42, 28, 49, 29, 50
priorities:     .byte 0, 0, 0, 0, 1, 1
changes:        .byte 1, 1, 3, 3, 3, 3  ; a frame of shapes.inc
FORMATIONS = * - changes
