; Wraps program.prg as a tune for a real C64, which is what libsidplayfp runs.
LOAD    = $0801
ENTRY   = 2061

header: .byte "RSID"
        .dbyt 2, data - header, 0, LOAD + init - program, 0, 1, 1 ; version, offset, load, init, play, songs, first
        .dword 0                        ; speeds
        .res 3 * 32                     ; name, author, release
        .dbyt 0, 0, 0                   ; flags, free pages, further SIDs
data:   .incbin "program.prg"
program = data + 2

; sid.cpp waits for this register to be set, and libsidplayfp gives it no value until it is written.
init:   lda #0
        sta $D400
        jmp ENTRY
