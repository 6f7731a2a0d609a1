; The queue of writes to the PPU, and the scroll that goes with them. sprppu.s includes this code.
;
; The main program fills the queue and publishes it; the NMI sends it and hands it back. All that
; can be worked out beforehand is: a run has the address at which it enters an unrolled loop. So
; sending takes at most 9 cycles for each byte of the queue, and the queue's size bounds the time.

.ifndef SPR_QUEUE_BYTES
SPR_QUEUE_BYTES = 180
.endif

.struct Run
        high    .byte                   ; of its address in the PPU; 0 after the last run
        low     .byte
        control .byte
        entry   .addr                   ; less one, for rts
        next    .byte                   ; the offset of the next run, where this one's bytes end
.endstruct

        .assert SPR_QUEUE_BYTES >= .sizeof(Run) + COLUMNS && SPR_QUEUE_BYTES <= 216, error, "SPR_QUEUE_BYTES is 38 to 216"

.struct Scroll
        across          .byte
        down            .byte
        nametable       .byte
.endstruct

        .bss
spr_map_published:      .res 1
is_busy:        .res 1                  ; bit 7: the main program is writing to the PPU
queue_end:      .res 1
scroll:         .tag Scroll
next_scroll:    .tag Scroll
queue:          .res SPR_QUEUE_BYTES + 1

        .code
.proc init_queue
        ldx #queue - spr_map_published
        lda #0
:       sta spr_map_published,x
        dex
        bpl :-
        rts
.endproc

.macro wait_until_sent
:       bit spr_map_published
        bmi :-
.endmacro

; In: Y = length; line, address and run_control.
.proc queue_run
        wait_until_sent
        ldx queue_end
        tya
        clc
        adc #.sizeof(Run)
        adc queue_end
        cmp #SPR_QUEUE_BYTES + 1
        bcc :+
        jsr publish_queue
        jmp queue_run
:       sta queue_end
        sta queue+Run::next,x
        lda address+1
        sta queue+Run::high,x
        lda address
        sta queue+Run::low,x
        lda run_control
        sta queue+Run::control,x
        sec
        lda #<(next_run - 1)
        sbc run_code_bytes-1,y
        sta queue+Run::entry,x
        lda #>(next_run - 1)
        sbc #0
        sta queue+Run::entry+1,x
        ldx queue_end
        dey
:       dex
        lda (line),y
        sta queue,x
        dey
        bpl :-
        rts
.endproc

; In: spr_x, spr_y = the pixel of the world that is to show at the screen's top left.
.proc spr_map_publish
        wait_until_sent
        lda spr_x
        sta next_scroll+Scroll::across
        ldx #DOWN
        jsr find_cell
        tax
        tya
        jsr wrap_row
        .repeat 3
        asl a
        .endrepeat
        eor spr_y
        and #<~7
        eor spr_y
        sta next_scroll+Scroll::down
        stx next_scroll+Scroll::nametable
        lda spr_x+1
        and #SPR_NAMETABLES_ACROSS - 1
        ora next_scroll+Scroll::nametable
        sta next_scroll+Scroll::nametable
.endproc                                ; goes on

; Keeps Y.
.proc publish_queue
        ldx queue_end
        lda #0
        sta queue+Run::high,x
        sta queue_end
        lda #$80
        sta spr_map_published
        rts
.endproc

; For the NMI handler. Changes A and X.
.proc spr_map_send
        bit is_busy
        bmi done
        bit PPUSTATUS
        bit spr_map_published
        bpl set_scroll
        .repeat .sizeof(Scroll), at
        lda next_scroll+at
        sta scroll+at
        .endrepeat
        ldx #0
        stx spr_map_published
        jmp next_run
set_scroll:
        lda scroll+Scroll::across
        sta PPUSCROLL
        lda scroll+Scroll::down
        sta PPUSCROLL
        lda spr_control
        and #CTRL_GAME
        ora scroll+Scroll::nametable
        sta PPUCTRL
done:   rts
.endproc

WRITE_CODE_BYTES = 6                    ; for each byte, here and in write_run
        .repeat COLUMNS, at
        lda queue-COLUMNS+at,x
        sta PPUDATA
        .endrepeat
next_run:
        lda queue+Run::high,x
        beq :+
        sta PPUADDR
        lda queue+Run::low,x
        sta PPUADDR
        lda queue+Run::control,x
        sta PPUCTRL
        lda queue+Run::entry+1,x
        pha
        lda queue+Run::entry,x
        pha
        lda queue+Run::next,x
        tax
        rts
:       jmp spr_map_send::set_scroll

        .rodata
run_code_bytes: .repeat COLUMNS, less
                .byte (less + 1) * WRITE_CODE_BYTES
                .endrepeat
