; The start of a C program in cc65's stock configuration, in place of the one in nes.lib, whose NMI
; can't be given more work. That library's clock and conio still run. See sprnes.h.
        .include "sprnes.inc"
.ifdef SPR_CC65
.ifdef SPR_STOCK
        .include "sprcc65.inc"
        .include "nes.inc"
        .importzp sp
        .import zerobss, copydata, initlib, donelib, callmain
        .import __SRAM_START__, __SRAM_SIZE__
        .export __STARTUP__: absolute = 1
        .export _exit, _spr_set_ppu, _spr_load_palettes
        .export ppubuf_put, ppubuf_waitempty

APU_FRAME       = $4017
NO_FRAME_IRQ    = $40
CTRL_NMI        = $80
MASK_RENDERING  = $18
NAMETABLES      = $2000
NAMETABLE_PAGES = 16
PALETTES        = $3F00
SPRITE_PALETTES = $3F10
BLACK           = $0F
CONIO_BESIDE_OAM = 40                   ; how many of its writes fit a vertical blank after the DMA

; Bits of the header's seventh byte.
VERTICAL        = 1
HAS_RAM         = 2                     ; at $6000, where the configuration has DATA and BSS
FOUR_SCREENS    = 8

mirroring .set VERTICAL
.if .defined(SPR_NAMETABLES_DOWN)
        .if SPR_NAMETABLES_DOWN = 2
mirroring .set FOUR_SCREENS
        .endif
.endif
.if .defined(SPR_NAMETABLES_ACROSS)
        .if SPR_NAMETABLES_ACROSS = 1
mirroring .set 0
        .endif
.endif

        .segment "HEADER"
        .byte $4E, $45, $53, $1A, 2, 1, mirroring | HAS_RAM

        .segment "VECTORS"
        .addr nmi, reset, ignore

        .bss
mask:   .res 1
ring_high:      .res 256
ring_low:       .res 256
ring_value:     .res 256
.if .not .defined(SPR_MAPS)
spr_control:    .res 1
.endif

.macro seek address
        bit PPU_STATUS
        lda #>(address)
        sta PPU_VRAM_ADDR2
        lda #<(address)
        sta PPU_VRAM_ADDR2
.endmacro

        .segment "STARTUP"
_exit:  jsr donelib
reset:  sei
        cld
        ldx #$FF
        txs
        inx
        stx PPU_CTRL1
        stx PPU_CTRL2
        stx APU_MODCTRL
        lda #NO_FRAME_IRQ
        sta APU_FRAME
        txa
:       sta $00,x
        inx
        bne :-
        bit PPU_STATUS
        .repeat 2                       ; the PPU needs two frames to wake
:       bit PPU_STATUS
        bpl :-
        .endrepeat

        seek PALETTES
        lda #BLACK
        ldy #32
:       sta PPU_VRAM_IO
        dey
        bne :-
        seek NAMETABLES
        ldy #NAMETABLE_PAGES
:       sta PPU_VRAM_IO
        inx
        bne :-
        dey
        bne :-

        jsr zerobss
        jsr copydata
        spr_set sp, __SRAM_START__ + __SRAM_SIZE__
        jsr spr_oam_init
        .ifdef SPR_MAPS
        jsr spr_map_init
        .endif
        bit PPU_STATUS
        lda #CTRL_NMI
        sta spr_control
        sta PPU_CTRL1
        jsr initlib
        jsr callmain
        jmp _exit

; While rendering is off and nothing is queued, this leaves the PPU's address to the game.
.proc nmi
        pha
        txa
        pha
        tya
        pha
        jsr spr_oam_send
        lda mask
        sta PPU_CTRL2
        and #MASK_RENDERING
        ora ringcount
        .ifdef SPR_MAPS
        ora spr_map_published
        .endif
        beq count

        bit PPU_STATUS
        jsr send_conio
        .ifdef SPR_MAPS
        jsr spr_map_send
        .else
        lda #0
        sta PPU_VRAM_ADDR1
        sta PPU_VRAM_ADDR1
        lda spr_control
        sta PPU_CTRL1
        .endif

count:  lda #1
        sta VBLANK_FLAG
        inc tickcount
        bne :+
        inc tickcount+1
:       pla
        tay
        pla
        tax
        pla
.endproc                                ; goes on
ignore: rti

        .code
; conio queues its writes to the PPU through these. The library's own would keep them at $0200, where
; a bank's routines write OAM. In: A = the value; X (low) and Y (high) = the address.
.proc ppubuf_put
        pha
        txa
        ldx ringwrite
        sta ring_low,x
        tya
        sta ring_high,x
        pla
        sta ring_value,x
        ldx #$FF
:       cpx ringcount
        beq :-
        inc ringwrite
        inc ringcount
        rts
.endproc

.proc ppubuf_waitempty
:       lda ringcount
        bne :-
        rts
.endproc

.proc send_conio
        ldy ringcount
        beq done
        cpy #CONIO_BESIDE_OAM
        bcc :+
        ldy #CONIO_BESIDE_OAM
:       ldx ringread
next:   lda ring_high,x
        sta PPU_VRAM_ADDR2
        lda ring_low,x
        sta PPU_VRAM_ADDR2
        lda ring_value,x
        sta PPU_VRAM_IO
        inx
        dec ringcount
        dey
        bne next
        stx ringread
done:   rts
.endproc

.proc _spr_set_ppu
        pha
        jsr popa
        ora #CTRL_NMI
        sta spr_control
        pla
        sta mask
.endproc                                ; goes on

.proc wait_for_nmi
        lda tickcount
:       cmp tickcount
        beq :-
        rts
.endproc

; It writes in the vertical blank, so that no colour shows as a stripe.
.proc _spr_load_palettes
        sta ptr1
        stx ptr1+1
        jsr wait_for_nmi
        seek SPRITE_PALETTES
        ldy #0
:       lda (ptr1),y
        sta PPU_VRAM_IO
        iny
        cpy #16
        bne :-
        seek 0                          ; while it points at a colour, the PPU shows that one
        rts
.endproc
.endif
.endif
