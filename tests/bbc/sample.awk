# Writes the judge's plan of every 32nd frame of the sample. The variables are the screen's mode and width.
function narrowed(x) { return x * width / 320 }
function actor(sprite, frame, x, across, y, down) {
    plan_draw(sprite, frame, snap(wander(narrowed(x), across, width, tick), width / 160), wander(y, down, 256, tick))
}
BEGIN {
    SLIME = 0; KNIGHT = 1; BAT = 2
    for (f = 0; f < 6; f++) {
        plan_part(SLIME, f, figure_cell(f < 4 ? f : 6 - f, 48, narrowed(16), 16))
        plan_part(KNIGHT, f, narrowed(104) " 32 " narrowed(40) " 40 " narrowed(16) " 24",
                  narrowed(8) " " (f % 3 == 1 ? -11 : -12) " 0")
    }
    plan_figure(KNIGHT, 0, 6, 0, narrowed(24), 32)
    plan_figure(BAT, 0, 4, 32, narrowed(24), 16)
    plan("backdrop")
    for (tick = 32; tick < 256; tick += 32) {
        plan("restore")
        actor(SLIME, int(tick / 6) % 6, 250, -1, 224, 0)
        actor(KNIGHT, int(tick / 4) % 6, 20, 2, 224, 0)
        actor(BAT, int(tick / 4) % 4, 60, 1, 250, -1)
        actor(BAT, int(tick / 4) % 4, 12, 2, 130, 1)
        plan("shoot")
    }
}
