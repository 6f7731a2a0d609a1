; The raster interrupt, which follows a plan down the screen. sprplan.s counts on its timing.
        .include "sprplan.inc"

RASTER_HIGH     = $80                   ; in VIC_CONTROL
RASTER_SOURCE   = 1
NTSC_LAST_LINE  = 262
PAL_X_COUNT     = 504
NTSC_X_COUNT    = 512
FRAME_START     = $FF                   ; in place of an update

        spr_zero_page irq
update:         .res 1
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
spr_plan_after:         .res 2 * PLAN_SIZE
spr_plan_channel:       .res 2 * PLAN_SIZE
spr_plan_block:         .res 2 * PLAN_SIZE
spr_plan_colour:        .res 2 * PLAN_SIZE
spr_plan_x:             .res 2 * PLAN_SIZE
spr_plan_y:             .res 2 * PLAN_SIZE
spr_plan_ninth:         .res 2 * PLAN_SIZE
spr_plan_multicolour:   .res 2 * PLAN_SIZE
spr_plan_wide:          .res 2 * PLAN_SIZE
spr_plan_tall:          .res 2 * PLAN_SIZE

        .code
; Hides every object, turns CIA 1's interrupts off and the raster's on. Call it with interrupts
; masked and $FFFE pointing at spr_irq. In: A = the VIC's number for the bank's first block.
.proc spr_start
        sta spr_first_block
        jsr spr_reset_objects
        lda #0
        sta spr_plan_shown
        sta spr_plan_next
        sta spr_frames
        sta VIC_ENABLE
        lda #PLAN_END
        sta spr_plan_channel
        lda #END_Y
        sta spr_plan_after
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
        lda #END_Y+1
        sta VIC_RASTER
        lda #0
        sta update
        lda #RASTER_SOURCE
        sta VIC_LATCH
        sta VIC_MASK
        rts
.endproc

.proc spr_irq
        sta saved_a
        stx saved_x
        sty saved_y
        ldx update
        cpx #FRAME_START
        beq start_frame

apply:  ldy spr_plan_channel,x
        bmi end_frame
        lda spr_plan_block,x
        sta SPR_POINTERS,y
        lda spr_plan_colour,x
        sta VIC_COLOUR,y
        bpl place
        lda spr_plan_multicolour,x
        sta VIC_MULTICOLOUR
        lda spr_plan_wide,x
        sta VIC_WIDE
        lda spr_plan_tall,x
        sta VIC_TALL
place:  tya
        asl a
        tay
        lda spr_plan_y,x
        sta VIC_Y,y
        lda spr_plan_x,x
        sta VIC_X,y
        lda spr_plan_ninth,x
        sta VIC_NINTH
        inx
due:    lda spr_plan_after,x
        cmp VIC_RASTER
        bcc apply

        tay
        iny
        sty VIC_RASTER
        ldy #RASTER_SOURCE
        sty VIC_LATCH
        cmp VIC_RASTER                  ; the line may have begun meanwhile
        bcc apply
leave:  stx update
        lda saved_a
        ldx saved_x
        ldy saved_y
        rti

start_frame:
        stx VIC_ENABLE
        ldx spr_plan_next
        stx spr_plan_shown
        jmp due

; The VIC compares only eight bits of y, so channels left on would start again below line 255.
end_frame:
        ldy #0
        sty VIC_ENABLE
        lda VIC_RASTER
:       cmp VIC_RASTER
        beq :-
        sty VIC_MULTICOLOUR
        sty VIC_WIDE
        iny
        sty VIC_RASTER                  ; the first updates come after line 0
        dey
        inc spr_frames
        sty VIC_TALL                    ; after cycle 15, in which this would lengthen a sprite
        ldx #FRAME_START
        .repeat ::CHANNELS, channel
        stx VIC_Y+2*channel             ; a line on which they are off
        .endrepeat
        lda #RASTER_SOURCE
        sta VIC_LATCH
        bne leave
.endproc
