; Plans what the quick code of sprplan.s leaves: figures of several entries, tall entries, those that
; start above FIRST_Y or left of 0, the splits, and the plan's end.
;
; A figure takes all its channels from its first line, or none. A tall entry, or one lower down in its
; figure, may outlast entries that come after it. So its channel is held: the quick code stops there, and
; if it is still busy when its turn comes, a detour passes over it.
;
; The quick code needs each time in spr_ready to allow for the updates that queue before it. The code here
; keeps a clock instead, and puts that into spr_ready only when the quick code is to go on.
        .include "sprplan.inc"

WIDTH           = 24

view            = spr_view              ; one byte short of the first entry
object          = spr_left
channel         = spr_left+1            ; whose turn it is
update          = spr_top               ; the next to be written
last            = spr_top+1             ; the update after the object's
left_to_do      = spr_rows
clock           = spr_format            ; no further update can be over before this; 0 if spr_ready says so
too_late        = spr_phases            ; the object's key, and one
style           = spr_phases+1          ; its priority, and what the ninth bit takes from a style
work            = spr_scratch
extra           = spr_scratch+1         ; the lines that a detour adds to the next update

; Until an update is booked, two of its detour's bytes hold these.
entry_modes     = spr_detour_line
clock_after     = spr_detour_y

        .bss
plan_end:       .res 1                  ; the update for which there is no room
summary:        .res 1
kept_y:         .res 1
origin_x:       .res 2
origin_y:       .res 2
priority:       .res 1
tint:           .res 1
body_colour:    .res 1                  ; which the tint replaces; negative if there is none

; Between plans, all of these are 0.
holds:
spr_held_until: .res CHANNELS           ; if the channel is held: the time by which its update would be over
tall_end:       .res CHANNELS           ; if its entry is tall: the line after that
plan_tall:      .res 1                  ; VIC_TALL, as the updates so far leave it
may_hold:       .res 1
HOLDS_SIZE      = * - holds

held_clock:     .res 1                  ; the clock when the quick code reaches a held channel
next_split:     .res 1
spr_splits_over: .res 1                 ; spr_split_over for the last split that the plan has passed, or 0
trap_key:       .res 1

; Finds the x of object Y's first entry, for update X. Out: A = what to take from its style; carry clear.
; Goes to `edge` if the entry is beside the window or starts above FIRST_Y.
.macro place_first edge
        .local placed
        lda #FIRST_KEY
        cmp too_late
        bcs edge
        lda spr_x_low,y
        adc spr_left_low,y
        sta spr_plan_x,x
        lda spr_x_high,y
        adc spr_left_high,y
        clc
        beq placed
        cmp #>END_X+1
        bcs edge
        lda spr_plan_x,x
        cmp #<END_X
        bcs edge
        lda #STYLE_LOW_X
placed:
.endmacro

; Finds the first channel from X on that can be updated in time, if no update can be over before `now`.
; In: extra. Out: X, and A = the clock after its update; or it goes to `none`. Keeps Y.
.macro find_channel now, none
        .local try, busy, held, timed, found
try:    lda spr_held_until,x
        bne held
        lda spr_ready,x                 ; behind one that is late in the queue, all are
        cmp #FRESH
        beq found
        cmp now
        bcs :+
        lda now
:       clc
        adc extra
        bcc timed
        bcs none
busy:   lda #LINES_TO_DETOUR
        sta extra
        lda after,x
        tax
        cpx channel
        bne try
        beq none
held:   cmp too_late
        bcs busy
        lda tall_end,x
        beq :+
        lda #LINES_TO_DETOUR
:       ora extra
        adc now
        bcs none
        cmp spr_held_until,x
        bcs timed
        lda spr_held_until,x
timed:  cmp spr_splits_over
        bcs :+
        jsr avoid_splits
:       cmp too_late
        bcs none
        adc spr_step_lines
found:
.endmacro

; Makes update Y a detour to channel X. In: A = plan_tall. Out: A = the entry's y.
.macro add_detour
        sta spr_detour_tall,y
        lda tall_end,x
        sta spr_detour_line,y
        lda spr_plan_y,y
        sta spr_detour_y,y
        lda #0
        sta spr_plan_y,y
        lda spr_detour_y,y
.endmacro

        .code
; In: X = the update after the last.
publish:
        lda #0
        sta spr_plan_y,x
        lda #PLAN_END
        sta spr_detour_line,x
        lda spr_plan_shown
        eor #PLAN_SIZE
        sta spr_plan_next               ; one store publishes the plan
        lda may_hold
        bne spr_clear_holds
        rts

spr_clear_holds:
        lda #0
        .repeat HOLDS_SIZE, i
        sta holds+i
        .endrepeat
        rts

; In: A = the channel whose turn it is, X = its update less A, Y = the object.
spr_share:
        sta channel
        txa
        clc
        adc channel
        tax
        cpy spr_stop_object
        beq publish
        stx update
        lda spr_last_round
        clc
        adc #CHANNELS-1
        sta plan_end
        sta may_hold
        jsr read_clock
        cpy spr_trap
        bne consider
trapped:
        ldx update
        cpy spr_stop_object
        beq publish
        jsr pass_split
        jmp next_object

; The object after `object` is one for the quick code.
plain:  ldx channel
        lda spr_held_until,x
        bne consider
        lda update
        sec
        sbc channel
        cmp spr_last_round
        bcs consider
        sta last
        lda clock
        beq :+
        jsr queue_channels
:       lda spr_turn_high,x
        pha
        lda spr_turn_low,x
        pha
        ldx last
        ldy object
        clc
        rts

consider:
        lda spr_styles,y
        bne styled
        beq other

drop:   inc spr_dropped
next_object:
        ldx object
        ldy spr_below,x
        cpy spr_trap
        beq trapped
        lda spr_styles,y
        bne plain
other:  lda spr_tall_styles,y
styled: sty object
        ldx spr_keys,y
        inx
        stx too_late
        tax
        bne lone
figure: jmp take_figure

; Takes an object of one entry, whose style is A, unless it is at an edge.
lone:   sta style
        ldx update
        cpx plan_end
        bcs figure
        place_first figure
        eor style
        sta spr_plan_style,x
        lda spr_blocks,y
        sta spr_plan_block,x
        lda too_late
        adc #KEY_BIAS-1
        sta spr_plan_y,x
        inx
        stx last
        lda spr_styles,y
        beq :+
        lda #LINES_TO_DETOUR
:       eor #LINES_TO_DETOUR
        sta extra
        ldx channel
        find_channel clock, no_channel
        sta clock
        lda spr_styles,y
        cmp #1
        ldy update
        txa
        sta spr_detour_channel,y
        bcs book_short
        bcc book_tall
no_channel:
        jmp drop

first_tall:                             ; the frame starts with it so
        stx channel
        ldx plan_end
        lda plan_tall
        sta spr_detour_tall,x
        .assert FIRST_TALL = SPR_ENTRIES, error
        ldx channel
        lda spr_plan_y,y
        bne hold_tall

book_tall:
        lda plan_tall
        ora bits,x
        sta plan_tall
        lda spr_ready,x
        cmp #FRESH
        beq first_tall
        lda plan_tall
        add_detour
hold_tall:
        adc #2*ROWS                     ; and the carry
        bcc :+
        lda #PLAN_END
        clc
:       sta tall_end,x
        sbc #ROWS
hold:   adc spr_update_lines            ; A and the carry are the line after its entry, less ROWS
        sta spr_held_until,x
        lda #NEVER
        sta spr_ready,x
booked: lda after,x
        sta channel
        iny
        cpy last
        bne book
        sty update
        jmp next_object

; Notes that the channels of the updates from Y to `last` are taken.
book:   ldx spr_detour_channel,y
        lda entry_modes,y
        cmp #MODE_TALL
        bcs book_tall
book_short:
        lda tall_end,x
        bne was_tall
        cpx channel
        bne detour
        lda spr_plan_y,y
short:  sec
        sbc #KEY_BIAS
        cmp too_late
        bcs lower
        adc #KEY_BIAS+1
        adc spr_update_lines
        sta spr_ready,x
        lda #0
        sta spr_held_until,x
        beq booked
lower:  adc #KEY_BIAS                   ; and the carry
        bcc hold
was_tall:
        lda plan_tall
        eor bits,x
        sta plan_tall
detour: lda plan_tall
        add_detour
        lda #0
        sta tall_end,x
        lda spr_detour_y,y
        bne short

hidden: jmp next_object

; Takes object Y, whatever it is. Its channels are found first, as in a crowd that is what fails.
.proc take_figure
now = work
least_extra = style                     ; for every entry of the object
        lda spr_view_high,y
        beq hidden
        sta view+1
        lda spr_view_low,y
        sta view
        ldx spr_tints,y
        bmi :+
        jsr find_body_colour
:       stx body_colour
        ldy #0
        lda (view),y
        sta left_to_do
        ldy #1+SprEntry::summary
        lda (view),y
        sta summary
        bpl :+
        jmp take_stack
:       and #MODE_TALL
        beq choose
        lda #LINES_TO_DETOUR
choose: sta least_extra
        sta extra
        lda clock
        sta now
        ldy update
        tya
        clc
        adc left_to_do
        cmp plan_end
        bcc :+
        lda plan_end
        cmp update
        beq chosen
:       sta last
        ldx channel
next:   find_channel now, chosen
        sta now
        sta clock_after,y
        txa
        sta spr_detour_channel,y
        iny
        cpy last
        beq chosen
        lda least_extra
        sta extra
        lda after,x
        tax
        cpx channel
        bne next
chosen: sty last
        bit summary
        .assert IS_COLUMN = $40, error
        bvc gather
.endproc                                ; goes on

; Away from the edges, all of a column shows.
.proc take_column
        lda #END_KEY-ROWS
        cmp too_late
        bcc gather
        ldy object
        ldx update
        place_first gather
        ora spr_priorities,y
        sta style
        txa
        adc left_to_do
        cmp last
        bne too_many
        jsr copy_column
        jmp gathered
too_many:
        jmp drop
.endproc

; Writes the entries that reach the window to the updates before `last`, or leaves the object out.
.proc gather
        ldy object
        lda spr_x_low,y
        sta origin_x
        lda spr_x_high,y
        sta origin_x+1
        lda spr_y_low,y
        sta origin_y
        lda spr_y_high,y
        sta origin_y+1
        lda spr_priorities,y
        sta priority
        ldx update
        ldy #1+SprEntry::left
next:   clc
        lda (view),y
        adc origin_x
        sta spr_plan_x,x
        iny
        lda (view),y
        adc origin_x+1
        bne far
across: ora priority
        sta style
        iny
        clc
        lda (view),y
        adc origin_y
        sta spr_plan_y,x
        iny
        lda (view),y
        adc origin_y+1
        bne skip
        lda spr_plan_y,x
        cmp #END_Y
        bcs skip
        cmp #FIRST_Y
        bcc high
visible:
        cpx last
        bcs too_many
        iny
        lda (view),y
        adc spr_first_block
        sta spr_plan_block,x
        iny
        lda (view),y
        cmp body_colour
        beq tinted
coloured:
        eor style
        sta style
        iny
        lda (view),y
        sta entry_modes,x
        sty work
        tay
        lda spr_mode_styles,y
        eor style
        sta spr_plan_style,x
        inx
        ldy work
        iny
:       iny
        dec left_to_do
        bne next
        cpx update
        bne gathered
        jmp next_object

far:    jsr clip_x
        bcc across
skip:   dey
        tya
        ora #.sizeof(SprEntry)-1
        tay
        iny
        bne :-
tinted: lda tint
        bpl coloured
high:   jsr clip_top
        bcs visible
        bcc skip
too_many:
        jmp drop
.endproc

; In: X = the update after the object's last.
.proc gathered
        stx last
        lda clock_after-1,x
        sta clock
        ldy update
        lda spr_detour_channel-1,x
        cmp spr_detour_channel,y
        bcc rotate
        jmp book
.endproc

; The lower channel is in front. So for each channel that comes after the turns have gone round, this
; moves the first entry to the end. In: X = last, Y = update.
.proc rotate
.macro move_entry from, to
        lda spr_plan_x+from
        sta spr_plan_x+to
        lda spr_plan_y+from
        sta spr_plan_y+to
        lda spr_plan_block+from
        sta spr_plan_block+to
        lda spr_plan_style+from
        sta spr_plan_style+to
        lda entry_modes+from
        sta entry_modes+to
.endmacro
again:  dex
        stx work
        ldx last
        move_entry {0,y}, {0,x}
shift:  move_entry {1,y}, {0,y}
        iny
        cpy last
        bne shift
        ldx work
        ldy update
        lda spr_detour_channel-1,x
        cmp spr_detour_channel,y
        bcc again
        jmp book
.endproc

; In: X = the tint. Out: X = the colour of the entry at the back.
.proc find_body_colour
        stx tint
        ldy #0
        lda (view),y
        asl a
        asl a
        asl a
        adc #<(1 + SprEntry::colour - .sizeof(SprEntry))
        tay
        lda (view),y
        tax
        rts
.endproc

; For update X, whose x is outside 0 to 255. In: A = the high byte, which is at Y in the view.
; Out: carry set if the entry is off the screen; A = STYLE_LOW_X, which is to be taken from its style.
.proc clip_x
        cmp #$FF
        beq negative
        cmp #>END_X+1
        bcs done
        lda spr_plan_x,x
        cmp #<END_X
done:   lda #STYLE_LOW_X
        rts
negative:                               ; only a wide entry reaches the window from here
        jsr read_modes
        and #MODE_WIDE
        beq off
        lda spr_plan_x,x
        cmp #<(SPR_LEFT - 2 * WIDTH + 1)
        bcc off
        clc
        adc spr_x_wrap
        sta spr_plan_x,x
        clc
        bcc done
off:    sec
        rts
.endproc

; Out: A = the modes of the entry in which Y is. Keeps X and Y.
.proc read_modes
        sty work
        tya
        and #<-.sizeof(SprEntry)
        ora #1+SprEntry::modes
        tay
        lda (view),y
        ldy work
        rts
.endproc

; Tests update X, which starts above FIRST_Y. From there it reaches the window only if it is tall, and then
; needs its channel earlier than the frame's first updates are sure to be over.
; Out: carry set if the entry shows, and there is time for it. Keeps X and Y.
.proc clip_top
        jsr read_modes
        cmp #MODE_TALL
        bcc done
        txa
        sbc update
        clc
        adc channel
        sta work                        ; the updates before it
        lda spr_plan_y,x
        cmp #FIRST_Y-ROWS
        bcc done
        lda spr_ready+CHANNELS-1
        cmp #FRESH
        bne late
        lda spr_plan_y,x
        sbc #FIRST_Y-ROWS
        .repeat ::LINES_TO_UPDATE + 1
        sbc work
        bcc late
        .endrepeat
done:   rts
late:   inc spr_dropped
        clc
        rts
.endproc

; Writes all the entries of object Y, which is a column, to the updates from X to `last`.
; In: style, and the first update's x. Out: X = last.
.proc copy_column
colour = left_to_do
        lda spr_y_low,y
        sta origin_y
        ldy #1+SprEntry::top
        clc
next:   lda (view),y
        adc origin_y
        sta spr_plan_y,x
        iny
        iny
        clc
        lda (view),y
        adc spr_first_block
        sta spr_plan_block,x
        iny
        lda (view),y
        cmp body_colour
        beq tinted
coloured:
        eor style
        sta colour
        iny
        sty work
        lda (view),y
        sta entry_modes,x
        tay
        lda spr_mode_styles,y
        eor colour
        sta spr_plan_style,x
        inx
        cpx last
        bcs done
        lda spr_plan_x-1,x
        sta spr_plan_x,x
        lda work
        adc #.sizeof(SprEntry) - (SprEntry::modes - SprEntry::top)
        tay
        bcc next
done:   rts
tinted: lda tint
        bpl coloured
.endproc

; A stack of entries, such as a figure with an overlay, needs one test of the edges. If the channels whose
; turns come next are not held, it takes them as the quick code would.
.proc take_stack
        ldx channel
        lda spr_held_until,x
        bne refuse
        txa
        clc
        adc left_to_do
        cmp #CHANNELS+1                 ; its turns must not go round
        bcs refuse
        sta extra                       ; the channel after its last
        lda update
        adc left_to_do
        sta last
        lda plan_end
        cmp last
        bcc refuse
        lda clock
        beq :+
        jsr queue_channels
:       ldy object
        ldx update
        place_first refuse
        ora spr_priorities,y
        sta style
        ldx channel
        lda spr_keys,y
check:  cmp spr_ready,x
        bcc busy
        inx
        cpx extra
        bne check
        beq free
busy:   lda spr_held_until,x
        bne refuse
        jmp drop
refuse: lda #0
        jmp take_figure::choose

free:   ldx update
        jsr copy_column
        lda spr_plan_y-1,x
        sta work
        stx update

        ldx channel
        ldy before,x
        lda spr_held_until,y
        bne first
        lda work
        cmp spr_ready,y
        bcs first
        lda spr_ready,y
queue:  clc
        adc spr_step_lines
        bcc ready
        lda #NEVER
        bne ready
first:  lda work
        sec
        adc spr_update_lines
ready:  sta spr_ready,x
        inx
        cpx extra
        bne queue
        lda after-1,x
        sta channel
        jsr read_clock
        jmp next_object
.endproc

; Puts the clock into spr_ready, as far as the first channel that is held. Out: X = the channel. Keeps Y.
.proc queue_channels
        ldx channel
next:   lda spr_held_until,x
        bne done
        lda spr_ready,x
        cmp #FRESH
        beq fresh
        cmp clock
        bcs :+
        lda clock
:       cmp spr_splits_over
        bcs :+
        jsr avoid_splits
:       sta spr_ready,x
        clc
        adc spr_step_lines
        bcc :+
        lda #NEVER
:       sta clock
fresh:  lda after,x
        tax
        cpx channel
        bne next
done:   lda clock
        sta held_clock
.endproc                                ; goes on

; Sets the clock while spr_ready allows for the queue. Out: X = the channel. Keeps Y.
.proc read_clock
        ldx channel
        lda spr_held_until,x
        beq :+
        lda held_clock
:       sta clock
        rts
.endproc

; Puts off an update that would meet a split. In and out: A = the time by which it is over. Keeps X and Y.
.proc avoid_splits
        sty kept_y
        ldy #0
split:  cmp spr_split_pause,y
        bcc done
        beq done
        cmp spr_split_over,y
        bcs :+
        lda spr_split_over,y
:       iny
        cpy spr_split_count
        bne split
done:   ldy kept_y
        rts
.endproc

; Object Y is the first that starts after a split's pause, so from here on the split delays updates.
; Out: object = the one before it.
pass_split:
        lda spr_above,y
        sta object
        lda trap_key
        sta spr_keys,y
        ldy next_split
        lda spr_split_over-1,y
        sta spr_splits_over
        jsr queue_channels
        jmp next_trap

spr_first_trap:
        lda #0
        sta next_split
        sta spr_splits_over

.proc next_trap
        ldy spr_stop_object
        ldx next_split
        cpx spr_split_count
        beq found
        inc next_split
        lda spr_split_pause,x
search: ldx spr_above,y
        cmp spr_keys,x
        bcs found
        ldy spr_above,x
        cmp spr_keys,y
        bcc search
        txa
        tay
found:  lda spr_keys,y
        sta trap_key
        lda #0
        sta spr_keys,y
        sty spr_trap
        rts
.endproc

        .rodata
bits:           .byte 1, 2, 4, 8, 16, 32, 64, 128
before:         .byte 7, 0                      ; and on into the next
after:          .byte 1, 2, 3, 4, 5, 6, 7, 0
