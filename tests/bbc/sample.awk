# Writes the judge's plan of every 32nd frame of the sample.
function actor(sprite, frame, x, across, y, down) {
    plan_draw(sprite, frame, wander(x, across, 320, tick), wander(y, down, 256, tick))
}
BEGIN {
    SLIME = 0; KNIGHT = 1; BAT = 2
    for (f = 0; f < 6; f++) {
        plan_part(SLIME, f, figure_cell(f < 4 ? f : 6 - f, 48, 16, 16))
        plan_part(KNIGHT, f, "104 32 40 40 16 24", "8 " (f % 3 == 1 ? -11 : -12) " 0")
    }
    plan_figure(KNIGHT, 0, 6, 0, 24, 32)
    plan_figure(BAT, 0, 4, 32, 24, 16)
    plan("backdrop")
    for (tick = 32; tick < 256; tick += 32) {
        plan("restore")
        actor(SLIME, int(tick / 6) % 6, 250, -1, 224, 0)
        actor(KNIGHT, int(tick / 4) % 6, 20, 2, 224, 0)
        actor(BAT, int(tick / 4) % 4, 60, 1, 250, -1)
        actor(BAT, int(tick / 4) % 4, 10, 2, 130, 1)
        plan("shoot")
    }
}
