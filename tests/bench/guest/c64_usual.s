; The usual multiplexer, under the names of ours: an order kept between frames, an insertion sort, and a
; copy to a double buffer. Its x has eight bits, which count pairs of pixels. It has no origins, modes,
; figures or clipping, and never finds out that a sprite will be late.
        .include "sprc64.inc"

VIC_X           = $D000
VIC_Y           = $D001
VIC_NINTH       = $D010
VIC_CONTROL     = $D011
VIC_RASTER      = $D012
VIC_ENABLE      = $D015
VIC_LATCH       = $D019
VIC_MASK        = $D01A
VIC_COLOUR      = $D027
LAST            = $FF                   ; a y that ends a buffer
BUFFER_SIZE     = 40                    ; a multiple of 8, so that both start on channel 0
LINES_AHEAD     = 12                    ; an interrupt comes this long before its first sprite
FRAME_END       = 251

        .export spr_built_objects: abs = SPR_OBJECTS, spr_built_entries: abs = SPR_ENTRIES
        .export spr_built_pointers: abs = SPR_POINTERS, spr_plan_shown, spr_plan_next

        .zeropage
order:          .res SPR_OBJECTS + 1
place:          .res 1
next:           .res 1
saved:          .res 3

        .bss
spr_y_low:      .res SPR_OBJECTS + 1
spr_x_low:      .res SPR_OBJECTS
spr_x_high:     .res SPR_OBJECTS        ; these two are not read
spr_y_high:     .res SPR_OBJECTS
blocks:         .res SPR_OBJECTS
colours:        .res SPR_OBJECTS
sorted_x:       .res 2 * BUFFER_SIZE
sorted_y:       .res 2 * BUFFER_SIZE
sorted_block:   .res 2 * BUFFER_SIZE
sorted_colour:  .res 2 * BUFFER_SIZE
spr_plan_shown: .res 1
spr_plan_next:  .res 1
spr_split_routine: .res 2
spr_frames:     .res 1
spr_dropped:    .res 1

        .code
spr_start:
        ldx #SPR_OBJECTS
:       txa
        sta order,x
        dex
        bpl :-
        stx spr_y_low+SPR_OBJECTS
        stx sorted_y
        stx sorted_y+SPR_OBJECTS
        stx sorted_y+BUFFER_SIZE+SPR_OBJECTS
        stx VIC_ENABLE
        inx
        stx spr_plan_shown
        stx spr_plan_next
        stx spr_dropped
        stx next
        lda #$1B
        sta VIC_CONTROL
        lda #1
        sta VIC_RASTER
        sta VIC_MASK
spr_show:
spr_set_behind:
spr_add_split:
spr_clear_splits:
        rts

spr_commit:
        ldx #SPR_OBJECTS-1
        ldy order,x
settled:
        lda spr_y_low,y
        dex
        bmi sorted
check:  ldy order,x
        cmp spr_y_low,y
        bcc insert
        lda spr_y_low,y
        dex
        bpl check
        bmi sorted
insert: stx place
        sty spr_scratch
        lda spr_y_low,y
        ldy order+1,x
shift:  sty order,x
        inx
        ldy order+1,x
        cmp spr_y_low,y
        bcs shift
        ldy spr_scratch
        sty order,x
        ldx place
        ldy order,x
        bcc settled

.macro copy_to buffer
        .local copy
        ldx #SPR_OBJECTS-1
copy:   ldy order,x
        lda spr_y_low,y
        sta sorted_y+buffer,x
        lda spr_x_low,y
        sta sorted_x+buffer,x
        lda blocks,y
        sta sorted_block+buffer,x
        lda colours,y
        sta sorted_colour+buffer,x
        dex
        bpl copy
        lda #buffer
        sta spr_plan_next
        rts
.endmacro

sorted: lda spr_plan_shown
        cmp spr_plan_next
        bne sorted
        tax
        bne :+
        copy_to BUFFER_SIZE
:       copy_to 0

spr_irq:
        sta saved
        stx saved+1
        sty saved+2
        ldx next
        bpl update
        inc spr_frames
        ldx spr_plan_next
        stx spr_plan_shown
        lda #1
        bne sleep
update: txa
        and #7
        tay
        lda sorted_block,x
        sta SPR_POINTERS,y
        lda sorted_colour,x
        sta VIC_COLOUR,y
        tya
        asl a
        tay
        lda sorted_y,x
        sta VIC_Y,y
        lda sorted_x,x
        asl a
        sta VIC_X,y
        lda VIC_NINTH
        ora bits,y
        bcs :+
        eor bits,y
:       sta VIC_NINTH
        inx
        lda sorted_y,x
        cmp #LAST
        beq last
        sbc #LINES_AHEAD+2              ; one that is nearly due is not worth another interrupt
        cmp VIC_RASTER
        bcc update
        adc #2
        bne sleep
last:   tax
        lda #FRAME_END
sleep:  sta VIC_RASTER
        stx next
        lda #1
        sta VIC_LATCH
        lda saved
        ldx saved+1
        ldy saved+2
        rti

        .rodata
bits:   .word 1, 2, 4, 8, 16, 32, 64, 128
