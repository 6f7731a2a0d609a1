; Builds OAM in one page. While it is being built the NMI sends nothing, and the PPU keeps the last
; finished one. A single store ends that, so the NMI never meets a half-made page.
;
; A bank has a jump for each view. Most lead to a routine that tests the whole object against the
; edges, and then writes it with immediate values: see sprc-formats(5). Those past the bank's
; budget lead only to such a test, and the view is then copied. An object that fails either test is
; clipped entry by entry.
;
; Under SPR_NESLIB the page is neslib's own, and its NMI sends that.
        .include "sprnes.inc"

.ifndef SPR_OAM_OBJECTS
SPR_OAM_OBJECTS = 32
.endif
        .assert SPR_OAM_OBJECTS >= 1 && SPR_OAM_OBJECTS <= 128, error, "SPR_OAM_OBJECTS is 1 to 128"

OAMADDR = $2003
OAMDMA  = $4014
OPCODE_JMP = $4C
ENTRY   = .sizeof(SprOamEntry)
FULL    = $FF                           ; as an offset, it leaves no routine room
BUILDING = 0                            ; in spr_oam_published
BIAS    = 128                           ; also the x that ends a view
LINES   = 239                           ; an entry's line must be less, or none of it shows
USUAL_PAGE = $0200                      ; the one that a bank's routines write

; An object's quarter says which loop clips it. Bit 7 is set if its biased y has a high byte of 0, and
; the other bits if its biased x has one of $FF.
BY_JUMP = 1                             ; no quarter

; In a bank's head.
FLIPS_WITH_JUMPS = SprBank::depth
JUMP_TABLES = .sizeof(SprBank)

.struct Jump
        code    .res 3
        view    .addr
.endstruct
EARLY_FRAMES = 255 / .sizeof(Jump) + 1  ; those whose jump's offset fits in a byte

.if .defined(SPR_NESLIB) || .defined(SPR_STOCK)
page    = USUAL_PAGE
.else
        .segment "OAM"
page:   .res 256
        .assert <page = 0, lderror, "the OAM segment must start on a page boundary"
        .if .not .defined(SPR_RELOCATING)
        .assert page = USUAL_PAGE, ldwarning, "objects take twice as long unless the OAM segment is at $0200"
        .endif
.endif

        spr_zero_page oam
spr_attributes:         .res 1
spr_oam_full:           .res 1
spr_oam_published:      .res 1
spr_oam_sent:           .res 1
spr_oam_offset:         .res 1
call_jump:      .res 1                  ; the opcode, since the 6502 has no indirect call
jump:           .res 2
left:           .res 1                  ; the low bytes of the biased origin
top:            .res 1
toggled:        .res 1                  ; the object's spr_attributes
queued:         .res 1
leader:         .res 1                  ; the queued object that goes first
current:        .res 1
        spr_end_zero_page oam

        .bss
spr_oam_zero:   .tag SprOamEntry
last_used:      .res 1                  ; later entries are hidden already

; A plain object has a jump, its origin on the screen and no attributes, and needs only the first four.
.scope queue
low:            .res ::SPR_OAM_OBJECTS  ; the address of its jump, or of its view if it has a quarter
plain_high:     .res ::SPR_OAM_OBJECTS  ; 0 if it is not plain
across:         .res ::SPR_OAM_OBJECTS  ; biased if it has a quarter
down:           .res ::SPR_OAM_OBJECTS
high:           .res ::SPR_OAM_OBJECTS
toggled:        .res ::SPR_OAM_OBJECTS
quarter:        .res ::SPR_OAM_OBJECTS
.endscope

        .code
; ---- Pages ----

; Publishes an empty page. Call it before NMIs are on.
.proc spr_oam_init
        lda #SPR_OAM_HIDDEN
        sta spr_oam_zero+SprOamEntry::line
        ldx #0
:       sta page,x
        inx
        bne :-
        stx spr_attributes
        stx spr_oam_offset
        stx leader
        stx last_used
        lda #OPCODE_JMP
        sta call_jump
        lda #>page
        sta spr_oam_published
        sta spr_oam_sent
        rts
.endproc

.ifdef SPR_NESLIB
; Starts the page after the entries that neslib has written. In: A = the offset of the first free one.
.proc spr_oam_begin_at
        sta spr_oam_offset
        lda #0
        sta queued
        sta spr_oam_full
        lda #FULL                       ; neslib may have used any
        sta last_used
        rts
.endproc

.proc spr_oam_begin
        lda #0
        jsr spr_oam_begin_at
.endproc                                ; goes on
.else
; Sends the page to the PPU and acknowledges it, unless it is being built. Changes only A and the flags.
.proc spr_oam_send
        lda spr_oam_published
        beq building
        sta spr_oam_sent
        lda #0
        sta OAMADDR
        lda #>page
        sta OAMDMA
building:
        rts
.endproc

; Waits until the last page is acknowledged, so that the PPU has it. Then starts the next.
.proc spr_oam_begin
        lda spr_oam_published
:       cmp spr_oam_sent
        bne :-
        lda spr_oam_offset
        cmp last_used                   ; which is more only if the last page was never published
        bcc :+
        sta last_used
:       lda #BUILDING
        sta spr_oam_published
        sta spr_oam_sent
        sta spr_oam_offset
        sta queued
        sta spr_oam_full
.endproc                                ; goes on
.endif

.proc add_sprite_zero
        lda spr_oam_zero+SprOamEntry::line
        cmp #SPR_OAM_HIDDEN
        beq done
        ldy #ENTRY
        sty spr_oam_offset
:       lda spr_oam_zero-1,y
        sta page-1,y
        dey
        bne :-
done:   rts
.endproc

; ---- Finding an object's jump, or its view ----

; In: A = any high bytes, ORed. Goes to `other` unless they are 0 and a bank's routines can serve.
.macro need_zero other
        ora #>(page - USUAL_PAGE)
        bne other
.endmacro

; In: A = the flip; spr_bank, and the low byte of spr_frame. Out: jump, whose high byte is in A.
; Goes to `none` if the bank has no jumps for that flip, and to `late` if the frame's offset among them
; needs more than a byte. index_late does the rest there.
.macro find_jump none, late
        ldy #FLIPS_WITH_JUMPS
        cmp (spr_bank),y
        bcs none
        asl a
        adc #JUMP_TABLES
        tay
        ldx spr_frame
        cpx #EARLY_FRAMES
        bcs late
        lda jump_offsets,x
        adc (spr_bank),y
        sta jump
        iny
        lda (spr_bank),y
        adc #0
        sta jump+1
.endmacro

; X gathers the high byte of the frame times five.
.proc index_late
        txa
        ldx #0
        asl a
        bcc :+
        ldx #2
:       asl a
        bcc :+
        inx
        clc
:       adc spr_frame
        bcc :+
        inx
        clc
:       adc (spr_bank),y
        sta jump
        iny
        txa
        adc (spr_bank),y
        sta jump+1
        rts
.endproc

.macro finish_late found
        jsr index_late
        jmp found
.endmacro

.macro need_plain other
        lda spr_x+1
        ora spr_y+1
        ora spr_frame+1
        ora spr_attributes
        need_zero other
.endmacro

; For an object that is not plain. Goes to `found` with jump, whose high byte is in A, and carry clear;
; or to `none` if no jump can serve.
.macro find_other_jump found, none
        .local late, add_high_byte, next
        lda spr_x+1
        ora spr_y+1
        need_zero none
        lda spr_flip
        find_jump none, late
add_high_byte:
        ldx spr_frame+1
        beq found
next:   adc #.sizeof(Jump)              ; carry stays clear: the table fits in memory
        dex
        bne next
        sta jump+1
        beq found
late:   finish_late add_high_byte
.endmacro

; Out: spr_view. Goes to `missing` if the flip is not stored.
.macro find_view missing
        spr_index_by_view views, missing
        lda (spr_scratch),y
        beq missing
        sta spr_view+1
        dey
        lda (spr_scratch),y
        sta spr_view
.endmacro

; Sets left and top, and A to the quarter. Goes to `outside` if no entry can show.
.macro locate outside
        sec
        lda spr_x
        sbc #BIAS
        sta left
        lda spr_x+1
        sbc #$FF                        ; adds 1, so $FF and 0 become 0 and 1
        cmp #2
        bcs outside
        tax
        dex
        lda spr_y                       ; carry is clear: OAM wants the line above
        sbc #BIAS
        sta top
        lda spr_y+1
        sbc #$FF
        cmp #2
        bcs outside
        lsr a
        txa
        ror a
.endmacro

; ---- Objects ----

; Puts an object in the next entries, ahead of all that spr_oam_add queues.
; In: spr_bank, spr_frame, spr_flip, spr_x, spr_y, spr_attributes.
; Out: carry set if that flip is not stored.
.proc spr_oam_fixed
        need_plain other
        lda spr_flip
        find_jump fix_by_view, late
found:  lda spr_x
        ldy spr_y
        ldx spr_oam_offset
        jsr call_jump
        bcs :+
        sta spr_oam_offset
        rts
:       lda spr_x
        cpx spr_oam_offset              ; a jump changes X only if a view passes its test
        bne :+
        jmp clip_plain
:       jmp copy_view
late:   finish_late found

other:  find_other_jump toggle, fix_by_view
toggle: lda spr_x
        ldy spr_y
        ldx spr_attributes
        stx toggled
        jmp write_toggled
.endproc

.proc fix_by_view
        find_view missing
        locate outside
        ldx spr_attributes
        stx toggled
        jmp clip_view
outside:
        clc
        rts
missing:
        sec
        rts
.endproc

; In: jump, whose high byte is in A. Out: X = a new place in the queue, which has that address.
; Carry stays clear, unless it goes to `refused`: the queue is full, or the jump has no view.
.macro queue_jump refused
        ldx queued
        cpx #SPR_OAM_OBJECTS
        bcs refused
        sta queue::plain_high,x
        ldy #Jump::view + 1
        lda (jump),y
        beq refused
        inc queued
        lda jump
        sta queue::low,x
.endmacro

add_late:                               ; here, so that add_by_view is in a branch's reach
        finish_late add_jump

; Queues an object that takes turns with the others. In: as spr_oam_fixed.
; Out: carry set if that flip is not stored, or the queue is full.
.proc spr_oam_add
        need_plain other
        lda spr_flip
        find_jump add_by_view, add_late
::add_jump := *
        queue_jump refused
        lda spr_x
        sta queue::across,x
        lda spr_y
        sta queue::down,x
        rts
refused:
        sec
        rts

other:  find_other_jump toggle, add_by_view
toggle: jsr add_jump
        bcs refused
        jmp mark_toggled
.endproc

.proc add_by_view
        find_view refused
        locate outside
        ldx queued
        cpx #SPR_OAM_OBJECTS
        bcc :+
refused:
        sec
        rts
outside:
        clc
        rts
:       inc queued
        sta queue::quarter,x
        lda left
        sta queue::across,x
        lda top
        sta queue::down,x
        lda spr_view
        sta queue::low,x
        lda spr_view+1
        bcc mark_other
.endproc

; Gives the jump that was just queued, at X, the object's attributes. Both keep carry.
mark_toggled:
        lda #BY_JUMP
        sta queue::quarter,x
        lda jump+1
mark_other:
        sta queue::high,x
        lda spr_attributes
        sta queue::toggled,x
        lda #0
        sta queue::plain_high,x
        rts

; Writes the queue, hides the entries that are left, and hands the page to the NMI.
;
; Each page starts one object later, and strides round the queue. In as many pages as there are
; objects, each therefore takes each rank once.
.proc spr_oam_publish
step    = spr_scratch                   ; the stride less the queue's length, so passing its end carries
        ldx queued
        beq hide
        lda steps-1,x
        sta step
        ldx leader
        inx
        cpx queued
        bcc :+
        ldx #0
:       stx leader
next:   stx current
        ldy queue::down,x
        lda queue::plain_high,x
        beq other
        sta jump+1
        lda queue::low,x
        sta jump
        lda queue::across,x
        ldx spr_oam_offset
        jsr call_jump
        bcs clip
        sta spr_oam_offset
stride: lda current                     ; carry is clear
        adc step
        bcs :+
        adc queued
:       tax
        cpx leader
        bne next

hide:   ldx spr_oam_offset
        bit spr_oam_full
        bmi hand_over
:       lda #SPR_OAM_HIDDEN
        sta page+SprOamEntry::line,x
        txa
        clc
        adc #ENTRY
        tax
        bcs hand_over
        cpx last_used
        bcc :-
hand_over:
        lda #0
        sta last_used
        lda #>page
        sta spr_oam_published
        rts

clip:   stx left
        ldx current
        lda queue::across,x
        ldx left
        cpx spr_oam_offset
        beq :+
        jsr copy_view
        bcc stride
:       jsr clip_plain
written:
        bit spr_oam_full
        bpl stride
        bmi hand_over

other:  lda queue::quarter,x
        cmp #BY_JUMP
        beq by_jump
        sty top
        ldy queue::across,x
        sty left
        ldy queue::toggled,x
        sty toggled
        ldy queue::low,x
        sty spr_view
        ldy queue::high,x
        sty spr_view+1
        jsr clip_view
        bcc written
by_jump:
        lda queue::low,x
        sta jump
        lda queue::high,x
        sta jump+1
        lda queue::toggled,x
        sta toggled
        lda queue::across,x
        jsr write_toggled
        bcc written
.endproc

; ---- Writing entries ----
; These set carry only if a jump has no view.

; Copies a view that needs no clipping, from its last byte down, so that `dey` finds its end.
; In: A and Y = the origin; X = the offset of that byte, below 128; jump.
.proc copy_view
UNROLLED = 4
        sta left
        dey                             ; OAM wants the line above
        sty top
        ldy #Jump::view
        lda (jump),y
        sta spr_view
        iny
        lda (jump),y
        sta spr_view+1
        txa
        tay
        sec
        adc spr_oam_offset
        sta spr_oam_offset
next:   tax                             ; the offset after the entries that are left
        .repeat UNROLLED, i
        lda (spr_view),y
        sta page+SprOamEntry::attributes-::ENTRY*(i+1),x
        dey
        lda (spr_view),y
        sta page+SprOamEntry::tile-::ENTRY*(i+1),x
        dey
        lda (spr_view),y
        clc
        adc top
        sta page+SprOamEntry::line-::ENTRY*(i+1),x
        dey
        lda (spr_view),y
        clc
        adc left
        sta page+SprOamEntry::column-::ENTRY*(i+1),x
        dey
        bmi done
        .endrepeat
        txa
        sec
        sbc #ENTRY * UNROLLED
        jmp next
done:   clc
        rts
.endproc

; In: A and Y = the origin; toggled; jump.
; It toggles two entries at a time. The second may be the next free one, which no jump leaves out of the page.
.proc write_toggled
        sta left
        ldx spr_oam_offset
        jsr call_jump
        bcs refused
        sta spr_oam_offset
next:   .repeat 2, i
        lda page+SprOamEntry::attributes+::ENTRY*i,x
        eor toggled
        sta page+SprOamEntry::attributes+::ENTRY*i,x
        .endrepeat
        txa
        adc #2 * ENTRY
        bcs done
        tax
        cpx spr_oam_offset
        bcc next
done:   clc
        rts
refused:
        lda left
        cpx spr_oam_offset
        beq clip_jump
        lda spr_oam_offset
        pha
        lda left
        jsr copy_view
        pla
        tax
        bcc next
.endproc

; Clipping needs 16 bits, but is done in 8. An entry's offset plus 128, as a byte, is added to the low
; byte of (origin - 128). If the high byte of that is 0, the entry is on the screen when the sum does not
; carry. If it is $FF, the entry is on the screen when the sum does carry. With any other high byte, the
; whole object is off the screen. There is a loop for each quarter, so an entry costs one branch an axis.
;
; The loops get the view's address less the offset in the page, so that Y indexes both.

no_view:
        sec
        rts
full:   clc
        rts

choose_lower_loop:
        clc
        bmi :+
        jmp clip_lower_right
:       jmp clip_lower_left

; In: A = the quarter; spr_view, left, top, toggled.
.proc clip_view
        tax
        ldy spr_oam_offset
        tya
        eor #FULL                       ; which also negates it, with the carry
        beq full
        sec
        adc spr_view
        sta spr_view
        bcs :+
        dec spr_view+1
:       txa
        asl a
        jmp choose_loop
.endproc

; In: A and Y = the origin; jump; carry set.
clip_plain:
        ldx #0
        stx toggled
.proc clip_jump
        eor #BIAS
        sta left
        tya
        tax
        ldy #Jump::view
        lda (jump),y
        sbc spr_oam_offset
        sta spr_view
        iny
        lda (jump),y
        beq no_view
        sbc #0                          ; which leaves carry set
        sta spr_view+1
        ldy spr_oam_offset
        bit spr_oam_full
        bmi full
        txa
        sbc #BIAS + 1
        sta top
        lda left
.endproc                                ; goes on

; In: carry set in the lower half of the screen, and the sign in the left half.
.proc choose_loop
        bcs choose_lower_loop
        bmi clip_upper_left
.endproc                                ; goes on

.macro branch_if_outside on_carry, target
        .if on_carry
        bcs target
        .else
        bcc target
        .endif
.endmacro

.macro entry_loop is_lower, is_right
        .local next, skip, skip_line, done
next:   lda (spr_view),y                ; carry is clear
        eor #BIAS
        beq done
        adc left
        branch_if_outside is_right, skip
        sta page+SprOamEntry::column,y
        iny
        lda (spr_view),y
        eor #BIAS
        .if !is_right
        clc
        .endif
        adc top
        branch_if_outside is_lower, skip_line
        cmp #LINES
        bcs skip_line
        sta page+SprOamEntry::line-1,y
        iny
        lda (spr_view),y
        sta page+SprOamEntry::tile-2,y
        iny
        lda (spr_view),y
        eor toggled
        sta page+SprOamEntry::attributes-3,y
        iny
        bne next
        dey
        sty spr_oam_full
done:   sty spr_oam_offset
        rts
skip_line:
        dey
skip:   clc
        lda spr_view
        adc #ENTRY
        sta spr_view
        bcc next
        inc spr_view+1
        clc
        bcc next
.endmacro

clip_upper_right:
        entry_loop 0, 1
clip_upper_left:
        entry_loop 0, 0
clip_lower_left:
        entry_loop 1, 0
clip_lower_right:
        entry_loop 1, 1

        .ifdef SPR_CC65
        .include "sprcoam.inc"
        .endif

        .rodata
jump_offsets:
        .repeat EARLY_FRAMES, frame
        .byte frame * .sizeof(Jump)
        .endrepeat

; For each length of queue, the stride closest to its golden section (0.382) that visits every
; object. It spreads objects that were queued together evenly round the order, so that a crowd
; shares fairly among objects on other rows, and no object stays at the back for long.
; Each is stored less the queue's length.
.ifdef SPR_RELOCATING                   ; the option is not known yet, and code can't grow with it
STRIDES = 128
.else
STRIDES = SPR_OAM_OBJECTS
.endif
steps:
        .repeat STRIDES, shorter
        best .set 0
        least_error .set 1000 * STRIDES
        .repeat shorter + 1, stride
        coprime .set stride > 0 || shorter = 0
        .repeat stride, factor
        .if factor > 0 && stride .mod (factor + 1) = 0 && (shorter + 1) .mod (factor + 1) = 0
        coprime .set 0
        .endif
        .endrepeat
        miss .set .max(1000 * stride - 382 * (shorter + 1), 382 * (shorter + 1) - 1000 * stride)
        .if coprime && miss < least_error
        best .set stride
        least_error .set miss
        .endif
        .endrepeat
        .byte <(best - shorter - 1)
        .endrepeat
