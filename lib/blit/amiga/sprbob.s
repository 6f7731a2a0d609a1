* Bobs: draws a bank's frames into interleaved bitplanes with the blitter. See spramiga(3).
*
* Every routine takes a5 = a screen (SPR_SCREEN_SIZE bytes) and a6 = SPR_CUSTOM, keeps a4-a6,
* and may change the other registers. The code is position-independent and has no data of its own.
* A routine waits for the blitter before it programs it, and returns while its last blit runs.
* Interrupts may stay on if their handlers leave the blitter alone.

* Stops the program if it has a bank that the routines can't read: see sprc-formats(5).
SPR_NEED macro
spr_needs_\1 equ 1
        ifdef   spr_lacks_\1
        error   "a bank has another \2 than the routines read: build it without that key, or define PREFIX_UNCHECKED before it if your own code sees to that"
        endc
        endm
spr_needs_target_amiga equ 1
        ifdef   spr_lacks_target_amiga
        error   "a bank has another target than the routines: build it with --target amiga, or define PREFIX_UNCHECKED before it if your own code sees to that"
        endc
        SPR_NEED mask_polarity_solid,mask-polarity
        SPR_NEED mask_place_after,mask-place
        SPR_NEED mask_planes_each,mask-planes
        SPR_NEED interleave,interleave

SPR_CUSTOM      equ     $dff000

SPR_DMACONR     equ     $02
SPR_BLTCON0     equ     $40             ; then the word masks, and pointers C, B, A and D
SPR_BLTSIZE     equ     $58
SPR_BLTCMOD     equ     $60             ; then B, A and D
SPR_BPLCON3     equ     $106
SPR_COLOR00     equ     $180

SPR_USUAL_BPLCON3 equ   $0c00           ; later chips act as the first did
SPR_COLOUR_BANK equ     $e000           ; in BPLCON3: which 32 of the AGA's registers are written
SPR_LOW_NIBBLES equ     $0200           ; likewise: a write sets only the low 4 bits of each channel
SPR_BUSY        equ     6               ; in the high byte of DMACONR
SPR_DESCENDING  equ     2
SPR_MOST_LINES  equ     1024            ; in one blit
SPR_CUT_TERMS   equ     $0fca           ; D = B where A, else C
SPR_XOR_TERMS   equ     $0b5a           ; D = A xor C
SPR_OR_TERMS    equ     $0bfa           ; D = A or C
SPR_COPY_TERMS  equ     $09f0           ; D = A

* A screen. A line is one plane's share of a row.
SPR_PIXELS      equ     0               ; long: change it to draw on another page
SPR_PITCH       equ     4               ; bytes in a line
SPR_PLANES      equ     6
SPR_ROW         equ     8               ; bytes in a row
SPR_LEFT        equ     10              ; the window: left and right in bytes
SPR_TOP         equ     12
SPR_RIGHT       equ     14
SPR_BOTTOM      equ     16
SPR_BANK        equ     18              ; long
SPR_BASE        equ     22              ; long: see SPR_TO_BASE
SPR_VIEWS       equ     26              ; long
SPR_FLIP_SHIFT  equ     30
SPR_STORED      equ     32              ; not 0 if the bank has stored phases
SPR_SCREEN_SIZE equ     34

* A bank's header, and a piece of a view.
SPR_BANK_VIEWS  equ     0
SPR_BANK_ANIMS  equ     4
SPR_BANK_FLIPS  equ     8
SPR_BANK_PLANES equ     10
SPR_BANK_MARKS  equ     12
SPR_PIECE_TOP   equ     2
SPR_PIECE_ROWS  equ     4
SPR_PIECE_FORMAT equ    6
SPR_PIECE_LIST  equ     8
SPR_PIECE_SIZE  equ     12
SPR_FORMAT_MASK equ     5               ; an entry of a hardware sprite never has this there
SPR_NONE        equ     $ffff           ; no name, frame or animation
SPR_VECTORS_END equ     $400

* Turns the bank in address register \1 into what must be added to the addresses in its tables.
* An include has offsets from the bank, and C has pointers. The first of them tells which: an
* include's views follow its header at once, and no C data lies among the CPU's vectors.
SPR_TO_BASE macro
        cmpi.l  #SPR_VECTORS_END,SPR_BANK_VIEWS(\1)
        blo.s   spr_based\@
        sub.l   \1,\1
spr_based\@:
        endm

* The first read is for early Agnus chips, which raise the flag late.
SPR_WAIT macro
        tst.b   SPR_DMACONR(a6)
spr_busy\@:
        btst    #SPR_BUSY,SPR_DMACONR(a6)
        bne.s   spr_busy\@
        endm

* Waits until the blitter has finished. Keeps all registers.
spr_wait:
        SPR_WAIT
        rts

* Loads d1 colour registers, from number d0 on, with the words at a0. On the AGA, a1 = the words for
* their low bits; otherwise 0. d2 = the game's BPLCON3, which can't be read back, and is left so.
spr_set_colours:
        andi.w  #$ffff-(SPR_COLOUR_BANK+SPR_LOW_NIBBLES),d2
        bra.s   spr_count_colour
spr_set_colour:
        move.w  d0,d3
        lsl.w   #8,d3
        andi.w  #SPR_COLOUR_BANK,d3
        or.w    d2,d3
        moveq   #31,d4
        and.w   d0,d4
        add.w   d4,d4
        lea     SPR_COLOR00(a6),a2
        add.w   d4,a2
        addq.w  #1,d0
        move.w  d3,SPR_BPLCON3(a6)
        move.w  (a0)+,(a2)              ; this sets the low bits too, so it comes first
        move.l  a1,d4
        beq.s   spr_count_colour
        ori.w   #SPR_LOW_NIBBLES,d3
        move.w  d3,SPR_BPLCON3(a6)
        move.w  (a1)+,(a2)
spr_count_colour:
        dbra    d1,spr_set_colour
        move.w  d2,SPR_BPLCON3(a6)
        rts

* a0 = pixels in chip memory, d0 = width (a multiple of 16, at most 1024), d1 = height, d2 = planes.
spr_screen:
        move.l  a0,SPR_PIXELS(a5)
        move.w  d0,d3
        lsr.w   #3,d3
        move.w  d3,SPR_PITCH(a5)
        move.w  d2,SPR_PLANES(a5)
        mulu    d2,d3
        move.w  d3,SPR_ROW(a5)
        move.w  d0,d2
        move.w  d1,d3
        moveq   #0,d0
        moveq   #0,d1

* Confines drawing to d0 <= x < d2 and d1 <= y < d3, within the screen. Left and right move
* inwards to multiples of 16.
spr_clip:
        addi.w  #15,d0
        lsr.w   #4,d0
        add.w   d0,d0
        lsr.w   #4,d2
        add.w   d2,d2
        movem.w d0-d3,SPR_LEFT(a5)
        rts

* Chooses the bank at a0, whose pixels are in chip memory; d0 = its PHASES constant.
* Returns d0 = 0, or -1 if the bank's planes are not the screen's.
spr_use:
        move.w  SPR_BANK_PLANES(a0),d1
        cmp.w   SPR_PLANES(a5),d1
        bne.s   spr_refuse
        subq.w  #1,d0
        move.w  d0,SPR_STORED(a5)
        move.w  SPR_BANK_FLIPS(a0),SPR_FLIP_SHIFT(a5)
        move.l  a0,SPR_BANK(a5)
        move.l  SPR_BANK_VIEWS(a0),d0
        SPR_TO_BASE a0
        move.l  a0,SPR_BASE(a5)
        add.l   d0,a0
        move.l  a0,SPR_VIEWS(a5)
spr_succeed:
        moveq   #0,d0
        rts
spr_refuse:
        moveq   #-1,d0
        rts

* Each draws frame d2 with flip d3, its origin at d0, d1.
* Returns d0 = 0, or -1 if that flip is not stored or the frame is a hardware sprite.
spr_xor:
        lea     spr_xor_piece(pc),a3
        bra.s   spr_walk
spr_or:
        lea     spr_or_piece(pc),a3
        bra.s   spr_walk
spr_draw:
        lea     spr_cut_piece(pc),a3

* Calls a3 for each piece that shows, as spr_place describes.
spr_walk:
        move.w  SPR_FLIP_SHIFT(a5),d4
        moveq   #0,d5
        move.w  d2,d5
        lsl.l   d4,d5
        or.w    d3,d5
        lsr.w   d4,d3
        bne.s   spr_refuse
        lsl.l   #2,d5
        move.l  SPR_VIEWS(a5),a2
        move.l  0(a2,d5.l),d2
        beq.s   spr_refuse
        add.l   SPR_BASE(a5),d2
        move.l  d2,a2
        move.w  (a2)+,d2
        beq.s   spr_succeed
        and.w   (a2)+,d0
        cmp.w   #SPR_FORMAT_MASK,SPR_PIECE_FORMAT(a2)
        bne.s   spr_refuse
        subq.w  #2,d2
        bmi.s   spr_place
spr_next_piece:
        movem.w d0-d2,-(sp)
        bsr.s   spr_place
        movem.w (sp)+,d0-d2
        lea     SPR_PIECE_SIZE(a2),a2
        dbra    d2,spr_next_piece       ; and the last piece goes straight on

* Clips the piece at a2, whose object is at d0, d1. If any of it shows, goes on to a3 with
*   a0 = image   d6 = from image to mask   d3 = bytes in a line of either   d7 = shift
*   a1 = screen  d2 = bytes across         d5 = lines                       d4 > 0 if cut on the left
* That routine must keep a2-a6, and return d0 = 0 as this does.
spr_place:
        add.w   (a2),d0
        bvs.s   spr_succeed
        add.w   SPR_PIECE_TOP(a2),d1
        bvs.s   spr_succeed
        cmp.w   SPR_BOTTOM(a5),d1
        bge.s   spr_succeed
        move.w  SPR_PIECE_ROWS(a2),d5
        move.w  d5,d4
        add.w   d1,d4
        cmp.w   SPR_TOP(a5),d4
        ble.s   spr_succeed

        moveq   #15,d7
        and.w   d0,d7
        sub.w   d7,d0
        asr.w   #3,d0
        move.l  SPR_BASE(a5),a0
        move.l  a0,a1
        add.l   SPR_PIECE_LIST(a2),a1
        move.w  SPR_STORED(a5),d2
        bne.s   spr_pick_phase
        tst.w   d7
        bne.s   spr_picked
        moveq   #-2,d2                  ; nothing is shifted into the spare word
        bra.s   spr_picked
spr_pick_phase:
        add.w   d7,d7                   ; six bytes an entry
        add.w   d7,a1
        add.w   d7,d7
        add.w   d7,a1
        moveq   #0,d2
        moveq   #0,d7
spr_picked:
        move.w  (a1)+,d3
        add.l   (a1),a0
        add.w   d3,d3
        add.w   d3,d2
        mulu    SPR_PLANES(a5),d5
        move.w  d5,d6
        mulu    d3,d6

        sub.w   SPR_BOTTOM(a5),d4
        ble.s   spr_bottom_fits
        mulu    SPR_PLANES(a5),d4
        sub.w   d4,d5
spr_bottom_fits:
        move.w  SPR_TOP(a5),d4
        sub.w   d1,d4
        ble.s   spr_top_fits
        add.w   d4,d1
        mulu    SPR_PLANES(a5),d4
        sub.w   d4,d5
        ble.s   spr_placed
        mulu    d3,d4
        add.l   d4,a0
spr_top_fits:
        move.w  d0,d4
        add.w   d2,d4
        sub.w   SPR_RIGHT(a5),d4
        ble.s   spr_right_fits
        sub.w   d4,d2
        ble.s   spr_placed
spr_right_fits:
        move.w  SPR_LEFT(a5),d4
        sub.w   d0,d4
        ble.s   spr_left_fits
        sub.w   d4,d2
        ble.s   spr_placed
        add.w   d4,d0
        add.w   d4,a0
spr_left_fits:
        mulu    SPR_ROW(a5),d1
        add.l   SPR_PIXELS(a5),d1
        move.l  d1,a1
        add.w   d0,a1
        jmp     (a3)
spr_placed:
        moveq   #0,d0
        rts

* The column at a left cut also needs the low bits of the word before it. A descending blit shifts
* the other way, so it brings them in without touching a word outside the window. Its modulos make
* it go down the screen all the same.
spr_sliver:
        movem.l d0/d2-d3/d5-d7/a0-a1,-(sp)
        moveq   #-1,d1
        lsl.w   d7,d1
        not.w   d1
        neg.w   d7
        andi.w  #15,d7
        ror.w   #4,d7
        or.w    d7,d0
        swap    d0
        move.w  d7,d0
        addq.w  #SPR_DESCENDING,d0
        subq.l  #2,a0
        moveq   #2,d2
        add.w   d2,d3
        neg.w   d3
        moveq   #-2,d4
        sub.w   SPR_PITCH(a5),d4
        bsr.s   spr_blit
        movem.l (sp)+,d0/d2-d3/d5-d7/a0-a1
        bra.s   spr_body

* XOR and OR need no mask: channel A carries the image.
spr_xor_piece:
        move.w  #SPR_XOR_TERMS,d0
        moveq   #0,d6
        bra.s   spr_combine
spr_or_piece:
        move.w  #SPR_OR_TERMS,d0
        moveq   #0,d6
        bra.s   spr_combine
spr_cut_piece:
        move.w  #SPR_CUT_TERMS,d0
spr_combine:
        tst.w   d4
        ble.s   spr_body
        tst.w   d7
        bne.s   spr_sliver
spr_body:
        moveq   #-1,d1                  ; what leaves a line's last word must not enter the next line
        lsl.w   d7,d1
        ror.w   #4,d7
        or.w    d7,d0
        swap    d0
        move.w  d7,d0
        sub.w   d2,d3
        move.w  SPR_PITCH(a5),d4
        sub.w   d2,d4

* d0 = both control words, d1 = both word masks, a0 = B, a0 + d6 = A, d3 = their modulo,
* a1 = C and D, d4 = their modulo, d2 = bytes across, d5 = lines. All that can be is worked out
* before the wait, while the previous blit runs.
spr_blit:
        move.l  a0,d7
        add.l   d6,a0
        move.l  a1,d6
        lsr.w   #1,d2
        andi.w  #63,d2                  ; 64 words are written as 0, and so are 1024 lines
        SPR_WAIT
        movem.l d0-d1/d6-d7/a0-a1,SPR_BLTCON0(a6)
        move.w  d4,SPR_BLTCMOD(a6)
        move.w  d3,SPR_BLTCMOD+2(a6)
        movem.w d3-d4,SPR_BLTCMOD+4(a6)
spr_band:
        cmpi.w  #SPR_MOST_LINES,d5
        bhi.s   spr_tall
        lsl.w   #6,d5
        or.w    d2,d5
        move.w  d5,SPR_BLTSIZE(a6)
        moveq   #0,d0
        rts
spr_tall:
        move.w  d2,SPR_BLTSIZE(a6)
        subi.w  #SPR_MOST_LINES,d5
        SPR_WAIT
        bra.s   spr_band                ; the pointers go on from where they stopped

* Saves what spr_draw would cover, given the same d0-d3, in the buffer at a0, in chip memory.
* Returns d0 as spr_draw does, and a0 = the end of what was used. For each piece that shows, a
* buffer has: word bytes across, word lines, long screen address, the pixels. A zero word ends it.
spr_save:
        move.l  a4,-(sp)
        move.l  a0,a4
        SPR_WAIT                        ; a restore may still be reading this buffer
        lea     spr_save_piece(pc),a3
        bsr     spr_walk
        clr.w   (a4)+
        move.l  a4,a0
        move.l  (sp)+,a4
        tst.l   d0
        rts
spr_save_piece:
        move.w  d5,d0
        mulu    d2,d0
        move.w  d2,(a4)+
        move.w  d5,(a4)+
        move.l  a1,(a4)+
        move.l  a1,a0
        move.l  a4,a1
        add.l   d0,a4
        move.w  SPR_PITCH(a5),d3
        sub.w   d2,d3
        moveq   #0,d4
spr_copy:
        move.l  #SPR_COPY_TERMS*$10000,d0
        moveq   #-1,d1
        moveq   #0,d6
        bra     spr_blit

* Puts back what the buffer at a0 holds, on the page that it came from.
spr_restore:
        move.l  a0,a2
        move.w  (a2)+,d2
        beq.s   spr_restored
spr_restore_piece:
        move.w  (a2)+,d5
        move.l  (a2)+,a1
        move.l  a2,a0
        move.w  d5,d0
        mulu    d2,d0
        add.l   d0,a2
        moveq   #0,d3
        move.w  SPR_PITCH(a5),d4
        sub.w   d2,d4
        bsr.s   spr_copy
        move.w  (a2)+,d2
        bne.s   spr_restore_piece
spr_restored:
        rts
