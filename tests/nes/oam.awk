# Pages of blocks.inc, for pages.awk.
function expect(frame, x, y, behind, flip,    i) {
    if (frame == CORNERS) {
        entry(x - 127, y - 128, 0, behind); entry(x + 127, y + 127, 1, behind)
        entry(x, y, 2, behind); entry(x - 1, y - 1, 3, behind)
    } else if (frame == SCATTERED) {
        for (i = 0; i < 64; i++)
            entry(x + i * 37 % 255 - 127, y + i * 91 % 256 - 128, i, i % 4 + int(i / 4) % 4 * 64 + behind)
    } else {
        for (i = 0; i < frame; i++) entry(x, y, 1, behind)
    }
}

BEGIN {
    SCATTERED = 65; CORNERS = 66
    count = split("-32768 -32641 -256 -129 -128 -127 -126 -1 0 1 2 112 113 126 127 128 129 130 " \
                  "239 240 241 255 256 257 367 368 382 383 384 512 32767", edges)
    for (i = 1; i <= count; i++) {
        begin()
        for (j = 0; j < 3; j++) {
            place("fixed", CORNERS, edges[i], j * 150 - 30, 0)
            place("fixed", CORNERS, j * 150 - 20, edges[i], 32)
        }
        place("add", CORNERS, edges[i], edges[i], 0)
        publish()
        begin()
        place(i % 2 ? "add" : "fixed", SCATTERED, edges[i], edges[i * 7 % count + 1], i % 3 ? 0 : 32)
        publish()
    }

    # Pages that fill, overflow and empty again, with and without sprite zero.
    count = split("64 0 0 63 62 1 60 64 64 2 0 0", sizes)
    for (i = 1; i <= 2 * count; i++) {
        if (i == count + 1) {
            step(".repeat 4, at\nlda #32 + at\nsta spr_oam_zero + at\n.endrepeat")
            zero = "32 33 34 35, "
        }
        begin()
        call("add", i % 4, 10, 10, 0, 32)
        place("fixed", sizes[(i - 1) % count + 1], 50, 60, 0)
        place("fixed", i % 2, 70, 80, 0)
        expect(i % 4, 10, 10, 32)
        publish()
    }

    # A page that is begun again leaves nothing behind.
    begin(); place("fixed", 9, 9, 9, 0); begin(); place("fixed", 1, 20, 20, 0); publish()

    # Flips that are not stored, and every length of queue, until it is too long.
    begin(); call("fixed", 1, 9, 9, 1, 0); call("add", 1, 9, 9, 2, 0); refused = 2; publish()
    for (i = 1; i <= 34; i++) {
        begin()
        step(".repeat " i "\nobject add, 1, 9, 9, 0, 0\n.endrepeat")
        expect(i > 32 ? 32 : i, 9, 9, 0)
        refused = i > 32 ? i - 32 : 0
        publish()
    }
}
