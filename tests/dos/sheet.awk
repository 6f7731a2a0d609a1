# Writes art.json, a spec for some frames of a sheet, and the plan, which puts them through their
# paces. Takes image, columns, w, h, first, count, format, cpu and mirror (x or xy); and for
# Mode X, modex: "LINES PAGES WIDTH HEIGHT"; or for the CGA or the EGA, target and stored, the phases.
#
# Sprite 0, "sheet", has an origin off its middle, so that a wrong axis shows. Sprite 1, "pair", is
# a composite: each frame, under the next one flipped.

function spec(text) { print text > "art.json" }
function draw(x, y) { plan_draw(sprite, frame, x, y, flip) }
function clip(x, y, width, height) { plan("clip " x " " y " " width " " height) }

function left(frame) { return (first + frame) % columns * w }
function top(frame) { return int((first + frame) / columns) * h }
function part(sprite, frame, cell, place) {
    plan_part(sprite, frame, left(cell) " " top(cell) " " w " " h " " ox " " oy, place)
}

function describe(    frame, next_frame, comma, rects, pairs, dx, dy) {
    dx = int(w / 4) + 1
    dy = format == "xor" ? -h : -int(h / 4) - 1 # parts that XOR may not overlap
    for (frame = 0; frame < count; frame++) {
        next_frame = (frame + 1) % count
        rects = rects comma "[" left(frame) "," top(frame) "," w "," h "]"
        pairs = pairs comma "[{\"sprite\":\"sheet\",\"frame\":" frame "},{\"sprite\":\"sheet\"," \
            "\"frame\":" next_frame ",\"at\":[" dx "," dy "],\"flip\":\"x\"}]"
        comma = ",\n"
        part(0, frame, frame)
        part(1, frame, frame)
        part(1, frame, next_frame, dx " " dy " 1")
    }
    spec(modex ? "{\"target\":\"modex\",\"pitch\":" int((screen_w + 7) / 8) * 2 "," : "{")
    if (target)
        spec("\"target\":\"" target "\",\"phases\":" stored ",")
    if (cpu)
        spec("\"cpu\":\"" cpu "\",")
    spec(format == "code386" ? "\"format\":\"code\",\"cpu\":\"386\",\"phases\":4," \
                             : "\"format\":\"" format "\",")
    spec("\"mirror\":\"" mirror "\",\"sprites\":{")
    spec("\"sheet\":{\"image\":\"" image "\",\"origin\":[" ox "," oy "],\"rects\":[" rects "]},")
    spec("\"pair\":{\"compose\":[" pairs "]}}}")
}

# Draws the frame with the top left corner of its cell at x, y.
function place(x, y) { draw(x + (flip % 2 ? w - ox : ox), y + (flip >= 2 ? h - oy : oy)) }

# Every frame side by side, an odd number of pixels apart so that both alignments turn up.
function gallery(    across, page, pitch) {
    pitch = w + 1 - w % 2
    across = int((320 + pitch - w) / pitch)
    page = across * int(200 / h)
    for (frame = 0; frame < count; frame++) {
        if (frame % page == 0)
            plan("backdrop")
        place(frame % across * pitch, int(frame % page / across) * h)
        if (frame % page == page - 1 || frame == count - 1)
            plan("shoot")
    }
}

# Across each edge and corner of a rectangle, and in its middle. The depth of the cut moves on.
function around(x, y, width, height,    i, j) {
    for (j = 0; j < 3; j++)
        for (i = 0; i < 3; i++) {
            turn++
            place(x + int(i * width / 2) - turn * 7 % w, y + int(j * height / 2) - turn * 11 % h)
        }
}

# Places from which nothing shows, unless a sum or an address wraps round in 16 bits.
function far_off(    i, n, far) {
    n = split("-32768 -32767 -16384 -8192 -1024 1024 8191 16384 24575 32766 32767", far, " ")
    for (i = 1; i <= n; i++) {
        draw(far[i], 100)
        draw(160, far[i])
        draw(far[i], far[n + 1 - i])
    }
}

function edges() {
    plan("backdrop")
    around(0, 0, screen_w, screen_h)
    far_off()
    plan("shoot")

    plan("backdrop")
    clip(61, 43, 187, 111)
    around(61, 43, 187, 111)
    clip(5 + int(w / 3), 5 + int(h / 3), int(w / 3) + 1, int(h / 3) + 1) # cuts all four sides
    place(5, 5)
    clip(300, 180, 0, 0)
    place(300 - int(w / 2), 180 - int(h / 2))
    clip(-1000, -1000, 32767, 32767) # only the screen's own edges are left
    place(screen_w - w, screen_h - h)
    place(screen_w + 1 - w, -1)
    place(-1, screen_h + 1 - h)
    plan("shoot")
}

# Draws off screen, copies from there to the next page at every pair of alignments, with every kind
# of edge, and flips to that page.
function flip_pages(    pages, page, i) {
    pages = mode[2]
    plan("backdrop")
    plan("use " pages)
    frame = 0
    for (i = 0; i < 4; i++)
        place(i * (w + 5 - w % 4), 0)
    page = ++flips_made % pages
    plan("use " page)
    for (i = 0; i < 64; i++)
        plan("take " i % 8 * 44 + i % 4 - 8 " " int(i / 8) * 20 - 5 " " pages " " int(i / 4) % 4 + \
            flips_made " 0 " i * 7 % 41 + 1 " " h)
    for (i = 0; i < 32; i++) {
        clip(i * 8 + int(i / 8), 170 + i % 2 * 9, i % 8 + 1, 9)
        plan("fill " i + 200)
    }
    clip(0, 0, screen_w, screen_h)
    plan("view " flips_made * 5 % (screen_w - 319) " " flips_made % (screen_h - mode[1] + 1))
    plan("shoot")
}

# Every phase of each frame, whole and then cut by each edge of the screen.
function phases(    i) {
    plan("backdrop")
    for (frame = 0; frame < count; frame++)
        for (i = 0; i < 8; i++)
            place(i * 33 + 24, 44 + frame * h)
    frame = 0
    for (i = 0; i < 8; i++) {
        place(i * 33 + 24, -9 - i)
        place(i * 33 + 24, 185 + i)
    }
    plan("shoot")
    plan("backdrop")
    for (i = 0; i < 8; i++) {
        place(-9 - i, i * 25 - 4)
        place(303 + i, i * 25 - 4)
    }
    plan("shoot")
}

function packed(    i) {
    plan("indices " (target == "cga" ? 4 : 16))
    plan("grid " (target == "cga" ? 4 : 8) / stored)
    sprite = 0
    for (flip = 0; flip < flips; flip++)
        phases()
    for (sprite = 0; sprite < 2; sprite++) {
        flip = sprite
        edges()
    }
    sprite = flip = 1
    plan("backdrop")
    plan("keep")
    around(0, 0, screen_w, screen_h)
    place(150, 90)
    place(153, 95)
    draw(32767, -32768)
    plan("shoot")
    plan("restore")
    plan("shoot")
    for (i = 0; i < 40; i++) {
        clip(i * 8 + i % 7, 170 + i % 2 * 9, i % 11 * i % 23 + 1, i % 4 + 1)
        plan("fill " i % (target == "cga" ? 4 : 16))
    }
    clip(0, 0, screen_w, screen_h)
    plan("take 5 7 0 2 169 41 13")
    plan("shoot")
    if (format == "mask") {
        plan("or")
        edges()
    }
}

BEGIN {
    split(modex, mode, " ")
    screen_w = modex ? mode[3] : 320
    screen_h = modex ? mode[4] : 200
    ox = int(w / 3)
    oy = int(h * 3 / 4)
    flips = mirror == "xy" ? 4 : 2
    describe()
    if (modex) {
        plan("modex " modex)
        plan("shoot")
        plan("offscreen " w * 4 + 21 " " h)
    }
    if (format == "xor")
        plan("xor")
    if (target) {
        packed()
        exit
    }
    for (sprite = 0; sprite < 2; sprite++)
        for (flip = 0; flip < flips; flip++) {
            gallery()
            for (frame = flip % count; frame < count; frame += int(count / 3) + 1)
                edges()
            if (modex)
                flip_pages()
        }
}
