; The objects, and how each looks. Whatever need not wait for a place is worked out here, once.
        .include "sprplan.inc"

NO_LIFT         = $FF                   ; sends spr_sort the long way
view            = spr_phases
object          = spr_rows
entries         = spr_rows
all_modes       = spr_format

        .bss
; The anchor passes through the quick paths as far as their first test, so it has some of these.
spr_x_low:      .res SPR_OBJECTS
spr_x_high:     .res SPR_OBJECTS
spr_y_low:      .res SPR_OBJECTS
spr_y_high:     .res SPR_OBJECTS + 1
spr_lifts:      .res SPR_OBJECTS        ; y less the key, where that fits in a byte
spr_styles:     .res SPR_OBJECTS + 1    ; 0 unless the view is one entry that is not tall
spr_tall_styles: .res SPR_OBJECTS       ; where that is 0: the style if it is one tall entry, or 0
spr_left_low:   .res SPR_OBJECTS        ; these three are that entry's
spr_left_high:  .res SPR_OBJECTS
spr_blocks:     .res SPR_OBJECTS
spr_view_low:   .res SPR_OBJECTS
spr_view_high:  .res SPR_OBJECTS        ; 0 if hidden
spr_rise_low:   .res SPR_OBJECTS        ; the least top of the view's entries
spr_rise_high:  .res SPR_OBJECTS
spr_tints:      .res SPR_OBJECTS        ; negative for the art's own colour
spr_priorities: .res SPR_OBJECTS        ; 0 or STYLE_BEHIND
slow_modes:     .res SPR_OBJECTS        ; MODE_WIDE and STYLE_BEHIND, which take the interrupt longer
wide_objects:   .res 1                  ; how many have each
behind_objects: .res 1

        .code
.proc spr_reset_objects
        ldx #ANCHOR
        stx spr_y_high+ANCHOR           ; any value but 0
        lda #0
        sta spr_styles+ANCHOR
        sta spr_keys+ANCHOR
        sta wide_objects
        sta behind_objects
        sta spr_below+ANCHOR
        stx spr_above
link:   txa
        dex
        sta spr_below,x
        txa
        sta spr_above+1,x
        lda #SPR_ART_COLOUR
        sta spr_tints,x
        lda #0
        sta spr_priorities,x
        sta slow_modes,x
        jsr spr_hide
        txa
        bne link
        jmp set_pace
.endproc

; In: X = the object, which is kept; A = a colour from 0 to 15, or SPR_ART_COLOUR.
.proc spr_set_colour
        and #$8F
        sta spr_tints,x
        jmp look_again
.endproc

; In: X = the object, which is kept; A = 0 for in front of the background, or else behind it.
.proc spr_set_behind
        cmp #1
        lda #0
        ror a
        .assert STYLE_BEHIND = $80, error
        sta spr_priorities,x
.endproc                                ; goes on

.proc look_again
        lda spr_view_low,x
        sta view
        lda spr_view_high,x
        sta view+1
        beq :+
        jmp find_style
:       rts
.endproc

missing:
        ldx object
        jsr spr_hide
        sec
        rts

; In: X = the object, which is kept. Out: carry clear.
spr_hide:
        lda #NO_LIFT
        sta spr_lifts,x
        lda #0
        sta spr_view_high,x
        sta spr_styles,x
        sta spr_tall_styles,x
        cmp slow_modes,x
        bne count_slow
        clc
        rts

; In: A = the object's new slow_modes. Out: carry clear.
count_slow:
        ldy slow_modes,x
        sta slow_modes,x
.macro count_modes step
        bpl :+
        step behind_objects
:       and #MODE_WIDE
        beq :+
        step wide_objects
:
.endmacro
        ora #0
        count_modes inc
        tya
        count_modes dec

set_pace:
        ldy #LINES_TO_UPDATE
        lda behind_objects
        beq :+
        iny
:       sty spr_update_lines
        ora wide_objects
        beq :+
        ldy #LINES_TO_UPDATE+1
:       sty spr_step_lines
        clc
        rts

; In: X = the object, and its view.
find_style:
        ldy #0
        lda (view),y
        sta entries
        ldy #1+SprEntry::summary
        lda (view),y
        and #ENTRY_MODES
        sta all_modes

; The same, once entries and all_modes are set.
.proc keep_style
        lda entries
        lsr a                           ; 0 for one entry
        bne figure
        lda spr_tints,x
        bpl :+
        ldy #1+SprEntry::colour
        lda (view),y
:       ldy all_modes
        ora spr_mode_styles,y
        ora spr_priorities,x
        cpy #MODE_TALL
        bcs tall
store:  sta spr_styles,x
        lda all_modes
        and #MODE_WIDE
        ora spr_priorities,x
        cmp slow_modes,x
        bne count_slow
        clc
        rts
figure: lda #0
tall:   sta spr_tall_styles,x
        lda #0
        beq store
.endproc

not_stored:
        jmp missing

; Gives an object its frame. In: X = the object, which is kept; spr_bank, spr_frame, spr_flip.
; Out: carry set, and the object hidden, if the flip is not stored or has over eight entries.
.proc spr_show
        stx object
        spr_index_by_view views, not_stored
        ldx object
        ldy #1
        lda (spr_scratch),y
        beq not_stored
        sta view+1
        sta spr_view_high,x
        dey
        lda (spr_scratch),y
        sta view
        sta spr_view_low,x
        lda (view),y
        bne :+
        jmp spr_hide
:       cmp #CHANNELS+1
        bcs not_stored
        sta entries

        iny
        lda (view),y
        sta spr_left_low,x
        iny
        lda (view),y
        sta spr_left_high,x
        ldy #1+SprEntry::block
        lda (view),y
        adc spr_first_block             ; carry is clear
        sta spr_blocks,x

        ldy #1+SprEntry::summary
        lda (view),y
        tay
        and #ENTRY_MODES
        sta all_modes
        tya
        and #TOPMOST
        ora #1+SprEntry::top
        tay
        lda (view),y
        sta spr_rise_low,x
        iny
        lda (view),y
        sta spr_rise_high,x
        sec
        lda #KEY_BIAS
        sbc spr_rise_low,x
        tay
        lda #0
        sbc spr_rise_high,x
        beq :+
        ldy #NO_LIFT
:       tya
        sta spr_lifts,x
        jmp keep_style
.endproc

        .rodata
spr_mode_styles:                        ; for each value of an entry's modes
        .repeat 8, modes
        .byte STYLE_LOW_X + (modes & 1) * STYLE_MULTICOLOUR + (modes & MODE_WIDE) / MODE_WIDE * STYLE_WIDE
        .endrepeat
