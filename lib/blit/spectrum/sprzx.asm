; Sprite routines for the ZX Spectrum, in pasmo's syntax. sprspectrum(3) is the manual.
;
; Include this file once, in RAM, and above 0x8000 for speed: the routines patch themselves, so
; they are not re-entrant. Unless it says otherwise, a routine changes AF, AF', BC, DE, HL and IX,
; keeps IY, BC', DE' and HL', and uses up to 16 bytes of stack.
;
; Define SPR_SMALL first to leave out the unrolled loops for narrow sprites.

SPR_COLUMNS     equ 32
SPR_LINES       equ 192

; These stop the program if it has a bank that the routines can't read: see sprc-formats(5).
spr_needs_target_spectrum equ 1
        if defined spr_lacks_target_spectrum
        .error "a bank has another target than the routines: build it with --target spectrum, or define PREFIX_UNCHECKED before it if your own code sees to that"
        endif
spr_needs_mask_polarity_keep equ 1
        if defined spr_lacks_mask_polarity_keep
        .error "a bank has another mask-polarity than the routines read: build it with --mask-polarity keep, or define PREFIX_UNCHECKED before it if your own code sees to that"
        endif
spr_needs_mask_place_mixed equ 1
        if defined spr_lacks_mask_place_mixed
        .error "a bank has another mask-place than the routines read: build it with --mask-place mixed, or define PREFIX_UNCHECKED before it if your own code sees to that"
        endif

spr_refused:    db 0            ; set to 1 by `sp1`, and by a flip or a clipped `code` frame that the bank lacks

        include "sprview.asm"
        include "sprrows.asm"
        include "sprdraw.asm"
        include "sprshift.asm"
        include "sprcells.asm"
        include "sprsave.asm"
        include "sprboth.asm"
        include "spranim.asm"
        include "sprbox.asm"
