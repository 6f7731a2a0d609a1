; The objects, and their order down the screen.
        .include "sprplan.inc"

        .ifdef SPR_STOCK
        .assert SPR_OBJECTS < .sizeof(SprStock::order), error, "cc65's stock zero page holds at most 54 SPR_OBJECTS"
        .endif

spr_built_objects = SPR_OBJECTS
spr_built_entries = SPR_ENTRIES
spr_built_pointers = SPR_POINTERS

        spr_zero_page order
spr_order:      .res SPR_OBJECTS + 1    ; the last is a hidden object, which stops every insertion
        spr_end_zero_page order

        .bss
spr_keys:       .res SPR_OBJECTS + 1
spr_x_low:      .res SPR_OBJECTS
spr_x_high:     .res SPR_OBJECTS
spr_y_low:      .res SPR_OBJECTS
spr_y_high:     .res SPR_OBJECTS
spr_view_low:   .res SPR_OBJECTS
spr_view_high:  .res SPR_OBJECTS        ; 0 if hidden
spr_rise_low:   .res SPR_OBJECTS        ; the least top of the view's entries
spr_rise_high:  .res SPR_OBJECTS

; Most views have one entry, which is quicker to read from here.
spr_lone_left_low:      .res SPR_OBJECTS
spr_lone_left_high:     .res SPR_OBJECTS
spr_lone_block:         .res SPR_OBJECTS
spr_lone_colour:        .res SPR_OBJECTS
spr_lone_modes:         .res SPR_OBJECTS ; negative if the view has more

        .code
.proc spr_reset_objects
        ldx #SPR_OBJECTS
        stx spr_order+SPR_OBJECTS
        lda #HIDDEN
        sta spr_keys+SPR_OBJECTS
:       dex
        jsr spr_hide
        txa
        sta spr_order,x
        bne :-
        rts
.endproc

; In: X = the object, which is kept.
.proc spr_hide
        lda #0
        sta spr_view_high,x
        rts
.endproc

; Gives an object its frame. In: X = the object, which is kept; spr_bank, spr_frame, spr_flip.
; Out: carry set, and the object hidden, if the flip is not stored or has over eight entries.
.proc spr_show
view = spr_phases
entries_left = spr_rows
        stx entries_left
        jsr spr_find_view
        ldx entries_left
        bcs spr_hide
        ldy #0
        lda (spr_scratch),y
        sta view
        sta spr_view_low,x
        iny
        lda (spr_scratch),y
        sta view+1
        sta spr_view_high,x
        dey
        lda (view),y
        cmp #CHANNELS+1
        bcs spr_hide
        sta entries_left
        tay
        beq spr_hide
        lda #$FF
        dey
        bne several
.macro keep field, array
        ldy #1+field
        lda (view),y
        sta array,x
.endmacro
        keep SprEntry::left, spr_lone_left_low
        keep SprEntry::left+1, spr_lone_left_high
        keep SprEntry::colour, spr_lone_colour
        ldy #1+SprEntry::block
        lda (view),y
        adc spr_first_block             ; carry is clear
        sta spr_lone_block,x
        ldy #1+SprEntry::modes
        lda (view),y
several:
        sta spr_lone_modes,x

        ldy #1+SprEntry::top
higher: lda (view),y
        sta spr_rise_low,x
        iny
        lda (view),y
        sta spr_rise_high,x
next:   clc
        dec entries_left
        beq done
        tya
        adc #.sizeof(SprEntry)-1
        tay
        lda (view),y
        cmp spr_rise_low,x
        iny
        lda (view),y
        sbc spr_rise_high,x
        bpl next
        dey
        bne higher
done:   rts
.endproc

.proc spr_find_keys
        ldx #SPR_OBJECTS-1
object: lda spr_view_high,x
        beq hidden
        clc
        lda spr_y_low,x
        adc spr_rise_low,x
        tay
        lda spr_y_high,x
        adc spr_rise_high,x
        bne far
        tya
        cmp #END_Y
        bcs hidden
        cmp #FIRST_Y
        bcc above
store:  sta spr_keys,x
        dex
        bpl object
        rts
far:    bpl hidden
above:  lda #FIRST_Y                    ; its lower entries may still show
        bne store
hidden: lda #HIDDEN
        bne store
.endproc

; Sorts spr_order by spr_keys. The last frame's order is nearly right, so this is an insertion
; sort: 19 cycles for an object that is in its place, and 17 for each place that one moves.
.proc spr_sort
place = spr_scratch
moving = spr_scratch+1
        ldx #SPR_OBJECTS-1
        ldy spr_order,x
settled:
        lda spr_keys,y
        dex
        bmi done
check:  ldy spr_order,x
        cmp spr_keys,y
        bcc insert
        lda spr_keys,y
        dex
        bpl check
done:   rts

insert: stx place
        sty moving
        lda spr_keys,y
        sbc #0                          ; less one, so that equal keys keep their order
        ldy spr_order+1,x
shift:  sty spr_order,x
        inx
        ldy spr_order+1,x
        cmp spr_keys,y
        bcs shift
        ldy moving
        sty spr_order,x
        ldx place
        ldy spr_order,x
        bcc settled
.endproc
