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
VIC_BEHIND      = $D01B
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
END_X           = SPR_LEFT + 320

; A view is a count and then these, front first: see sprc-formats(5).
.struct SprEntry
        left    .word
        top     .word
        block   .byte
        colour  .byte
        modes   .byte
        summary .byte                   ; in the first: all the entries' modes, TOPMOST, IS_COLUMN and IS_STACK
.endstruct
MODE_WIDE       = 2                     ; 1 is multicolour
MODE_TALL       = 4
TOPMOST         = %111000               ; the offset of the highest entry
IS_COLUMN       = $40                   ; several entries with one left, tops within ROWS, and none tall
IS_STACK        = $80                   ; a column whose entries all have one top
ENTRY_MODES     = %111

; A style is a colour and these. The colour registers ignore them.
STYLE_MULTICOLOUR = $10
STYLE_LOW_X     = $20                   ; the ninth bit is clear
STYLE_WIDE      = $40
STYLE_BEHIND    = $80

; A key is the first line on which the VIC needs any of an object, less KEY_BIAS. The planner's times
; are in the same unit.
KEY_BIAS        = 25
FIRST_KEY       = FIRST_Y - KEY_BIAS
END_KEY         = END_Y - KEY_BIAS

; The objects form a ring, in the order of their keys, through one more that is never shown.
ANCHOR          = SPR_OBJECTS
        .globalzp spr_below
        .global spr_above, spr_keys, spr_lifts
        .global spr_view_low, spr_view_high, spr_rise_low, spr_rise_high
        .global spr_left_low, spr_left_high, spr_blocks, spr_styles, spr_tints, spr_priorities
        .global spr_tall_styles, spr_mode_styles, spr_reset_objects

; Raster lines, with eight sprites and the bad lines leaving the CPU 38 cycles of each.
LINES_TO_WAKE   = 6                     ; from when an update may begin to when it is sure to be over
LINES_TO_UPDATE = 2                     ; for each that queues behind it, if no object is wide or behind
LINES_TO_DETOUR = 3                     ; more for a detour
LINES_TO_SPLIT  = 7                     ; no update begins this close before a split
TURNAROUND      = 1 + ROWS + LINES_TO_WAKE      ; an entry's first row is on the line after its y

; The planner's state. spr_ready is the time by which each channel's next update would be over.
FRESH           = FIRST_KEY             ; in spr_ready: the channel has had no entry yet
NEVER           = $FF                   ; times stop growing here; a held channel has it in spr_ready too
        .globalzp spr_ready, spr_update_lines, spr_step_lines, spr_last_round, spr_stop_object
        .global spr_turn_low, spr_turn_high, spr_share, spr_trap, spr_first_trap, spr_held_until, spr_clear_holds

; A plan is a list of updates, each of which gives the next channel in turn its next entry. The arrays
; hold two plans: the interrupt follows one while spr_commit writes the other.
PLAN_SIZE       = SPR_ENTRIES + 1
        .global spr_plan_x, spr_plan_y, spr_plan_block, spr_plan_style
        .global spr_plan_shown, spr_plan_next   ; where a plan starts: 0 or PLAN_SIZE

; An update whose y is 0 is a detour: it may pass over channels and set VIC_TALL, and has these too.
        .global spr_detour_channel, spr_detour_y, spr_detour_tall
        .global spr_detour_line         ; on which it may begin; 0 if that is as usual
PLAN_END        = $FF                   ; a line that never comes
FIRST_TALL      = SPR_ENTRIES           ; the place in spr_detour_tall of the value that a frame starts with

; Each plan has its own list of splits, which ends with END_LINE. A split's pause is the first line on
; which no update may begin.
END_LINE        = END_Y + 1
        .global spr_plan_pause, spr_plan_split_low, spr_plan_split_high
        .global spr_split_count, spr_split_pause, spr_split_over, spr_splits_stale, spr_copy_splits
        .global spr_splits_over, spr_hook

        .global spr_first_block, spr_x_wrap

        .assert SPR_OBJECTS >= 2 && SPR_OBJECTS <= 127, error, "SPR_OBJECTS is 2 to 127"
        .assert SPR_ENTRIES >= 8 && SPR_ENTRIES <= 120, error, "SPR_ENTRIES is 8 to 120"
