# Writes the judge's plan of every 16th step of the sample. In those steps the ghost is never where
# MAME can't draw it: see README.md.
function actor(sprite, x, y, speed,    phase, t) {
    x = (x + 8 + (speed + 384) * step) % 384 - 8
    for (t = 1; t <= step; t++) phase += t % 8 == object % 8
    if (sprite == BAT) y += wave[int((x + 256) / 8) % 8 + 1]
    plan_draw(sprite, phase % frames[sprite], x - 24, y)
    object++
}
BEGIN {
    split("0 1 2 3 3 2 1 0", wave)
    for (step = 16; step <= 192; step += 16) {
        object = 0
        for (i = 0; i < 21; i++) actor(BAT, i * i * 23 % 360, 9 + int(i * 9 / 2), i % 2 ? 3 : -2)
        for (i = 0; i < 7; i++) {
            tint(SLIME, i % 2 ? "" : CYAN)
            actor(SLIME, i * 54, 136, -1)
        }
        tint(SLIME)
        actor(HERO, 150, 200, 2)
        plan("behind " DARK_GREY)
        actor(GHOST, 60, 204, 2)
        plan("mask")
        actor(SLIME, 230, 200, 2)
        tint(SLIME, YELLOW)
        actor(SLIME, 270, 200, 2)
        plan("shoot\nrestore")
    }
}
