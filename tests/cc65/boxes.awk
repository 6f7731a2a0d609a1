# Writes a seeded spec, art.json, and cases.h: calls on it, each with the result that sprc(5) and
# spr6502(3) promise. It knows nothing of the tables.
#
# A mark is four edges, from its frame's origin: marks[sprite, frame, name, 0 to 3]. A name is its
# kind and a number, such as "box 2". A box and a point of one number are spelled alike in the spec.
function random(count) { seed = seed * 16807 % 2147483647; return seed % count }
function between(least, most) { return least + random(most - least + 1) }
function emit(text) { printf "%s", text >"art.json" }
function clamp(n) { return n < -32768 ? -32768 : n > 32767 ? 32767 : n }
function literal(n) { return n == -32768 ? "-32767 - 1" : n }
function is_flipped(flip, edge) { return int(flip / (edge % 2 + 1)) % 2 }

# Writes a key with random marks for each frame, and notes them. Some frames have none.
function emit_marks(sprite, kind, names, origin_x, origin_y, rarity,    n, f, x, y, w, h, reach) {
    emit(", \"" (kind == "box" ? "boxes" : "points") "\": {")
    for (n = 0; n < names; n++) {
        emit((n ? ", " : "") "\"m" n "\": [")
        for (f = 0; f < frames[sprite]; f++) {
            emit(f ? ", " : "")
            if (sprite != SPRITES - 1 && (sprite || f) && random(rarity)) {
                emit("null")
                continue
            }
            reach = random(4) ? 20 : 700
            x = between(-reach, reach); y = between(-reach, reach)
            w = kind == "box" ? between(1, 2 * reach) : 0
            h = kind == "box" ? between(1, 2 * reach) : 0
            emit("[" x ", " y (kind == "box" ? ", " w ", " h : "") "]")
            marks[sprite, f, kind " " n, 0] = x - origin_x
            marks[sprite, f, kind " " n, 1] = y - origin_y
            marks[sprite, f, kind " " n, 2] = x - origin_x + w
            marks[sprite, f, kind " " n, 3] = y - origin_y + h
        }
        emit("]")
    }
    emit("}")
}

function start_sprite(sprite, count) {
    frames[sprite] = count
    emit((sprite ? ",\n" : "") "\"s" sprite "\": {\"mirror\": \"" mirror "\"")
}

function emit_plain(sprite, count, boxes,    f, x, y) {
    start_sprite(sprite, count)
    x = between(0, 8); y = between(0, 8)
    emit(", \"origin\": [" x ", " y "], \"rects\": [")
    for (f = 0; f < count; f++) emit((f ? ", " : "") "[8, 8, 8, 8]")
    emit("]")
    emit_marks(sprite, "box", boxes, x, y, 2)
    emit_marks(sprite, "point", 2, x, y, 2)
    emit("}")
}

# Sets `found` to a mark as flipped and placed, and says whether there is one.
function place(sprite, frame, name, flip, x, y,    e) {
    if (!((sprite, frame, name, 0) in marks))
        return 0
    for (e = 0; e < 4; e++)
        found[e] = (e % 2 ? y : x) + \
            (is_flipped(flip, e) ? -marks[sprite, frame, name, (e + 2) % 4] : marks[sprite, frame, name, e])
    return 1
}

# What a composite does not define, it has from its parts: the bounds of boxes, or the first point.
function inherit(sprite, frame, name, part, part_frame, flip, x, y,    key, e, is_first) {
    key = sprite SUBSEP frame SUBSEP name
    is_first = !((key, 0) in marks)
    if (!is_first && (!(key in inherited) || name ~ /point/) || !place(part, part_frame, name, flip, x, y))
        return
    inherited[key] = 1
    for (e = 0; e < 4; e++)
        if (is_first || (e < 2 ? found[e] < marks[key, e] : found[e] > marks[key, e]))
            marks[key, e] = found[e]
}

# Its parts are earlier sprites, so they nest.
function emit_composite(sprite, count,    f, p, part, frame, flip, x, y, n) {
    start_sprite(sprite, count)
    emit_marks(sprite, "box", 2, 0, 0, 4)
    emit_marks(sprite, "point", 1, 0, 0, 4)
    emit(", \"compose\": [")
    for (f = 0; f < count; f++) {
        emit(f ? ", [" : "[")
        for (p = 0; p < 2; p++) {
            part = random(sprite); frame = random(frames[part]); flip = random(flips)
            x = between(-20, 20); y = between(-20, 20)
            emit((p ? ", " : "") "{\"sprite\": \"s" part "\", \"frame\": " frame ", \"at\": [" x ", " y "]")
            emit(flip ? ", \"flip\": \"" flip_names[flip] "\"}" : "}")
            for (n = 0; n < NAMES; n++) inherit(sprite, f, "box " n, part, frame, flip, x, y)
            for (n = 0; n < 2; n++) inherit(sprite, f, "point " n, part, frame, flip, x, y)
        }
        emit("]")
    }
    emit("]}")
}

function random_place(    kind) {
    kind = random(6)
    return kind == 0 ? between(32700, 32767) : kind == 1 ? between(-32768, -32700) : \
           kind == 2 ? between(-32768, 32767) : between(-300, 300)
}

# Chooses an object and a name of this kind.
function choose(kind) {
    sprite = random(SPRITES)
    frame = random(frames[sprite])
    flip = random(random(8) ? flips : 4)
    number = random(kind == "point" ? 2 : sprite == SPRITES - 1 ? MANY_NAMES : NAMES)
}

# Prints that object, here, as a Query. Its answer is left in `found`.
function query(kind, x, y,    has, e, text) {
    has = flip < flips && place(sprite, frame, kind " " number, flip, x, y)
    text = "{ART_S" sprite " + " frame ", " literal(x) ", " literal(y) ", " flip ", ART_" toupper(kind) "_M" number ", " has
    for (e = 0; e < 4; e++) text = text (e ? ", " : ", {") literal(found[e] = has ? clamp(found[e]) : 0)
    missing += !has
    return text "}}"
}

function shares(a, b, axis) {
    return (a[axis] > b[axis] ? a[axis] : b[axis]) < (a[axis + 2] < b[axis + 2] ? a[axis + 2] : b[axis + 2])
}

# Where the chosen object's box, which is in `found`, is within a pixel of touching the first, or inside.
function beside(axis,    kind) {
    kind = random(3)
    return clamp(between(-1, 1) + (kind == 0 ? first[axis + 2] - found[axis] : \
                                   kind == 1 ? first[axis] - found[axis + 2] : first[axis] - found[axis]))
}

BEGIN {
    NAMES = 3; MANY_NAMES = 300; SPRITES = 8; CASES = 300
    split("x y xy", flip_names)
    flips = mirror == "xy" ? 4 : mirror == "x" ? 2 : 1
    emit("{\"image\": \"cast.png\", \"sprites\": {\n")
    emit_plain(0, 3, NAMES)
    emit_plain(1, 3, NAMES)
    for (s = 2; s < 5; s++) emit_composite(s, 4)
    emit_plain(5, 260 / flips, 1)       # these and the next need a high byte for their view,
    emit_plain(6, 2, NAMES)
    emit_plain(7, 1, MANY_NAMES)        # and these for their name
    emit(",\n\"timed\": {\"rects\": [[8, 8, 8, 8], [8, 8, 8, 8]], \"animations\": {\"once\": ")
    emit("{\"frames\": [0, {\"frame\": 1, \"event\": \"step\"}], \"ms\": 40, \"play\": \"once\"}}}}}\n")

    for (i = 0; i < CASES; i++) {
        choose("point")
        point = query("point", random_place(), random_place())
        choose("box")
        a = query("box", random_place(), random_place())
        for (e = 0; e < 4; e++) first[e] = found[e]
        choose("box")
        query("box", 0, 0)
        is_near = random(5)
        x = is_near ? beside(0) : random_place()
        y = is_near ? beside(1) : random_place()
        b = query("box", x, y)
        hit = shares(first, found, 0) && shares(first, found, 1)
        hits += hit
        print "{" point ", " a ", " b ", " hit "}," >"cases.h"
    }
    if (hits < CASES / 20 || missing < CASES / 2) {
        print "only " hits " cases collide, and " missing " lack a mark" >"/dev/stderr"
        exit 1
    }
}
