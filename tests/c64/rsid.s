; Wraps program.prg as a tune for a real C64, which is what libsidplayfp runs.
        .byte "RSID"
        .dbyt 2, data - header, 0, 2061, 0, 1, 1 ; version, offset, load, init, play, songs, first
header = * - 18
        .dword 0                        ; speeds
        .res 3 * 32                     ; name, author, release
        .dbyt 0, 0, 0                   ; flags, free pages, further SIDs
data:   .incbin "program.prg"
