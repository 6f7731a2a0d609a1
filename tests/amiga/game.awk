# Writes the judge's plan for guest/game.c, with the boxes that c.sh gives the hero and the slimes.

function step(ms, count) { return int(tick * 50 / ms) % count }

BEGIN {
    HERO = 0; BAT = 1; MINT = 2; EMBER = 3; TOWER = 4
    plan_figure(HERO, 0, 6, 0, 24, 32)
    plan_figure(BAT, 0, 4, 32, 24, 16)
    plan_figure(MINT, 0, 1, 48, 16, 16)
    plan_figure(EMBER, 0, 1, 64, 16, 16)
    for (frame = 0; frame < 2; frame++) {
        plan_part(TOWER, frame, figure_cell(frame, 80, 16, 16))
        plan_part(TOWER, frame, figure_cell(0, 80, 16, 16), frame ? "1 -8 0" : "2 -6 0")
    }
    plan("backdrop")
    for (tick = 2; tick <= 24; tick += 2) {
        hero = 100 + 3 * tick
        tower = 190 - 2 * tick
        frame = step(200, 2)
        plan_draw(HERO, step(90, 6), hero, 100)
        plan_draw(TOWER, frame, tower, 104)
        for (i = 0; i < 3; i++) plan_draw(BAT, step(80, 4), tick - 5 + 150 * i, 40, 1)
        # A body reaches 6 pixels to each side, and the tower's upper slime stands a little right.
        if (hero + 6 > tower - 6 && hero - 6 < tower + 6 + (frame ? 1 : 2))
            plan_draw(EMBER, 0, hero + 1, 70)
        plan("shoot\nrestore")
    }
    plan_draw(MINT, 0, 20, 224)
    plan_draw(MINT, 0, 80, 224)
    plan("clip 160 80 16 15")
    plan_draw(HERO, int(24 * 50 / 90) % 6, hero, 100)
    plan("shoot")
}
