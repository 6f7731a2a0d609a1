# Writes the judge's plan to `plan`, and the same steps for channels.s to `script.s`.
# Each slime and the bat has a channel pair's colours to itself. The hero takes two attached pairs.

function figure(sprite, label, top, width, height, count) {
    name[sprite] = "FIG_" label
    frames[sprite] = count
    plan_figure(sprite, 0, count, top, width, height)
}
function put(outcome, sprite, frame, x, y, flip) {
    call(outcome, x, y, name[sprite] "+" frame, flip)
    plan_draw(sprite, frame, x, y, flip)
}
function shoot() { call("shoot"); plan("shoot") }
function show() { call("show"); shoot(); call("wipe"); plan("restore") }
function random(below) { seed = (seed * 75 + 74) % 65537; return seed % below }

# Seven objects on all eight channels.
function full_line(y, frame, flip,    i) {
    for (i = 0; i < 6; i++) put("sprite", MINT + i % 3, frame, 12 + i * 21 + frame, y)
    put("sprite", BAT, frame, 150 + frame, y, flip)
}

function every_frame(    i) {
    for (i = 0; i < 8; i++) full_line(20 + (i * 3) % 8 * 31, i % 4, int(i / 4))
    show()
    for (i = 0; i < 12; i++) put("sprite", HERO, i % 6, 30 + i * 23, 40 + i % 6 * 40, int(i / 6))
    show()
}

function crowds(    i) {
    full_line(40, 0, 0)
    for (i = 0; i < 5; i++) put("bob", i, 1, 180 + i * 27, 40)
    # The hero's first entry finds the bat's pair, and must give it back.
    for (i = MINT; i <= FROST; i++) put("sprite", i, 0, i * 20, 100)
    put("bob", HERO, 0, 150, 110)
    put("sprite", BAT, 0, 200, 100)
    # A slime's first frame has 10 rows, and a channel needs a blank line above and below.
    for (i = 0; i < 2; i++) put("sprite", MINT, 0, 20 + i * 20, 200)
    for (i = -10; i <= 10; i += 20) {
        put("bob", MINT, 0, 80, 200 + i)
        put("sprite", MINT, 0, 120, 200 + i + i / 10)
    }
    show()
    for (i = 0; i < 65; i++) put(i < 64 ? "sprite" : "bob", MINT + i % 3, 0, 10 + i * 4 + i % 3 * 13, 11 + int(i / 3) * 11)
    show()
}

# An attached entry that follows closely must not recolour the slimes and the bat above it.
function attached_below(    gap, i, y) {
    for (gap = 1; gap <= 4; gap++) {
        y = gap * 60 - 40
        for (i = MINT; i <= FROST; i++) put("sprite", i, 0, i * 20, y)
        put("sprite", BAT, 0, gap % 2 ? 150 : 324, y)
        for (i = 0; i < 2; i++) put("sprite", HERO, 0, 200 + i * 40, y + gap + 32, i)
    }
    show()
}

# A tower's upper slime is in front, so it needs the lower channel.
function towers(    i) {
    for (i = 0; i < 2; i++) put("sprite", TOWER, i, 50, 40 + i * 40)
    put("sprite", FROST, 0, 20, 150)
    put("bob", TOWER, 0, 50, 163)
    show()
}

function edges(    i, far) {
    for (i = 0; i < 10; i++) {
        put("sprite", HERO, 0, 100, i * 4 - 3)
        put("sprite", BAT, 0, i < 2 ? -99 : 150, 275 - i * 2)
        put("sprite", FROST, 2, 200, 273 - i * 2)
        put("sprite", HERO, 5, i * 3 - 13, 100, 1)
        put("sprite", HERO, 5, 333 - i * 3, 100)
        put("sprite", HERO, 1, 250, 170 + i * 6 - 20)
        show()
    }
    split("-32768 -32760 32760 32767", far)
    put("sprite", HERO, 0, 50, 270)
    for (i = 1; i <= 4; i++) {
        put("sprite", HERO, 0, far[i], 99)
        put("sprite", HERO, 0, 99, far[i])
    }
    show()
}

# Whatever gets a channel, the picture is the same. Objects keep to columns, so none overlap.
function scatter(    column, y, sprite) {
    for (column = 0; column < 5; column++)
        for (y = random(20) - 10; y < 256; y += random(24)) {
            sprite = random(5)
            y += sprite == HERO ? 32 : 16
            put("either", sprite, random(frames[sprite]), column * 73 + random(30), y, sprite < MINT ? random(2) : 0)
        }
    show()
}

# Lists that are built stay hidden until they are shown.
function double_buffering(    i) {
    for (i = 0; i < 2; i++) {
        full_line(100 + i, i, 0)
        call("show")
        call("sprite", 50, 50, "FIG_HERO", 0)
        call("spr_build")
        shoot()
        plan("restore")
    }
}

BEGIN {
    HERO = 0; BAT = 1; MINT = 2; EMBER = 3; FROST = 4; TOWER = 5
    figure(HERO, "HERO", 0, 24, 32, 6)
    figure(BAT, "BAT", 32, 24, 16, 4)
    figure(MINT, "MINT", 48, 16, 16, 4)
    figure(EMBER, "EMBER", 64, 16, 16, 4)
    figure(FROST, "FROST", 80, 16, 16, 4)
    name[TOWER] = "FIG_TOWER"
    plan("part 5 0 0 80 16 16 8 16 0 0 0\npart 5 0 0 80 16 16 8 16 2 -6 0")
    plan("part 5 1 16 80 16 16 8 16 0 0 0\npart 5 1 0 80 16 16 8 16 1 -8 0")

    call("wipe"); call("shoot"); plan("backdrop")
    call("refused", 9, 9, "FIG_MINT", 1)
    call("refused", 9, 9, "FIG_HERO", 2)
    every_frame()
    crowds()
    attached_below()
    towers()
    edges()
    for (i = 0; i < 8; i++) scatter()
    double_buffering()
    show()
}
