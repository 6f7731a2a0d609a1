; Keeps the game to one step in every two frames.
        .include "sprc64.inc"
        .export pace

        .code
pace:   lda spr_frames
        lsr a
        bcs pace
:       lda spr_frames
        lsr a
        bcc :-
        rts
