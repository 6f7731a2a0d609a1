# Writes steps for the player, and the judge's plan. `height` is that of an entry.
function step(text) { print text >"steps.inc" }
function begin() { step("jsr spr_oam_begin"); plan("restore") }
function shoot() { step("jsr spr_oam_publish\njsr picture"); plan("shoot") }
function place(routine, frame, x, y, flip) {
    step("object " routine ", " frame ", " x ", " y ", " flip ", 0")
    draw(frame, x, y, flip)
}

BEGIN {
    cast()
    screen(height)
    # MAME draws slot 0 a line too high at x = 254, so that slot is parked below the screen.
    step("lda #240\nsta spr_oam_zero\njsr picture")
    plan("backdrop")
    for (frame = 0; frame < 18; frame++) {
        for (flip = 0; flip < 4; flip += 2) {
            begin()
            place("fixed", frame, 50 + frame, 60, flip)
            place("add", frame, 170 + frame, 160, flip + 1)
            shoot()
        }
    }
    for (i = 0; i < 14; i++) {
        begin()
        place("add", i, i * 3 - 14, 70, i % 2)
        place("add", i, i * 3 + 232, 160, i % 2)
        shoot()
        begin()
        place("fixed", i, 70, i * 4 - 4, 0)
        place("fixed", i, 190, i * 3 + 230, 1)
        shoot()
    }
}
