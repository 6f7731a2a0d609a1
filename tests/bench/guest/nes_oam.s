; Times the OAM builder, as steps for tests/nes/player.s. nes.sh reads the times in this order.

; Every figure leaves out this one: the orders themselves.
        jsr next_frame
        order START
        order STOP

; A fixed object of 1 entry and of 33, either side of the middle; then the same, all clipped.
        .repeat 3, place
        .repeat 2, size
        jsr spr_oam_begin
        object choose, 1 + 32 * size, 100 + 100 * place, 100, 0, 0
        timed spr_oam_fixed
        jsr spr_oam_publish
        .endrepeat
        .endrepeat

; A whole page of 16 queued objects with 4 entries each, and its sending.
        jsr next_frame
        object choose, 4, 100, 100, 0, 0
        order START
        jsr spr_oam_begin
        .repeat 16
        jsr spr_oam_add
        .endrepeat
        jsr spr_oam_publish
        order STOP
        jsr next_frame
        timed spr_oam_send
        jsr record
