# Writes one story three ways: script.inc for player.s, plan for the judge, and the reports expected.
# The variables are the screen's mode, width and depth, and from the include, the number of the event
# ring and the list of colours.

function step(routine, frame, flip, x, y) {
    printf "step %s, %s, %d, %s, %d\n", routine, frame, flip, (x == "" ? 0 : x), y >"script.inc"
}

function sprite(name, left, top, across, height, origin_x, origin_y, grain) {
    id[name] = ++sprites
    grains[name] = grain
    cell[name] = left " " top " " across " " height " " origin_x " " origin_y
    plan_part(id[name], 0, cell[name])
}

function use(routine) { step("use", 0, 0, "spr_" (painter = routine), 0) }
function put(name, x, y, flip) {
    step("put", "NOISE_" toupper(name), flip, x, y)
    plan((painter != "draw" ? painter : name ~ /glow/ ? "xor" : "mask") palette)
    plan_draw(id[name], 0, snap(x, grains[name]), y, flip)
}
function shoot() { step("camera", 0); plan("shoot") }
function shoot_and_undo() { shoot(); step("undo", 0); plan("restore"); shoot() }
function window(first, last, top, bottom) {
    step("window", first, last, top, bottom)
    plan("clip " first * byte " " top " " (last - first + 1) * byte " " bottom - top + 1)
}

# At each phase and row of a cell: inside, overlapping, and across each edge.
function phases(name, flips, left, top, right, bottom,    p) {
    for (p = 0; p < 8; p++) {
        put(name, left + 41 + p * 9, top + 43 + p * 3, p % flips)
        put(name, left - 9 + p + (p % 2) * 8, top + 5 + p * 17, p % flips)
        put(name, right - 9 + p + (p % 2) * 8, top + 2 + p * 17, p % flips)
        put(name, left + 20 + p * int(25 * width / 320), top - 9 + p * 2, p % flips)
        put(name, left + 20 + p * int(25 * width / 320), bottom - 9 + p * 2, p % flips)
    }
    shoot_and_undo()
}
function corners(name, inset_x, inset_y) {
    put(name, -inset_x, -inset_y); put(name, width - inset_x, -inset_y)
    put(name, -inset_x, 256 - inset_y); put(name, width - inset_x, 256 - inset_y)
    shoot_and_undo()
}

# The steps are "frame ms" pairs; the event belongs to one of them.
function play(name, ticks, steps, loops, event_step,    n, s, t, at, end, event) {
    step("play", "NOISE_CLOCK_ANIM_" name, 0, ticks, 0)
    n = split(steps, s, " ") / 2
    at = 1
    end = s[2]
    for (t = 0; t <= ticks * 20; t += 20) {
        for (event = "255 255"; t >= end && (loops || at < n); end += s[2 * at])
            if ((at = at % n + 1) == event_step) event = ring " 0"
        print s[2 * at - 1], 0, (t >= end), event >"expected"
    }
}

BEGIN {
    byte = 8 / depth
    big = int(70 / depth)
    n = split(colours, numbers, ",")
    for (i = 1; i <= n; i++)
        palette = palette " " (numbers[i] % 2 * 65536 + int(numbers[i] / 2) % 2 * 256 + int(numbers[i] / 4)) * 255
    sprite("small", 0, 0, 13, 11, 5, 7, 1)
    sprite("glow", 80, 0, 13, 11, 0, 0, 1)
    sprite("wide", 0, 20, int(75 / depth), 5, 0, 0, 1)
    sprite("tall", 70, 0, byte + 1, 255, 0, 0, byte)
    sprite("big", 0, 40, big, 130, 0, 0, byte)
    sprite("big_glow", 80, 120, big, 130, 0, 0, byte)
    sprite("coarse", 40, 0, 10, 6, 3, 2, byte / 2)
    sprite("bare", 100, 0, 13, 11, 5, 7, 1)
    sprite("big_bare", 80, 20, big, 130, 0, 0, byte)
    id["pair"] = ++sprites
    grains["pair"] = 1
    plan_part(id["pair"], 0, cell["wide"], "-30 -3 0")
    plan_part(id["pair"], 0, cell["small"], "4 2 1")
    step("camera", 0); plan("backdrop")

    split("draw xor or", routines, " ")
    for (r = 1; r <= 3; r++) {
        use(routines[r])
        if (r != 2) phases("glow", 1, 0, 0, width, 256)
        if (r != 3) phases("small", 4, 0, 0, width, 256)
        if (depth > 1) phases("bare", 4, 0, 0, width, 256)
        put("tall", 100, 1); put("tall", width - byte + 1, -130); put("big", 61, 67)
        put(r == 1 && depth > 1 ? "big_bare" : "big_glow", width - big, 123)
        shoot_and_undo()
    }
    use("draw")
    phases("pair", 1, 0, 0, width, 256)
    corners("big", 3 * byte, 125); corners("big_glow", big - 3, 3); corners("coarse", 1, 1)

    # Places that would show if a sum wrapped round, or a high byte were dropped.
    n = split("-32768 -2048 -1024 -512 -256 512 1024 2048 32767", far, " ")
    for (i = 1; i <= n; i++) { put("pair", far[i], 99); put("pair", 99, far[i]) }
    put("tall", 8, -254); put("tall", 24, -255); put("tall", 40, 255); put("tall", 56, 256)
    step("refuse", "NOISE_WIDE", 1, 50, 50)
    step("mode", mode == 4 ? 5 : 4); step("refuse", "NOISE_WIDE", 0, 50, 50); step("mode", mode)
    shoot_and_undo()

    window(3, width / byte - 7, 21, 202)
    phases("small", 4, 3 * byte, 21, width - 6 * byte, 203)
    corners("big", 3 * byte, 60)
    put("tall", 80, -235); put("tall", 96, -233); put("wide", -int(49 / depth), 99)
    shoot_and_undo()

    play("LOOP", 80, "0 30 1 7 2 300 3 40", 1)
    play("LEAD", 14, "3 50 2 50 1 40 0 40", 0, 2)
    step("stop", 0)
}
