# Tells the judge where the sample's frames are in its PNG.
function cut(sprite, count, top, width, height) {
    frames[sprite] = count
    plan_figure(sprite, 0, count, top, width, height)
}
BEGIN {
    HERO = 0; BAT = 1; SLIME = 2; GHOST = 3
    cut(HERO, 6, 0, 24, 32)
    cut(BAT, 4, 32, 24, 16)
    cut(SLIME, 4, 48, 16, 16)
    cut(GHOST, 4, 64, 40, 42)
    plan("backdrop")
}
