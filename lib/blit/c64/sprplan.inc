; What the multiplexer's sources share. A game needs only sprc64.inc.
        .include "sprc64.inc"

VIC_X           = $D000
VIC_Y           = $D001
VIC_NINTH       = $D010
VIC_CONTROL     = $D011
VIC_RASTER      = $D012
VIC_ENABLE      = $D015
VIC_TALL        = $D017
VIC_LATCH       = $D019
VIC_MASK        = $D01A
VIC_MULTICOLOUR = $D01C
VIC_WIDE        = $D01D
VIC_COLOUR      = $D027
CIA1_MASK       = $DC0D
CPU_PORT        = $01
NMI_VECTOR      = $FFFA
IRQ_VECTOR      = $FFFE

CHANNELS        = 8
ROWS            = 21
FIRST_Y         = SPR_TOP - ROWS + 1    ; the highest place at which an unexpanded entry shows
END_Y           = SPR_TOP + 200
HIDDEN          = $FF                   ; a key that sorts last

; A view is a count and then these, front first: see sprc-formats(5).
.struct SprEntry
        left    .word
        top     .word
        block   .byte
        colour  .byte
        modes   .byte
        spare   .byte
.endstruct
MODE_WIDE       = 2                     ; 1 is multicolour
MODE_TALL       = 4

; The objects. A key is the first line on which the VIC needs any of the object.
        .global spr_view_low, spr_view_high, spr_rise_low, spr_rise_high, spr_keys
        .global spr_lone_left_low, spr_lone_left_high, spr_lone_block, spr_lone_colour, spr_lone_modes
        .globalzp spr_order
        .global spr_reset_objects, spr_find_keys

; A plan is a list of updates, each of which gives one channel its next entry. The arrays hold two
; plans: the interrupt follows one while spr_commit writes the other.
PLAN_SIZE       = SPR_ENTRIES + 1
PLAN_END        = $80                   ; in place of a channel
NEW_MODES       = $80                   ; in a colour: the update has the three mode registers too
        .global spr_plan_after          ; the update waits until this line is over
        .global spr_plan_channel, spr_plan_block, spr_plan_colour, spr_plan_x, spr_plan_y
        .global spr_plan_ninth, spr_plan_multicolour, spr_plan_wide, spr_plan_tall
        .global spr_plan_shown, spr_plan_next   ; where a plan starts: 0 or PLAN_SIZE

        .global spr_first_block, spr_x_wrap

        .assert SPR_OBJECTS >= 2 && SPR_OBJECTS <= 127, error, "SPR_OBJECTS is 2 to 127"
        .assert SPR_ENTRIES >= 8 && SPR_ENTRIES <= 120, error, "SPR_ENTRIES is 8 to 120"
