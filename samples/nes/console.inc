; The cartridge's header and the console's start. The program supplies `main` and `nmi`.
PPUCTRL   = $2000
PPUMASK   = $2001
PPUSTATUS = $2002
OAMADDR   = $2003
OAMDATA   = $2004
PPUSCROLL = $2005
PPUADDR   = $2006
PPUDATA   = $2007

CTRL_NMI        = $80
CTRL_TALL       = $20                   ; 8x16 entries
CTRL_HIGH_TILES = $10                   ; the background's patterns are at $1000
MASK_SPRITES    = $10
MASK_BACKGROUND = $08
MASK_LEFT_EDGE  = $06                   ; show the leftmost 8 pixels of both

TILE_PALETTES   = $3F00
SPRITE_PALETTES = $3F10

.macro ppu_seek address
        lda #>(address)
        sta PPUADDR
        lda #<(address)
        sta PPUADDR
.endmacro

; Copies 1 to 256 bytes to the PPU's current address.
.macro ppu_copy source, count
        .local next
        ldx #0
next:   lda source,x
        sta PPUDATA
        inx
        cpx #<(count)
        bne next
.endmacro

        .segment "HEADER"
        .byte "NES", $1A, 1, 1          ; one bank of each kind, and mapper 0

        .segment "VECTORS"
        .addr nmi, reset, reset

        .code
reset:  sei
        cld
        ldx #$FF
        txs
        inx
        stx PPUCTRL
        stx PPUMASK
        bit PPUSTATUS
        .repeat 2                       ; the PPU needs two frames to wake
:       bit PPUSTATUS
        bpl :-
        .endrepeat
        jmp main
