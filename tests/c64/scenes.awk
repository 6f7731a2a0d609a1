# Writes scenes for player.s to scenes.inc, and the judge's plan of them. Figures of
# different colours never overlap, as the order between objects is not promised.
function place(sprite, frame, x, y, flip) {
    objects = objects sprintf(".byte %s + %d, %d, %d, %d\n.word %d, %d\n", names[sprite + 1], frame, flip,
                              is_cyan ? 3 : 255, is_behind,
                              (x + 24 + 65536) % 65536, (y + 50 + 65536) % 65536)
    count++
}
function show(sprite, frame, x, y, flip) {
    place(sprite, frame, x, y, flip)
    if (is_cyan) tint(sprite, CYAN)
    plan(is_behind ? "behind " BLUE : "mask")
    plan_draw(sprite, frame, x, y, flip)
    if (is_cyan) tint(sprite)
}
function shoot(dropped) {
    printf ".byte %d, %d\n%s", dropped, count, objects >"scenes.inc"
    objects = ""; count = 0
    plan("shoot\nrestore")
}
BEGIN {
    split("ART_HERO ART_BAT ART_SLIME ART_GHOST ART_HEAD", names)
    HEAD = 4
    cut(HEAD, 1, 0, 24, 21)
    body[HEAD] = body[HERO]; own[HEAD] = own[HERO]
    print ".byte 0, 0" >"scenes.inc" # the backdrop

    # Every frame and flip, on both sides of the ninth bit.
    for (f = 0; f < 6; f++) {
        show(HERO, f, 225 + f * 3, 40)
        show(BAT, f % 4, 240 + f, 90)
        show(SLIME, f % 4, 236 + f, 120)
        show(GHOST, f % 4, 40, 190)
        show(GHOST, f % 4, 248 + f, 190, 1)
        shoot(0)
    }
    # Through every edge, and far beyond them.
    for (out = 1; out < 48; out += 9) {
        show(GHOST, 0, 20 - out % 17, 100); show(GHOST, 1, 300 + out % 25, 100) # MAME's limits
        show(HERO, 0, 12 - out, 160); show(BAT, 0, 308 + out, 150)
        show(GHOST, 2, 100, 42 - out); show(HERO, 1, 160, 32 - out); show(BAT, 0, 220, 16 - out)
        show(GHOST, 3, 100, 200 + out); show(BAT, 2, 220, 200 + out)
        shoot(0)
    }
    show(GHOST, 0, 4, 60); show(GHOST, 0, -20, 120)
    show(BAT, 0, 612, 100); show(BAT, 0, -412, 100); show(BAT, 0, 100, 356); show(BAT, 0, 100, -156)
    show(HERO, 0, 32000, 180); show(HERO, 0, 100, -32000)
    shoot(0)
    # Four bands of eight.
    for (i = 0; i < 32; i++) show(i % 16 < 8 ? BAT : SLIME, 0, 20 + i % 8 * 40, 30 + int(i / 8) * 49)
    shoot(0)
    # A close staircase, given bottom first.
    for (i = 31; i >= 0; i--) show(BAT, 0, 20 + i % 11 * 28, 20 + i * 4)
    shoot(0)
    # Expanded entries keep their channels while those beside them are reused.
    for (i = 0; i < 4; i++) show(GHOST, i, 24 + i * 44, 60)
    for (i = 0; i < 12; i++) show(SLIME, 0, 210 + i % 4 * 24, 34 + i * 8)
    shoot(0)
    # A figure keeps its order from whichever channel it starts, also where its turns go round.
    for (n = 0; n < 8; n++) {
        for (i = 0; i < n; i++) show(BAT, 0, 20 + i * 30, 20)
        show(HERO, n % 6, 100, 90); show(HERO, 0, 200, 130 + n * 2); show(SLIME, 0, 40, 150)
        show(GHOST, 0, 260, 170); show(HERO, 1, 20 - n * 4, 195)
        shoot(0)
    }
    # Stacks, from every channel, through the edges and across the ninth bit.
    for (n = 0; n < 2; n++) {
        if (n) show(BAT, 0, 100, 16)
        split("-6 244 160 326 60 340 243", across)
        for (i = 0; i < 14; i++) {
            is_cyan = i % 3 == 0; is_behind = (i + n) % 2
            show(HEAD, 0, across[i % 7 + 1], 4 + i * 16)
        }
        is_cyan = is_behind = 0
        shoot(0)
    }
    # Each channel changes its colour and priority down the wall. A figure's outline keeps its own.
    for (n = 0; n < 2; n++) {
        for (i = 0; i < 11; i++) {
            is_cyan = (i + n) % 2; is_behind = (i + n) % 3 == 0
            show(SLIME, 0, 160 + i % 5, 16 + i * 18)
            is_behind = 0
            show(SLIME, 1, 250 + i, 20 + i * 17)
        }
        shoot(0)
        for (i = 0; i < 4; i++) {
            is_cyan = (i + n) % 2; is_behind = i < 2
            show(HERO, i, 164, 34 + i * 52)
        }
        is_cyan = is_behind = 0
        shoot(0)
    }
    # Too many on a line: the lower ones are left out, and a figure goes whole.
    for (i = 0; i < 8; i++) show(BAT, 0, 20 + i * 30, 50 + i)
    place(BAT, 0, 270, 58); place(BAT, 0, 300, 59)
    for (i = 0; i < 7; i++) show(BAT, 0, 20 + i * 30, 140)
    place(HERO, 0, 260, 160)
    show(SLIME, 0, 300, 150)
    shoot(3)
    # Expanded entries that start on line 9: there is time for only one.
    show(GHOST, 0, 100, 1); place(GHOST, 0, 200, 1)
    shoot(1)
}
