; The cartridge's CHR ROM: the sprites' patterns at $0000, and the background's at $1000.
        .segment "CHARS"
first:  .incbin "art.chr"
        .res first + $1000 - *
        .incbin "hall.bg"
