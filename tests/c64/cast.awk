# Tells the judge where the sample's frames are in its PNG.
function cut(sprite, count, top, width, height,    f) {
    frames[sprite] = count
    for (f = 0; f < count; f++)
        print "part", sprite, f, f * width, top, width, height, width / 2, height, 0, 0, 0
}
BEGIN {
    HERO = 0; BAT = 1; SLIME = 2; GHOST = 3
    cut(HERO, 6, 0, 24, 32)
    cut(BAT, 4, 32, 24, 16)
    cut(SLIME, 4, 48, 16, 16)
    cut(GHOST, 4, 64, 40, 42)
    print "backdrop"
}
