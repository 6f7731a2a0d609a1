; Where the routines' zero page goes. spr6502.inc includes this. See "C" in spr6502(3).
;
; cc65's stock configurations for the NES and the C64 have room in their ZEROPAGE segment for its own
; 26 bytes alone. There each source gets a fixed place just after those. Otherwise the linker places it.
.ifdef SPR_NESLIB
        .if .not .defined(SPR_CC65)
SPR_CC65 = 1
        .endif
.elseif .defined(SPR_CC65) && (.not .defined(SPR_OWN_SETUP)) && (.defined(__NES__) || .defined(__C64__))
SPR_STOCK = 1
.endif

.ifdef SPR_STOCK
SPR_STOCK_START = $1C
.struct SprStock
        view    .res 23
        anim    .res 2
        lines   .res 12
        .ifdef __NES__
        oam     .res 14
        .else
        chars   .res 4
        irq     .res 8
        plan    .res 12
        order   .res 55                 ; up to $90, where the KERNAL's variables start
        .endif
.endstruct

        .import __ZP_START__, __ZP_SIZE__
        .assert __ZP_START__ + __ZP_SIZE__ <= SPR_STOCK_START, lderror, "this is not cc65's stock configuration: define SPR_OWN_SETUP or SPR_NESLIB"
.endif

; These two enclose a source's variables in zero page. `place` is a field of SprStock.
.macro spr_zero_page place
        .ifdef ::SPR_STOCK
        .ifdef ::__C64__
        .forceimport spr_c_save_zero_page
        .endif
        .bss                            ; .res must go to some segment, even at a fixed address
        .org SPR_STOCK_START + SprStock::place
        .else
        .zeropage
        .endif
.endmacro

.macro spr_end_zero_page place
        .ifdef ::SPR_STOCK
        .assert * <= SPR_STOCK_START + SprStock::place + .sizeof(SprStock::place), error, "these variables outgrow their place in cc65's stock zero page: see sprsetup.inc"
        .reloc
        .endif
.endmacro
