; Plans what the quick code of sprplan.s leaves: figures of several entries, tall entries, those that
; start above FIRST_Y or left of 0, the splits, and the plan's end.
;
; A figure takes all its channels from its first line, or none. A tall entry, or one lower down in its
; figure, may outlast entries that come after it. So its channel is HELD: it stays out of the queue of
; spr_ready, and if it is still busy when its turn comes, a detour passes over it.
        .include "sprplan.inc"

WIDTH           = 24

view            = spr_view              ; one byte short of the entry
object          = spr_left
channel         = spr_left+1            ; whose turn it is
update          = spr_top               ; the next to be written
count           = spr_top+1             ; of the entries that show
left_to_do      = spr_rows
clock           = spr_format            ; no further update can be over before this
deadline        = spr_phases            ; the object's key
entry           = spr_phases+1
work            = spr_scratch
extra           = spr_scratch+1
queue_end       = work                  ; the latest time in the queue
first_line      = view                  ; the object's, once its entries are listed
rows            = view+1

        .bss
entry_x:        .res CHANNELS           ; the entries that show, front first
entry_y:        .res CHANNELS
entry_block:    .res CHANNELS
entry_style:    .res CHANNELS
entry_rows:     .res CHANNELS           ; beyond ROWS: not 0 if it is tall
chosen:         .res CHANNELS           ; channels, in the order of their turns
any_tall:       .res 1
body_colour:    .res 1                  ; which the object's tint replaces; negative if it has none
spr_plan_tall:  .res 1                  ; VIC_TALL, as the updates so far leave it

; For each channel that is HELD.
held_line:      .res CHANNELS           ; the line after its entry
held_rows:      .res CHANNELS           ; as entry_rows
spr_held_queue: .res CHANNELS           ; the time by which the update before its own is over

next_split:     .res 1
spr_splits_over: .res 1                 ; spr_split_over for the last split that the plan has passed, or 0
trap_key:       .res 1

        .code
; In: A = the channel whose turn it is, X = its update less A, Y = the object.
spr_share:
        sta channel
        stx update
        clc
        adc update
        sta update
consider:
        cpy spr_trap
        bne :+
        jmp trapped
:       sty object
        lda spr_keys,y
        sta deadline
        lda update
        sec
        sbc #CHANNELS-1
        bcc :+
        cmp spr_last_round
        bcs any                         ; the plan is full
:       ldx spr_styles,y
        beq maybe_tall
        stx entry_style
        ldx channel                     ; the quick code may have stopped only at a held channel
        lda spr_ready,x
        cmp #HELD
        bne any
        jsr release
        lda #0
        bcs lone
again:  ldx object
        ldy spr_above,x
        jmp go_on
maybe_tall:
        lda spr_tall_styles,y
        beq any
        sta entry_style
        lda #ROWS
lone:   jsr take_lone
        bcc resume
any:    jsr open_view
        beq resume
        ldy #1+SprEntry::summary
        lda (view),y
        bpl :+
        jsr take_stack
        bcc resume
:       jsr gather
        lda count
        beq resume
        clc                             ; is there room?
        adc update
        sec
        sbc #CHANNELS
        bcc :+
        cmp spr_last_round
        bcs drop
:       jsr take_turns
        bcc resume
        jsr choose
        bcs drop
        jsr take_chosen
        ldx channel
        jsr delay_queue
        jmp resume
drop:   inc spr_dropped
resume: ldy object
go_on:  lda update
        sec
        sbc channel
        cmp spr_last_round
        bcs stay
        sta work
        ldx channel
        lda spr_turn_high,x
        pha
        lda spr_turn_low,x
        pha
        ldx work
        rts
stay:   lda spr_below,y
        tay
        jmp consider

trapped:
        cpy spr_stop_object
        bne pass_split
        ldx update
        lda #0
        sta spr_plan_y,x
        sta spr_detour_channel,x
        lda #PLAN_END
        sta spr_detour_line,x
        lda spr_plan_shown
        eor #PLAN_SIZE
        sta spr_plan_next               ; one store publishes the plan
        rts

; This object is the first that starts after a split's pause, so from here on the split delays updates.
pass_split:
        sty object
        lda trap_key
        sta spr_keys,y
        ldy next_split
        lda spr_split_over-1,y
        sta spr_splits_over
        sta clock
        ldx channel
first_delayed:
        lda spr_split_pause-1,y
        cmp spr_ready,x
        bcs :+
        lda spr_ready,x
        cmp #HELD
        bne delay
:       lda after,x
        tax
        cpx channel
        bne first_delayed
        beq :+
delay:  jsr delay_queue
:       jsr next_trap
        jmp again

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

; Out: view, body_colour, and the number of entries in left_to_do; or the Z flag set if the object is hidden.
.proc open_view
        ldy object
        lda spr_view_high,y
        beq done
        sta view+1
        lda spr_view_low,y
        sta view
        ldx spr_tints,y
        ldy #0
        lda (view),y
        sta left_to_do
        cpx #$80
        bcs :+
        asl a
        asl a
        asl a
        adc #<(1 + SprEntry::colour - .sizeof(SprEntry))
        tay
        lda (view),y                    ; of the entry at the back
        tax
:       stx body_colour
        lda left_to_do
done:   rts
.endproc

; Lists the entries of that view that reach the window. Out: count and any_tall.
.proc gather
        lda #0
        sta count
        sta any_tall
next:   ldx object
        ldy #1+SprEntry::top
        clc
        lda (view),y
        adc spr_y_low,x
        sta work
        iny
        lda (view),y
        adc spr_y_high,x
        bne skip
        ldy #1+SprEntry::left
        clc
        lda (view),y
        adc spr_x_low,x
        sta extra
        iny
        lda (view),y
        adc spr_x_high,x
        bne far
across: ora spr_priorities,x
        sta entry
        ldy #1+SprEntry::colour
        lda (view),y
        cmp body_colour
        beq tinted
coloured:
        ora entry
        ldx work
        cpx #FIRST_Y
        bcc high
        cpx #END_Y
        bcs skip

visible:
        sta entry
        txa
        ldx count
        inc count
        sta entry_y,x
        lda extra
        sta entry_x,x
        dey
        lda (view),y
        adc spr_first_block             ; carry is clear
        sta entry_block,x
        ldy #1+SprEntry::modes
        lda (view),y
        tay
        lda spr_mode_styles,y
        eor entry
        sta entry_style,x
        lda mode_rows,y
        sta entry_rows,x
        beq skip
        sta any_tall
skip:   dec left_to_do
        beq done
        clc
        lda view
        adc #.sizeof(SprEntry)
        sta view
        bcc next
        inc view+1
        jmp next
done:   rts

far:    jsr clip_x
        bcc across
        bcs skip
tinted: lda spr_tints,x
        bpl coloured
high:   sta entry
        jsr clip_top
        bcc skip
        lda entry
        ldy #1+SprEntry::colour
        clc
        bcc visible
.endproc

; For an x outside 0 to 255. In: A and extra = its high and low bytes.
; Out: carry set if the entry is off the screen; A = STYLE_LOW_X, which is to be taken from its style.
.proc clip_x
        cmp #$FF
        beq negative
        cmp #>END_X+1
        bcs done
        lda extra
        cmp #<END_X
done:   lda #STYLE_LOW_X
        rts
negative:                               ; only a wide entry reaches the window from here
        ldy #1+SprEntry::modes
        lda (view),y
        and #MODE_WIDE
        beq off
        lda extra
        cmp #<(SPR_LEFT - 2 * WIDTH + 1)
        bcc off
        clc
        adc spr_x_wrap
        sta extra
        clc
        bcc done
off:    sec
        rts
.endproc

; Tests an entry that starts above FIRST_Y. From there it reaches the window only if it is tall, and then
; needs its channel earlier than the frame's first updates are sure to be over.
; In: work = its y. Out: carry set if the entry shows, and there is time for it.
.proc clip_top
        ldy #1+SprEntry::modes
        lda (view),y
        cmp #MODE_TALL
        bcc done
        lda work
        sbc #FIRST_Y-ROWS
        bcc done
        ldy spr_ready+CHANNELS-1
        cpy #FRESH
        bne late
        .repeat ::LINES_TO_UPDATE + 1
        sbc channel
        bcc late
        sbc count
        bcc late
        .endrepeat
done:   rts
late:   inc spr_dropped
        clc
        rts
.endproc

; Finds the x of the object's first entry, for the next update. Out: X = that update, Y = the object, and
; A = what to take from its style; or carry set if the entry is beside the window or starts above FIRST_Y.
.proc place_first
        lda #FIRST_KEY-1
        cmp deadline
        bcs done
        ldy object
        ldx update
        lda spr_x_low,y
        adc spr_left_low,y
        sta spr_plan_x,x
        lda spr_x_high,y
        adc spr_left_high,y
        clc
        beq done
        cmp #>END_X+1
        bcs done
        lda spr_plan_x,x
        cmp #<END_X
        lda #STYLE_LOW_X
done:   rts
.endproc

; Gives a stack of entries, such as a figure with an overlay, the channels whose turns come next.
; In: view, left_to_do, body_colour. Out: carry set, and nothing done, if that needs more thought.
.proc take_stack
style = clock
        lda left_to_do
        clc
        adc channel
        cmp #CHANNELS+1                 ; its turns must not go round
        bcs done
        sta count                       ; the channel after its last
        lda update
        sec
        sbc channel
        cmp spr_last_round
        bcs done
        ldx channel
        lda deadline
check:  cmp spr_ready,x
        bcc refuse
        inx
        cpx count
        bne check
        jsr place_first
        bcc placed
refuse: sec
done:   rts

placed: ora spr_priorities,y
        sta style
        lda spr_tints,y
        sta entry
        lda spr_plan_x,x
        sta entry_x
        ldy #1+SprEntry::block
next:   lda entry_x
        sta spr_plan_x,x
        lda (view),y
        adc spr_first_block             ; carry is clear
        sta spr_plan_block,x
        iny
        lda (view),y
        cmp body_colour
        bne :+
        lda entry
:       ora style
        sta work
        iny
        sty extra
        lda (view),y
        tay
        lda spr_mode_styles,y
        eor work
        sta spr_plan_style,x
        inx
        lda extra
        clc
        adc #.sizeof(SprEntry) - (SprEntry::modes - SprEntry::block)
        tay
        dec left_to_do
        bne next

        ldy update
        stx update
        jsr find_queue_end
        ldx channel
:       lda first_line
        sta spr_plan_y,y
        jsr book
        iny
        cpy update
        bne :-
        stx channel
        clc
        rts
.endproc

; Gives an object of one entry a channel by a detour, or leaves it out. In: A = rows, entry_style.
; Out: carry set, and nothing done, if it is at an edge.
.proc take_lone
        sta rows
        jsr place_first
        bcs done
        eor entry_style
        sta spr_plan_style,x
        lda spr_blocks,y
        sta spr_plan_block,x
        ldy #1
        sty count
        jsr choose_detour
        bcs drop
        jsr find_queue_end
        ldx channel
        bpl :++
:       jsr pass
:       cpx chosen
        bne :--
        stx channel
        ldy update
        inc update
        lda first_line
        sta spr_plan_y,y
        jsr add_detour
        lda first_line
        jsr book_rows
        stx channel
        jsr delay_queue
        clc
done:   rts
drop:   inc spr_dropped
        clc
        rts
.endproc

; Gives the entries the channels whose turns come next. Out: carry set if that needs a detour or more time.
.proc take_turns
        lda any_tall
        bne refuse
        ldx channel
        lda count
        sta left_to_do
check:  lda deadline
        cmp spr_ready,x
        bcc busy
free:   lda after,x
        tax
        dec left_to_do
        bne check

        cpx channel                     ; if the turns went round, X of them came after that
        bcc :+
        beq :+
        ldx #0
:       jsr copy_entries
        ldx channel
next:   lda spr_plan_y,y
        jsr book
        iny
        cpy update
        bne next
        stx channel
        clc
        rts
busy:   lda spr_ready,x
        cmp #HELD
        bne refuse
        stx entry
        jsr release
        ldx entry
        bcc free
refuse: sec
        rts
.endproc

; Puts held channel X back in the queue. Out: carry set if it is tall, or would not be ready by the deadline.
.proc release
        lda held_rows,x
        cmp #1
        bcs done
        lda #0
        sta clock
        sta extra
        jsr time_held
        bcs done
        lda work
        sta spr_ready,x
        jsr count_update
        lda after,x
        tax
        cpx channel
        beq :+
        jsr delay_queue
:       clc
done:   rts
.endproc

; When would an update of channel X be over? In: clock; extra, the lines of its detour.
; Out: that time in work; or carry set if it is past the deadline. Keeps X.
time_held:
        lda held_line,x                 ; most that are busy show it here
        sec
        sbc #KEY_BIAS-LINES_TO_WAKE+1
        cmp deadline
        bcs too_late
        lda spr_held_queue,x
        clc
        adc spr_queue_lines
        adc spr_update_lines
        bcs too_late
        jsr queue_up
        bcs too_late
        lda held_line,x
        sbc #KEY_BIAS-LINES_TO_WAKE+LINES_TO_UPDATE     ; with the borrow, and then the carry
        adc spr_update_lines
        cmp work
        bcs :+
        lda work
        bcc :+
time_queued:
        lda spr_ready,x
        jsr queue_up
        bcs too_late
:       cmp spr_splits_over
        bcs :+
        jsr avoid_splits
:       sta work
        clc
        sbc deadline
too_late:
        rts

.proc queue_up
        cmp clock
        bcs :+
        lda clock
:       clc
        adc extra
        sta work
        rts
.endproc

; In: A = when an update is over. Sets the clock for the next.
.proc count_update
        clc
        adc spr_queue_lines
        adc spr_update_lines
        sta clock
        rts
.endproc

; Finds a channel for each entry, with detours. Out: chosen and clock; or carry set if there is no time.
choose: ldy any_tall

; The same. In: Y is not 0 if the first update is a detour.
.proc choose_detour
        lda #0
        sta clock
        sta entry
        ldx channel
try:    tya
        beq :+
        lda #LINES_TO_DETOUR
:       sta extra
        lda spr_ready,x
        cmp #FRESH
        beq take
        cmp #HELD
        beq held
        jsr time_queued
        bcs done                        ; behind one that is late in the queue, all are
timed:  lda work
        jsr count_update
take:   txa
        ldy entry
        sta chosen,y
        iny
        sty entry
        cpy count
        clc
        beq done
        ldy any_tall
next:   lda after,x
        tax
        cpx channel
        bne try
done:   rts

held:   lda held_rows,x
        beq :+
        lda #LINES_TO_DETOUR
        sta extra
:       jsr time_held
        bcc timed
busy:   lda spr_held_queue,x
        cmp #NEVER
        bcs done
        adc spr_queue_lines
        adc spr_update_lines
        cmp clock
        bcc :+
        sta clock
:       ldy #1
        bne next
.endproc

; Puts off an update that would meet a split. In and out: A = the time by which it is over. Keeps X.
.proc avoid_splits
        ldy #0
        beq test
split:  cmp spr_split_pause,y
        bcc done
        beq done
        cmp spr_split_over,y
        bcs :+
        lda spr_split_over,y
:       iny
test:   cpy spr_split_count
        bne split
done:   rts
.endproc

; Writes the entries' updates from entry X on, and round again. The lower channel is in front, so if the
; turns go round past the last channel, the first entries must go to the channels after that.
; Out: Y = the first update.
.proc copy_entries
        lda count
        sta left_to_do
        ldy update
next:   cpx count
        bcc :+
        ldx #0
:       lda entry_x,x
        sta spr_plan_x,y
        lda entry_y,x
        sta spr_plan_y,y
        lda entry_block,x
        sta spr_plan_block,y
        lda entry_style,x
        sta spr_plan_style,y
        inx
        iny
        dec left_to_do
        bne next
        tya
        ldy update
        sta update
.endproc                                ; goes on

; Out: queue_end and first_line, for book. Keeps Y.
.proc find_queue_end
        lda deadline
        clc
        adc #KEY_BIAS
        sta first_line
        ldx channel
        lda before,x
        tax
        lda spr_ready,x
        cmp #HELD
        bne :+
        lda spr_held_queue,x
:       sta queue_end
        rts
.endproc

; Notes that channel X has an entry whose y is A. In: rows. Out: X = the next channel. Keeps Y.
book_rows:
        pha
        lda rows
        bne hold
        pla

; The same for one that is not tall.
book:   cmp first_line
        bne lower
        cmp queue_end                   ; as the quick code does
        bcs :+
        lda queue_end
        adc spr_queue_lines
        cmp #NEVER
        bcc :+
        lda #NEVER
:       adc spr_update_lines
        sta queue_end
booked: sta spr_ready,x
        lda after,x
        tax
        rts
lower:  pha
        lda #0
hold:   sta held_rows,x
        pla
        clc
        adc held_rows,x
        bcs :+
        adc #1+ROWS
        bcc :++
:       lda #PLAN_END
:       sta held_line,x
pass:   lda queue_end
        sta spr_held_queue,x
        lda #HELD
        bne booked

; Gives the entries the channels that choose found.
.proc take_chosen
place = left_to_do                      ; in chosen
is_detour = extra
        ldy count
        ldx #0
:       lda chosen-1,y
        cmp channel
        bcs :+
        inx
        dey
        bne :-
        ldx #0
:       stx entry
        jsr copy_entries                ; leaves place at 0
        ldx channel

next:   lda #0
        sta is_detour
seek:   txa
        stx channel
        ldx place
        cmp chosen,x
        beq found
        tax
        jsr pass
        inc is_detour
        bne seek
found:  ldx entry
        lda entry_rows,x
        sta rows
        inx
        cpx count
        bcc :+
        ldx #0
:       stx entry
        ldx channel
        lda spr_plan_y,y
        pha
        lda spr_ready,x
        cmp #HELD
        lda #0
        bcc :+
        lda held_rows,x
:       ora rows
        ora is_detour
        beq :+
        jsr add_detour
:       pla
        jsr book_rows
        inc place
        iny
        cpy update
        bne next
        stx channel
        rts
.endproc

; Makes update Y a detour to channel X, unless it is that channel's first. In: rows. Keeps X and Y.
.proc add_detour
        lda rows
        cmp #1
        lda spr_plan_tall
        ora bits,x
        bcs :+
        eor bits,x
:       sta spr_plan_tall
        sta spr_detour_tall,y
        lda spr_ready,x
        cmp #FRESH
        beq first
        cmp #HELD
        lda #0
        bcc :+
        lda held_line,x
:       sta spr_detour_line,y
        txa
        sta spr_detour_channel,y
        lda spr_plan_y,y
        sta spr_detour_y,y
        lda #0
        sta spr_plan_y,y
        rts
first:  ldx spr_last_round
        lda spr_plan_tall
        sta spr_detour_tall+CHANNELS-1,x        ; the plan's FIRST_TALL
        ldx channel
        rts
.endproc

; Passes the clock on along the queue from channel X, as far as it delays an update. It stops at a held
; channel: the delay goes on from there when that is taken or passed over.
.proc delay_queue
next:   lda spr_ready,x
        cmp #HELD
        beq held
        cmp clock
        bcs done
        lda clock
        cmp spr_splits_over
        bcs :+
        jsr avoid_splits
:       cmp #NEVER
        bcc :+
        lda #NEVER-1
        clc
:       sta spr_ready,x
        adc spr_queue_lines
        adc spr_update_lines
        sta clock
        lda after,x
        tax
        cpx channel
        bne next
done:   rts
held:   lda clock
        sbc spr_queue_lines
        bcc done
        sbc spr_update_lines
        bcc done
        cmp spr_held_queue,x
        bcc done
        sta spr_held_queue,x
        rts
.endproc

        .rodata
bits:           .byte 1, 2, 4, 8, 16, 32, 64, 128
mode_rows:      .res MODE_TALL, 0               ; for each value of an entry's modes
                .res MODE_TALL, ROWS
before:         .byte 7, 0                      ; and on into the next
after:          .byte 1, 2, 3, 4, 5, 6, 7, 0
