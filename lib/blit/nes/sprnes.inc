; The NES's OAM builder and map copier. See sprnes(3), and spr6502.inc for the arguments and the conventions.
        .include "spr6502.inc"

        spr_need "target_nes", "target", "--target nes"

        .globalzp spr_attributes        ; byte, an argument: XORed into each entry's attributes
        .globalzp spr_oam_full          ; byte: bit 7 is set once the page's 64 entries are taken
        .globalzp spr_oam_published     ; byte: differs from the next while a page waits for the NMI
        .globalzp spr_oam_sent          ; byte
        .globalzp spr_oam_offset        ; byte: of the first free entry, for calling a bank's jumps
        .global spr_oam_zero            ; an SprOamEntry for sprite zero, unless its line is SPR_OAM_HIDDEN

        .global spr_oam_init, spr_oam_begin, spr_oam_fixed, spr_oam_add, spr_oam_publish
        .global spr_oam_send            ; for the NMI handler
        .global spr_oam_begin_at        ; under SPR_NESLIB, which has no spr_oam_send

        .global spr_control             ; byte, an argument: the game's value for PPUCTRL
        .global spr_map_published       ; byte: bit 7 is set until the NMI has sent the queue
        .global spr_attribute_copy      ; the 64 bytes of attributes of each nametable

        .global spr_map_init, spr_queue_window, spr_map_publish
        .global spr_map_send            ; for the NMI handler

SPR_OAM_BEHIND  = $20                   ; for spr_attributes: behind the background
SPR_OAM_HIDDEN  = $FF

.struct SprOamEntry
        line            .byte           ; y: the line above the entry's first
        tile            .byte
        attributes      .byte
        column          .byte           ; x
.endstruct
