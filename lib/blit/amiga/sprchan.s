* Hardware sprites: shares the eight channels among a frame's objects. See spramiga(3).
*
* spr_put books each entry of an object as a "use" of a channel. A channel's uses are a list sorted
* down the screen, so objects may come in any order. spr_build copies the lists into the words that
* sprite DMA reads, in the half of a buffer that is not on show, and spr_show points the copper there.
*
* Every routine takes a4 = a schedule (SPR_SCHEDULE_SIZE bytes), keeps a4-a6, and may change the
* other registers. None touches the chips, so interrupts may stay on. The code is
* position-independent and has no data to change. Include it after sprbob.s.

        ifndef  SPR_MOST_USES
SPR_MOST_USES   equ     128             ; in a frame: one for an entry, two if it is attached
        endc
        ifndef  SPR_DMA_CHANNELS
SPR_DMA_CHANNELS equ    8               ; an early bitplane fetch leaves fewer
        endc

SPR_CHANNELS    equ     8
SPR_ENTRY_WIDTH equ     16
SPR_SPR0PT      equ     $120
SPR_FIRST_FETCH equ     25              ; the line on which DMA reads the first control words
SPR_PAL_LINES   equ     313
SPR_LISTS_HALF  equ     SPR_CHANNELS*4*(SPR_PAL_LINES+1-SPR_FIRST_FETCH) ; a long a line, and a second end
SPR_LISTS_SIZE  equ     2*SPR_LISTS_HALF
SPR_MOVES_SIZE  equ     SPR_CHANNELS*8

* An entry of a view, after its four words.
SPR_ENTRY_ODD   equ     4
SPR_ENTRY_REST  equ     8
SPR_ATTACHED    equ     $10             ; in its flags

* A use.
SPR_USE_NEXT    equ     0               ; long
SPR_USE_ROWS    equ     4               ; long: its first row that shows
SPR_USE_LINK    equ     8               ; long: what was made to point to it
SPR_USE_X       equ     12
SPR_USE_TOP     equ     14
SPR_USE_BOTTOM  equ     16              ; the line after its last, which its channel must leave blank
SPR_USE_ATTACH  equ     18              ; SPR_ATTACHED on the odd channel of an attached entry
SPR_USE_BEHIND  equ     20              ; a bit for each channel that shows behind it
SPR_USE_SIZE    equ     22

* A schedule.
SPR_HEADS       equ     0               ; a long for each channel: its first use
SPR_STARTS      equ     32              ; a long for each channel: its list, as last built
SPR_CHAN_BANK   equ     64              ; long
SPR_LISTS       equ     68              ; long
SPR_FALLBACK    equ     72              ; long
SPR_HIDDEN_HALF equ     76              ; long
SPR_FREE_USE    equ     80              ; long
SPR_BEAM_X      equ     84
SPR_BEAM_Y      equ     86
SPR_VIEW_WIDTH  equ     88
SPR_VIEW_HEIGHT equ     90
SPR_OBJECT      equ     92              ; spr_put's d0-d3
SPR_CHAN_BASE   equ     100             ; long: see SPR_TO_BASE
SPR_CHAN_VIEWS  equ     104             ; long
SPR_CHAN_FLIPS  equ     108
SPR_LAST_USE    equ     110             ; ends every list, below any screen
SPR_USES        equ     SPR_LAST_USE+SPR_USE_SIZE
SPR_USES_END    equ     SPR_USES+(SPR_MOST_USES*SPR_USE_SIZE)
SPR_SCHEDULE_SIZE equ   SPR_USES_END+SPR_USE_SIZE

* Starts with no objects. a0 = a hardware bank, a1 = SPR_LISTS_SIZE bytes of chip memory, a2 = the
* routine for objects that don't fit, d0, d1 = the sprite position of the screen's top left pixel
* ($80, $2c on the usual screen), d2, d3 = its width and height.
spr_schedule:
        movem.l a0-a2,SPR_CHAN_BANK(a4)
        move.l  a1,SPR_HIDDEN_HALF(a4)
        movem.w d0-d3,SPR_BEAM_X(a4)
        move.w  SPR_BANK_FLIPS(a0),SPR_CHAN_FLIPS(a4)
        move.l  SPR_BANK_VIEWS(a0),d0
        SPR_TO_BASE a0
        move.l  a0,SPR_CHAN_BASE(a4)
        add.l   d0,a0
        move.l  a0,SPR_CHAN_VIEWS(a4)
        move.l  #$7fff7fff,SPR_LAST_USE+SPR_USE_TOP(a4)
        bsr.s   spr_unbook_all
        bra     spr_build

spr_unbook_all:
        lea     SPR_USES(a4),a0
        move.l  a0,SPR_FREE_USE(a4)
        lea     SPR_LAST_USE(a4),a0
        move.l  a4,a1
        rept    SPR_CHANNELS
        move.l  a0,(a1)+
        endr
        rts

* Looks along the channel whose head is at a1 for room from line d1 to line d2, and goes to \1 if
* there is none. Leaves a0 = the link to change.
SPR_FIND_ROOM macro
spr_above\@:
        move.l  a1,a0
        move.l  (a0),a1
        cmp.w   SPR_USE_BOTTOM(a1),d1
        bgt.s   spr_above\@
        cmp.w   SPR_USE_TOP(a1),d2
        bge.s   \1
        endm

* Makes the use at a3 from d0-d3 and d6, and links it in at \1. Its rows are at d4 + the offset \2.
SPR_BOOK macro
        move.l  (\1),(a3)
        move.l  a3,(\1)
        addq.l  #SPR_USE_ROWS,a3
        move.l  \2,d5
        add.l   d4,d5
        move.l  d5,(a3)+
        move.l  \1,(a3)+
        movem.w d0-d3/d6,(a3)
        lea     SPR_USE_SIZE-SPR_USE_X(a3),a3
        endm

spr_no_view:
        moveq   #-1,d0
        rts

* Books frame d2 with flip d3, its origin at d0, d1. If any entry that shows finds no channel, or the
* frame is a bob, nothing is kept, and the fallback is called with the same d0-d3 and a4-a6.
* Returns d0 = 0 if it is booked, 1 if it fell back, or -1 if that flip is not stored.
spr_put:
        movem.w d0-d3,SPR_OBJECT(a4)
        move.l  SPR_CHAN_VIEWS(a4),a2
        move.w  SPR_CHAN_FLIPS(a4),d4
        moveq   #0,d5
        move.w  d2,d5
        lsl.l   d4,d5
        or.w    d3,d5
        lsr.w   d4,d3
        bne.s   spr_no_view
        lsl.l   #2,d5
        move.l  0(a2,d5.l),d5
        beq.s   spr_no_view
        add.l   SPR_CHAN_BASE(a4),d5
        move.l  d5,a2
        move.w  (a2),d7
        addq.l  #4,a2                   ; sprites stand at any x, so the snap has nothing to say
        move.l  SPR_FREE_USE(a4),a3
        move.l  a5,-(sp)
        bra.s   spr_count_entry

* For each value of an entry's flags, a bit for each channel that it may start on. A bob's piece has 5
* in that place, which gets no channel. So an entry for pairs 0 and 2, which would be 5, has 37.
SPR_DMA         equ     (1<<SPR_DMA_CHANNELS)-1
spr_channels_of:
        dc.b    0,$03&SPR_DMA,$0c&SPR_DMA,$0f&SPR_DMA,$30&SPR_DMA,0,$3c&SPR_DMA,$3f&SPR_DMA
        dc.b    $c0&SPR_DMA,$c3&SPR_DMA,$cc&SPR_DMA,$cf&SPR_DMA
        dc.b    $f0&SPR_DMA,$f3&SPR_DMA,$fc&SPR_DMA,$ff&SPR_DMA
        dcb.b   16,$55&(SPR_DMA>>1)
        dc.b    0,0,0,0,0,$33&SPR_DMA

spr_no_channels:
        bra     spr_no_room

spr_entry_done:
        addq.l  #SPR_ENTRY_REST,a2
spr_count_entry:
        dbra    d7,spr_entry
        move.l  a3,SPR_FREE_USE(a4)
        move.l  (sp)+,a5
        moveq   #0,d0
        rts

spr_entry:
        movem.w (a2)+,d0-d3             ; left, top, rows, flags
        move.b  spr_channels_of(pc,d3.w),d5
        beq.s   spr_no_channels
        add.w   SPR_OBJECT(a4),d0
        bvs.s   spr_entry_done
        cmp.w   SPR_VIEW_WIDTH(a4),d0
        bge.s   spr_entry_done
        cmpi.w  #-SPR_ENTRY_WIDTH,d0
        ble.s   spr_entry_done
        add.w   SPR_OBJECT+2(a4),d1
        bvs.s   spr_entry_done
        move.w  SPR_VIEW_HEIGHT(a4),d6
        cmp.w   d6,d1
        bge.s   spr_entry_done
        add.w   d1,d2
        ble.s   spr_entry_done
        cmp.w   d6,d2
        bls.s   spr_foot_shows
        move.w  d6,d2
spr_foot_shows:
        moveq   #4,d4                   ; past the payload's own control words
        add.l   SPR_CHAN_BASE(a4),d4
        ext.l   d1
        bpl.s   spr_head_shows
        lsl.l   #2,d1
        sub.l   d1,d4
        moveq   #0,d1
spr_head_shows:
        lea     SPR_USES_END(a4),a0
        cmp.l   a0,a3
        bhs.s   spr_no_room

* Entries come front first, so this one must show behind those of its object that it overlaps.
        move.l  SPR_FREE_USE(a4),a0
        bra.s   spr_any_sibling
spr_sibling:
        moveq   #SPR_ENTRY_WIDTH-1,d6
        add.w   d0,d6
        sub.w   SPR_USE_X(a0),d6
        cmpi.w  #2*(SPR_ENTRY_WIDTH-1),d6
        bhi.s   spr_apart
        cmp.w   SPR_USE_BOTTOM(a0),d1
        bge.s   spr_apart
        cmp.w   SPR_USE_TOP(a0),d2
        ble.s   spr_apart
        and.w   SPR_USE_BEHIND(a0),d5
spr_apart:
        lea     SPR_USE_SIZE(a0),a0
spr_any_sibling:
        cmp.l   a3,a0
        bne.s   spr_sibling

        moveq   #-1,d6
        lea     SPR_HEADS-4(a4),a5
spr_next_channel:
        addq.l  #4,a5
        add.w   d6,d6
        lsr.b   #1,d5
        bcs.s   spr_try_channel
        bne.s   spr_next_channel

* Takes the object's uses back, the latest first, so that each link still points to the use it undoes.
spr_no_room:
        cmp.l   SPR_FREE_USE(a4),a3
        beq.s   spr_fall_back
        lea     -SPR_USE_SIZE(a3),a3
        move.l  SPR_USE_LINK(a3),a0
        move.l  (a3),(a0)
        bra.s   spr_no_room
spr_fall_back:
        move.l  (sp)+,a5
        movem.w SPR_OBJECT(a4),d0-d3
        move.l  SPR_FALLBACK(a4),a0
        jsr     (a0)
        moveq   #1,d0
        rts

spr_try_channel:
        move.l  a5,a1
        SPR_FIND_ROOM spr_next_channel
        andi.w  #SPR_ATTACHED,d3
        beq.s   spr_book_channel
        move.l  a0,SPR_USE_LINK(a3)
        lea     4(a5),a1
        SPR_FIND_ROOM spr_next_channel
        move.l  a0,a1
        move.l  SPR_USE_LINK(a3),a0
        SPR_BOOK a1,SPR_ENTRY_ODD(a2)
        moveq   #0,d3
spr_book_channel:
        SPR_BOOK a0,(a2)
        bra     spr_entry_done

* Writes at (a1)+ the control words for beam position d0, from line d1 up to line d2, with
* d3 = SPR_ATTACHED or 0. The bit that each shift drops joins the flags.
SPR_CONTROL macro
        lsl.w   #8,d1
        addx.b  d3,d3
        lsl.w   #8,d2
        addx.b  d3,d3
        lsr.w   #1,d0
        addx.b  d3,d3
        move.b  d0,d1
        move.b  d3,d2
        move.w  d1,(a1)+
        move.w  d2,(a1)+
        endm

* Turns what is booked into the hidden lists, and starts the next frame with no objects.
spr_build:
        move.l  SPR_HIDDEN_HALF(a4),a1
        move.l  a4,a3
        move.w  SPR_BEAM_Y(a4),d6
        moveq   #SPR_CHANNELS-1,d7
spr_build_channel:
        move.l  a1,SPR_STARTS(a3)
        move.l  (a3)+,a2
        moveq   #SPR_FIRST_FETCH,d5     ; the line on which the next control words are read
        bra     spr_any_use

* The attach bit acts as soon as DMA reads it, which could be while the even channel still shows an
* unattached entry, and would change that entry's colours. So a sprite of no rows goes first, which
* delays the read until the line before the attached entry starts.
spr_hold_attach:
        add.w   d6,d1
        subq.w  #1,d1
        cmp.w   d5,d1
        ble.s   spr_held
        move.w  d1,d2
        moveq   #0,d3
        SPR_CONTROL
spr_held:
        movem.w SPR_USE_X(a2),d0-d3
        bra.s   spr_write_use

spr_build_use:
        tst.w   d3
        bne.s   spr_hold_attach
spr_write_use:
        move.w  d2,d4
        sub.w   d1,d4
        add.w   SPR_BEAM_X(a4),d0
        add.w   d6,d1
        add.w   d6,d2
        move.w  d2,d5
        SPR_CONTROL
        move.l  SPR_USE_ROWS(a2),a0
        moveq   #15,d0
        and.w   d4,d0
        lsr.w   #4,d4
        add.w   d0,d0
        neg.w   d0
        jmp     spr_rows_copied(pc,d0.w)
spr_copy_rows:
        rept    16
        move.l  (a0)+,(a1)+
        endr
spr_rows_copied:
        dbra    d4,spr_copy_rows
        move.l  (a2),a2
spr_any_use:
        movem.w SPR_USE_X(a2),d0-d3
        cmpi.w  #$7fff,d1
        bne.s   spr_build_use
        clr.l   (a1)+
        clr.l   (a1)+                   ; MAME reads past the first end of an empty list
        dbra    d7,spr_build_channel
        bra     spr_unbook_all

* Writes SPR_MOVES_SIZE bytes of copper moves at (a0)+, which show the lists that were built last.
* The copper must run them before line 25 of every frame, so call this below the picture.
spr_show:
        lea     SPR_STARTS(a4),a1
        move.l  SPR_LISTS(a4),a2
        cmp.l   (a1),a2
        bne.s   spr_half_chosen
        lea     SPR_LISTS_HALF(a2),a2
spr_half_chosen:
        move.l  a2,SPR_HIDDEN_HALF(a4)
        move.w  #SPR_SPR0PT,d0
        moveq   #(2*SPR_CHANNELS)-1,d1
spr_next_move:
        move.w  d0,(a0)+
        move.w  (a1)+,(a0)+
        addq.w  #2,d0
        dbra    d1,spr_next_move
        rts
