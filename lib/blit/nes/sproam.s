; Builds OAM in one of two pages while the NMI sends the other. A single store swaps them, so the
; NMI never meets a half-made page.
;
; Clipping needs 16 bits, but is done in 8. An entry's offset is stored plus 128, as a byte, and is
; added to the low byte of (origin - 128). If the high byte of that is 0, the entry is on the screen
; when the sum does not carry. If it is $FF, the entry is on the screen when the sum does carry. With
; any other high byte, the whole object is off the screen.
; There is a loop for each case of x and y, and for each page, so an entry costs one branch an axis.
;
; Under SPR_NESLIB there is one page, which is neslib's own, and its NMI sends that.
        .include "sprnes.inc"

.ifndef SPR_OAM_OBJECTS
SPR_OAM_OBJECTS = 32
.endif
        .assert SPR_OAM_OBJECTS >= 1 && SPR_OAM_OBJECTS <= 128, error, "SPR_OAM_OBJECTS is 1 to 128"

OAMADDR = $2003
OAMDMA  = $4014
ENTRY   = .sizeof(SprOamEntry)
LAST_SLOT = 256 - ENTRY
BIAS    = 128                           ; also the x that ends a view
LINES   = 239                           ; an entry's line must be less, or none of it shows

; The bits of a loop's number.
Y_STAYS = 1                             ; the high byte is 0, so a carry leaves the screen
X_STAYS = 2
SECOND_PAGE = 4

.ifdef SPR_NESLIB
PAGES   = 1
pages   = $0200                         ; OAM_BUF
.elseif .defined(SPR_STOCK)
PAGES   = 2
        .bss                            ; that configuration aligns no segment
room:   .res PAGES * 256 + 255
pages   = (room + 255) & $FF00
.else
PAGES   = 2
        .segment "OAM"
pages:  .res PAGES * 256
        .assert <pages = 0, lderror, "the OAM segment must start on a page boundary"
.endif
LOOPS   = PAGES * SECOND_PAGE

        spr_zero_page oam
spr_attributes:         .res 1
spr_oam_full:           .res 1
spr_oam_published:      .res 1
spr_oam_sent:           .res 1
page:           .res 2                  ; the one being built
page_bit:       .res 1                  ; 0 or SECOND_PAGE
oam_offset:     .res 1                  ; the offset of its first free entry
left:           .res 1                  ; the low bytes of the biased origin
top:            .res 1
toggled:        .res 1                  ; the object's spr_attributes
queued:         .res 1
leader:         .res 1                  ; the queued object that goes first
current:        .res 1
        spr_end_zero_page oam

        .bss
spr_oam_zero:   .tag SprOamEntry
last_used:      .res 1                  ; later entries of this page are hidden already
other_used:     .res 1                  ; the same for the other page
.scope queue
view_low:       .res ::SPR_OAM_OBJECTS
view_high:      .res ::SPR_OAM_OBJECTS
left:           .res ::SPR_OAM_OBJECTS
top:            .res ::SPR_OAM_OBJECTS
toggled:        .res ::SPR_OAM_OBJECTS
loop:           .res ::SPR_OAM_OBJECTS
.endscope

        .code
; Publishes an empty page. Call it before NMIs are on.
.proc spr_oam_init
        lda #SPR_OAM_HIDDEN
        sta spr_oam_zero+SprOamEntry::line
        ldx #0
:       .repeat ::PAGES, number
        sta pages+256*number,x
        .endrepeat
        inx
        bne :-
        stx spr_attributes
        stx leader
        stx last_used
        stx other_used
        stx page_bit
        stx page
        lda #>pages
        sta page+1
        sta spr_oam_published
        sta spr_oam_sent
        rts
.endproc

.ifdef SPR_NESLIB
; Starts the page after the entries that neslib has written. In: A = the offset of the first free one.
.proc spr_oam_begin_at
        sta oam_offset
        lda #0
        sta queued
        sta spr_oam_full
        lda #LAST_SLOT                  ; neslib may have used any
        sta last_used
        rts
.endproc

.proc spr_oam_begin
        lda #0
        jsr spr_oam_begin_at
        jmp add_sprite_zero
.endproc
.else
; Sends the last finished page to the PPU, and acknowledges it. Changes only A and the flags.
.proc spr_oam_send
        lda #0
        sta OAMADDR
        lda spr_oam_published
        sta OAMDMA
        sta spr_oam_sent
        rts
.endproc

; Waits until the last page is acknowledged, since a page that nobody saw would cost some objects
; their turn. Then starts the other page.
.proc spr_oam_begin
        lda spr_oam_published
:       cmp spr_oam_sent
        bne :-
        ldx #>pages
        ldy #0
        sty oam_offset
        sty queued
        sty spr_oam_full
        cmp #>pages
        bne :+
        inx
        ldy #SECOND_PAGE
:       stx page+1
        sty page_bit
.endproc                                ; goes on
.endif

.proc add_sprite_zero
        lda spr_oam_zero+SprOamEntry::line
        cmp #SPR_OAM_HIDDEN
        beq done
        ldy #ENTRY
        sty oam_offset
        dey
:       lda spr_oam_zero,y
        sta (page),y
        dey
        bpl :-
done:   rts
.endproc

; Sets left and top, and A to the loop's bits for x and y. Goes to `outside` if no entry can show.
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
        lda spr_y                       ; carry is clear: OAM wants the line above
        sbc #BIAS
        sta top
        lda spr_y+1
        sbc #$FF
        cmp #2
        bcs outside
        lsr a
        txa
        rol a
.endmacro

; Puts an object in the next entries, ahead of all that spr_oam_add queues.
; In: spr_bank, spr_frame, spr_flip, spr_x, spr_y, spr_attributes.
; Out: carry set if that flip is not stored.
.proc spr_oam_fixed
        jsr spr_find_view
        bcs refused
        bit spr_oam_full
        bmi done
        locate done
        ldx spr_attributes
        stx toggled
        jsr write_object
done:   clc
refused:
        rts
.endproc

; Queues an object that takes turns with the others. In: as spr_oam_fixed.
; Out: carry set if that flip is not stored, or the queue is full.
.proc spr_oam_add
        jsr spr_find_view
        bcs refused
        locate done
        ldx queued
        cpx #SPR_OAM_OBJECTS
        bcs refused
        inc queued
        sta queue::loop,x
        lda left
        sta queue::left,x
        lda top
        sta queue::top,x
        lda spr_attributes
        sta queue::toggled,x
        lda spr_view
        sta queue::view_low,x
        lda spr_view+1
        sta queue::view_high,x
done:   clc
refused:
        rts
.endproc

; Writes the queue, hides the entries that are left, and hands the page to the NMI.
;
; Each page starts one object later, and strides round the queue. In as many pages as there are
; objects, each therefore takes each rank once.
.proc spr_oam_publish
        bit spr_oam_full
        bmi filled
        lda queued
        beq hide
        ldx leader
        inx
        cpx queued
        bcc :+
        ldx #0
:       stx leader
next:   stx current
        lda queue::view_low,x
        sta spr_view
        lda queue::view_high,x
        sta spr_view+1
        lda queue::left,x
        sta left
        lda queue::top,x
        sta top
        lda queue::toggled,x
        sta toggled
        lda queue::loop,x
        jsr write_object
        bit spr_oam_full
        bmi filled
        ldx queued
        lda current
        clc
        adc strides-1,x
        cmp queued
        bcc :+
        sbc queued
:       tax
        cpx leader
        bne next

hide:   ldy oam_offset
        lda #SPR_OAM_HIDDEN
:       sta (page),y
        cpy last_used
        bcs :+
        .repeat ::ENTRY
        iny
        .endrepeat
        bne :-
:       lda oam_offset
        bcs swap
filled: lda #LAST_SLOT
swap:   ldx other_used
        stx last_used
        sta other_used
        lda page+1
        sta spr_oam_published
        rts
.endproc

; In: A = the loop's bits for x and y; spr_view, left, top, toggled. The page has a free entry.
.proc write_object
        ora page_bit
        tax
        lda loops_low,x
        sta spr_scratch
        lda loops_high,x
        sta spr_scratch+1
        ldx oam_offset
        ldy #0
        clc
        jmp (spr_scratch)
.endproc

.macro branch_if_outside stays, target
        .if stays
        bcs target
        .else
        bcc target
        .endif
.endmacro

; Y walks the view and X the page. Y wraps after 64 entries, the most that a view can have.
.macro entry_loop number
        .local entries, next, skip, full, done
entries = pages + (number & SECOND_PAGE) / SECOND_PAGE * 256
next:   lda (spr_view),y                ; carry is clear
        eor #BIAS
        beq done
        iny
        adc left
        branch_if_outside number & X_STAYS, skip
        sta entries+SprOamEntry::column,x
        lda (spr_view),y
        eor #BIAS
        .if !(number & X_STAYS)
        clc
        .endif
        adc top
        branch_if_outside number & Y_STAYS, skip
        cmp #LINES
        bcs skip
        sta entries+SprOamEntry::line,x
        iny
        lda (spr_view),y
        sta entries+SprOamEntry::tile,x
        iny
        lda (spr_view),y
        eor toggled
        sta entries+SprOamEntry::attributes,x
        txa
        adc #ENTRY
        tax
        bcs full
        iny
        bne next
done:   stx oam_offset
        rts
skip:   clc
        .repeat ENTRY - 1
        iny
        .endrepeat
        bne next
        beq done
full:   dec spr_oam_full
        rts
.endmacro

        .repeat LOOPS, number
.ident(.sprintf("loop%d", number)):
        entry_loop number
        .endrepeat

        .rodata
loops_low:
        .repeat LOOPS, number
        .byte <.ident(.sprintf("loop%d", number))
        .endrepeat
loops_high:
        .repeat LOOPS, number
        .byte >.ident(.sprintf("loop%d", number))
        .endrepeat

; For each length of queue, the stride closest to its golden section (0.382) that visits every
; object. It spreads objects that were queued together evenly round the order, so that a crowd
; shares fairly among objects on other rows, and no object stays at the back for long.
.ifdef SPR_RELOCATING                   ; the option is not known yet, and code can't grow with it
STRIDES = 128
.else
STRIDES = SPR_OAM_OBJECTS
.endif
strides:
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
        .byte best
        .endrepeat
