# Shows three sprites of four frames in every flip. Writes the player's steps, and the judge's plan.
function place(frame, x, y, flip) {
    if (target == "nes") print "object add, " frame ", " x ", " y ", " flip ", 0" >"steps.inc"
    else printf ".byte %d, %d, SPR_ART_COLOUR, 0\n.word %d, %d\n", frame, flip, x + 24, y + 50 >"scenes.inc"
    plan_draw(0, frame, x, y, flip)
}

BEGIN {
    for (sprite = 0; sprite < 3; sprite++)
        plan_figure(0, 4 * sprite, 4, 21 * sprite, target == "nes" ? 12 : 24, 21)
    if (target == "nes") {
        plan("screen 256 240 0 0 1 1")
        print "jsr picture" >"steps.inc"
    } else print ".byte 0, 0" >"scenes.inc"
    plan("backdrop")
    for (frame = 0; frame < 12; frame++) {
        if (target == "nes") print "jsr spr_oam_begin" >"steps.inc"
        else print ".byte 0, 4" >"scenes.inc"
        for (flip = 0; flip < 4; flip++) place(frame, 40 + 45 * flip + frame, 50 + 30 * flip, flip)
        if (target == "nes") print "jsr spr_oam_publish\njsr picture" >"steps.inc"
        plan("shoot\nrestore")
    }
}
