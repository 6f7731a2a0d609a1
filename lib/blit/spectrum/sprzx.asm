; Sprite routines for the ZX Spectrum, in pasmo's syntax. sprspectrum(3) is the manual.
;
; Include this file once, in RAM, and above 0x8000 for speed: the routines patch themselves, so
; they are not re-entrant. Unless it says otherwise, a routine changes AF, AF', BC, DE, HL and IX,
; keeps IY, BC', DE' and HL', and uses up to 16 bytes of stack.

SPR_COLUMNS     equ 32
SPR_LINES       equ 192

spr_screen:     db $40          ; the high byte of the bitmap's address: a multiple of 8
spr_refused:    db 0            ; set to 1 by a flip, or a clipped `code` frame, that the bank lacks

        include "sprview.asm"
        include "sprrows.asm"
        include "sprdraw.asm"
        include "sprsave.asm"
        include "spranim.asm"
