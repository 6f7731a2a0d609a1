; Copies CX words: the least that filling memory can cost.
bits 16

    rep movsw
    retf
