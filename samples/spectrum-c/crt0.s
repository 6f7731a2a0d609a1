; Starts a C program from BASIC, and returns there. Link it first.
;
; The ROM's interrupt routine needs IY, which SDCC's code and library also use. So interrupts stay
; masked, except in wait_for_frame.

SYSTEM_VARIABLES = 0x5C3A       ; what the ROM keeps in IY

        .area _CODE
        di
        exx
        push hl                 ; BASIC needs HL' back
        call clear_variables
        ld de,#s__INITIALIZED
        ld hl,#s__INITIALIZER
        ld bc,#l__INITIALIZER
        ld a,b
        or c
        jr z,start
        ldir
start:  call _main
        pop hl
        exx
        ld iy,#SYSTEM_VARIABLES
        ei
        ret

clear_variables:
        ld hl,#s__DATA
        ld bc,#l__DATA
clear:  ld a,b
        or c
        ret z
        ld (hl),#0
        inc hl
        dec bc
        jr clear

; The ROM reads the keyboard meanwhile.
_wait_for_frame::
        ld iy,#SYSTEM_VARIABLES
        ei
        halt
        di
        ret

; The order in memory. What follows _INITIALIZER is not in the file.
        .area _HOME
        .area _INITIALIZER
        .area _DATA
        .area _INITIALIZED

        .globl _main, s__DATA, l__DATA, s__INITIALIZED, s__INITIALIZER, l__INITIALIZER
