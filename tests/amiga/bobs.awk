# Writes the judge's plan to `plan`, and the same steps for player.s to `script.s`.
# Variables: planes, phases.

function act(routine, sprite, frame, x, y, flip) { call(routine, x, y, name[sprite] "+" frame, flip) }
function place(routine, sprite, frame, x, y, flip) {
    act("save", sprite, frame, x, y, flip)
    act(routine, sprite, frame, x, y, flip)
    plan_draw(sprite, frame, x, y, flip)
}
function shoot() { call("shoot"); plan("shoot") }
function restore() { shoot(); call("restore"); plan("restore") }
function backdrop(bits) { call("fill", bits); call("shoot"); plan("backdrop") }

# Every phase, at each word that a side can cut; every row at the top and bottom; the corners.
function edges(routine,    i) {
    for (i = 0; i < 56; i++) {
        place(routine, SMALL, 0, i - 38, i % 28 * 9 + 3, i % 4)
        place(routine, SMALL, 0, 282 + i, i % 28 * 9 + 3, i % 4)
        if (i % 28 == 27) restore()
    }
    for (i = 0; i < 16; i++) {
        place(routine, SMALL, 1 + i % 2, i * 21, i - 8, 0)
        place(routine, SMALL, 2 - i % 2, i * 21, 246 + i, 3)
        place(routine, PAIR, 0, i * 21, 20 + i * 5, i % 2)
        place(routine, WIDE, 0, i - 40, 130 + i * 3, 0)
    }
    place(routine, TALL, 0, 15, 10, 0)
    place(routine, TALL, 0, -1, -2, 0)
    for (i = 0; i < 8; i++) {
        place(routine, PAIR, 0, i < 4 ? far[i % 4 + 1] : 99, i < 4 ? 99 : far[i % 4 + 1], 0)
        place(routine, PAIR, 0, far[i % 4 + 1], far[i % 4 + 1], 1)
    }
    restore()
}

# Windows that tile the screen, some of them empty, must add up to one whole draw.
function windows(routine,    i, across, down, x, y) {
    split("0 96 96 112 320", x)
    split("0 50 50 130 256", y)
    for (i = 0; i < 16; i++) act("save", SMALL, 0, 75 + i, 3 + i * 9, 0)
    for (across = 1; across < 5; across++)
        for (down = 1; down < 5; down++) {
            call("spr_clip", x[across], y[down], x[across + 1], y[down + 1])
            for (i = 0; i < 16; i++) act(routine, SMALL, 0, 75 + i, 3 + i * 9, 0)
        }
    call("spr_clip", 0, 0, 320, 256)
    for (i = 0; i < 16; i++) plan_draw(SMALL, 0, 75 + i, 3 + i * 9)
    restore()
}

function animations() {
    call("play", "ART_SMALL_ANIM_FIRST", 0, 0)
    call("tick", 20, 0, 0)
    call("tick", 20, 1, 1)
    call("tick", 20, 2, 2)
    call("tick", 249, 2, 4)
    call("tick", 1, 1, 4)
    call("play", "ART_SMALL_ANIM_LAST", 2, 4)
    call("tick", 65535, 0, 4)
    call("tick", 20, 0, 4)
}

BEGIN {
    SMALL = 0; PAIR = 1; WIDE = 2; TALL = 3
    name[SMALL] = "ART_SMALL"; name[PAIR] = "ART_PAIR"; name[WIDE] = "ART_WIDE"; name[TALL] = "ART_TALL"
    split("-32768 -32760 32760 32767", far)
    plan("part 0 0 0 0 37 9 5 3 0 0 0\npart 0 1 40 0 16 9 5 3 0 0 0\npart 0 2 60 0 7 9 5 3 0 0 0")
    plan("part 1 0 0 0 37 9 5 3 0 0 0\npart 1 0 40 0 16 9 5 3 -3 4 1")
    plan("part 2 0 0 20 380 2 0 0 0 0 0\npart 3 0 100 0 3 210 0 0 0 0 0")

    animations()
    backdrop(-1)
    call("dump")
    act("refused", WIDE, 0, 9, 9, 1)
    act("refused", WIDE, 0, 9, 9, 4)
    edges("spr_draw")
    windows("spr_draw")
    if (phases == 1) {
        for (i = 0; i < 16; i++) place("cpu_draw", PAIR, 0, 50 + i, 20 + i * 14, 0)
        restore()
    }
    # The judge knows XOR and OR in two colours. With more, both paint on an empty page.
    if (planes == 1) {
        plan("xor 0 0xff0000"); edges("spr_xor"); windows("spr_xor")
        plan("or 0 0xff0000"); edges("spr_or")
    }
    shoot()
    call("dump")
    if (planes > 1) {
        backdrop(0)
        windows("spr_xor")
        windows("spr_or")
    }
}
