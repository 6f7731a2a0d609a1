; The catalogue of a DFS disc whose one file, !BOOT, is the program. SHIFT-BREAK runs it from main.
        .import main, __PROGRAM_START__, __PROGRAM_LAST__

DISC_SECTORS    = 400                   ; 40 tracks
FIRST_SECTOR    = 2
BOOT_BY_RUN     = 2                     ; *OPT 4,2
IN_HOST         = %11001100             ; both addresses are &FFxxxx: never in a second processor

        .segment "CATALOGUE"
names:  .byte "SPRC", 0, 0, 0, 0
        .byte "!BOOT  $"
        .res names+256-*
        .byte 0, 0, 0, 0                ; the rest of the title
        .byte 0                         ; times written
        .byte 8                         ; files, times 8
        .byte BOOT_BY_RUN << 4 | >DISC_SECTORS, <DISC_SECTORS
        .word __PROGRAM_START__, main, __PROGRAM_LAST__-__PROGRAM_START__
        .byte IN_HOST, FIRST_SECTOR

        .segment "PADDING"              ; ends the image on a whole sector
