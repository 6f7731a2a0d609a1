; Shares the eight channels among the objects, from the top of the screen down.
;
; The plan keeps a clock: the line by which the interrupt is sure to have made every update so
; far. An object is taken only if enough channels come free, and the clock allows their updates,
; before its first line. So an update is never late, and a figure is never shown in part.
        .include "sprplan.inc"

; Raster lines, with eight sprites and the bad lines leaving the CPU 38 cycles of each.
LINES_TO_ENTER  = 3                     ; the interrupt's way out and in again, and a bad line
LINES_TO_UPDATE = 2                     ; one more with NEW_MODES

END_X           = SPR_LEFT + 320
WIDTH           = 24

        spr_zero_page plan
view:           .res 2                  ; one byte short of the entry
object:         .res 1
rank:           .res 1                  ; in spr_order
update:         .res 1                  ; the next to be written
plan_limit:     .res 1
clock:          .res 1
cursor:         .res 1                  ; the channel taken last
chosen:         .res 1                  ; a bit for each channel that the object has yet to use
channel:        .res 1
modes:          .res 1
x_high:         .res 1
registers:                              ; as the updates so far leave them
ninth:          .res 1
multicolour:    .res 1
wide:           .res 1
tall:           .res 1
        spr_end_zero_page plan

deadline = spr_scratch                  ; the clock may read this when the object's updates begin
wanted = spr_scratch+1

        .bss
spr_dropped:    .res 1
ready:          .res CHANNELS           ; the line by which an update of the channel can begin
channel_modes:  .res CHANNELS

        .code
; Plans a frame from the objects as they are now. It shows from the next frame on, until another
; does. If the last plan is still waiting for its first frame, this waits too.
.proc spr_commit
        jsr spr_find_keys
        jsr spr_sort
:       lda spr_plan_shown
        cmp spr_plan_next
        bne :-
        eor #PLAN_SIZE
        pha
        sta update
        clc
        adc #SPR_ENTRIES
        sta plan_limit

        ldx #CHANNELS-1
        stx cursor
:       lda #LINES_TO_ENTER+1
        sta ready,x
        sta clock
        lda #0
        sta channel_modes,x
        dex
        bpl :-
        sta spr_dropped
        sta rank
        sta chosen
        .repeat 4, i
        sta registers+i
        .endrepeat
        jsr plan_objects

        ldx update
        lda #PLAN_END
        sta spr_plan_channel,x
        lda #END_Y
        sta spr_plan_after,x
        pla
        sta spr_plan_next               ; one store publishes the plan
finished:
        rts
.endproc

long_way:
        jmp plan_figure

; The fast path, for an object of one entry that needs no special case. It tries the channel after
; the one that was taken last, which has usually been free for longest.
plan_objects:
        ldx rank
        inc rank
        ldy spr_order,x
        sty object
        lda spr_keys,y
        cmp #HIDDEN
        beq spr_commit::finished
        ldx spr_lone_modes,y
        bmi long_way
        cmp #FIRST_Y+1
        bcc long_way
        stx modes
        sta spr_top
        ldx update
        cpx plan_limit
        bcs long_way
        lda spr_x_low,y
        adc spr_lone_left_low,y
        sta spr_plan_x,x
        lda spr_x_high,y
        adc spr_lone_left_high,y
        sta x_high
        beq :+
        cmp #>END_X
        bne long_way
        lda spr_plan_x,x
        cmp #<END_X
        bcs long_way
:       lda spr_lone_block,y
        sta spr_plan_block,x
        lda spr_lone_colour,y
        sta spr_plan_colour,x
        ldy cursor
        lda following,y
        tay
        lda spr_top
        sec
        sbc #LINES_TO_UPDATE+1
        cmp clock
        bcc long_way
        cmp ready,y
        bcc long_way
        sty cursor

; Completes an update. In: X = the update, Y = the channel, spr_top, x_high and modes.
add_update:
        inc update
        tya
        sta spr_plan_channel,x
        lda ninth
        ora bits,y
        lsr x_high
        bcs :+
        eor bits,y
:       sta ninth
        sta spr_plan_ninth,x

        lda ready,y
        sec
        sbc #LINES_TO_ENTER+1
        sta spr_plan_after,x
        lda ready,y
        cmp clock
        bcs :+
        lda clock
        sec
:       adc #LINES_TO_UPDATE-1
        sta clock

        lda modes
        cmp channel_modes,y
        beq :+
        jsr change_modes
:       lda spr_top
        sta spr_plan_y,x
        ldx modes
        clc
        adc lines_held,x
        bcc :+
        lda #$FF
:       sta ready,y
        lda chosen
        bne next_entry
        jmp plan_objects

drop:   inc spr_dropped
        lda #0
        sta chosen
        jmp plan_objects

plan_figure:
        ldx object
        lda spr_view_low,x
        sta view
        lda spr_view_high,x
        sta view+1
        ldy #0
        lda (view),y
        sta wanted
        tay
        clc
        adc update
        cmp plan_limit
        beq :+
        bcs drop
:       lda spr_keys,x
        sec
        sbc lines_for,y
        cmp clock
        bcc drop
        sta deadline

        ldx cursor
search: lda following,x
        tax
        lda deadline
        cmp ready,x
        bcc busy
        lda chosen
        ora bits,x
        sta chosen
        dec wanted
        beq found
busy:   cpx cursor
        bne search
        beq drop
found:  stx cursor
        ldy #$FF
        bne next_channel

next_entry:
        clc
        lda view
        adc #.sizeof(SprEntry)
        sta view
        bcc :+
        inc view+1
:       ldy channel

; Entries come front first, and the lower channel is in front.
next_channel:
        iny
        lsr chosen
        bcc next_channel
        sty channel
        ldx object
        ldy #1+SprEntry::modes
        lda (view),y
        sta modes
        ldy #1+SprEntry::left
        clc
        lda (view),y
        adc spr_x_low,x
        sta spr_left
        iny
        lda (view),y
        adc spr_x_high,x
        sta x_high
        beq across
        jsr clip_x
        bcs skip
across: iny
        clc
        lda (view),y
        adc spr_y_low,x
        sta spr_top
        iny
        lda (view),y
        adc spr_y_high,x
        bne skip
        lda spr_top
        cmp #END_Y
        bcs skip
        cmp #FIRST_Y
        bcs visible
        jsr clip_top
        bcs visible
skip:   lda chosen
        bne next_entry
        jmp plan_objects

visible:
        ldx update
        iny
        lda (view),y
        clc
        adc spr_first_block
        sta spr_plan_block,x
        iny
        lda (view),y
        sta spr_plan_colour,x
        lda spr_left
        sta spr_plan_x,x
        ldy channel
        jmp add_update

; For an x outside 0 to 255. In: A = x_high. Out: carry set if the entry is off the screen.
.proc clip_x
        cmp #$FF
        beq negative
        cmp #>END_X+1
        bcs done
        lda spr_left
        cmp #<END_X
done:   rts
negative:                               ; only a wide entry reaches the window from here
        lda modes
        and #MODE_WIDE
        beq off
        lda spr_left
        cmp #<(SPR_LEFT - 2 * WIDTH + 1)
        bcc off
        clc
        adc spr_x_wrap
        sta spr_left
        clc
        rts
off:    sec
        rts
.endproc

; Tests an entry that starts above FIRST_Y. From there it reaches the window only if it is expanded
; in y, and then needs its channel earlier than the object's key says.
; In: A = spr_top. Out: carry set if the entry shows, and there is time for it.
.proc clip_top
        ldx modes
        cpx #MODE_TALL
        bcc done
        cmp #FIRST_Y-ROWS
        bcc done
        sbc #LINES_TO_UPDATE+1
        cmp clock
        bcc late
        ldx channel
        cmp ready,x
        bcc late
done:   rts
late:   inc spr_dropped
        rts
.endproc

; In: A = modes, X = the update, Y = the channel. Keeps X and Y.
.proc change_modes
changed = spr_scratch
        eor channel_modes,y
        sta changed
        lda modes
        sta channel_modes,y
.macro follow register, planned
        lda register
        lsr changed
        bcc :+
        eor bits,y
        sta register
:       sta planned,x
.endmacro
        follow multicolour, spr_plan_multicolour
        follow wide, spr_plan_wide
        follow tall, spr_plan_tall
        lda spr_plan_colour,x
        ora #NEW_MODES
        sta spr_plan_colour,x
        inc clock
        rts
.endproc

        .rodata
bits:           .byte 1, 2, 4, 8, 16, 32, 64, 128
following:      .byte 1, 2, 3, 4, 5, 6, 7, 0
lines_for:      .repeat CHANNELS + 1, entries
                .byte entries * (LINES_TO_UPDATE + 1)
                .endrepeat
; For each value of modes. An entry's first row is on the line after its y.
lines_held:     .res MODE_TALL, 1 + ROWS + LINES_TO_ENTER
                .res MODE_TALL, 1 + 2 * ROWS + LINES_TO_ENTER
