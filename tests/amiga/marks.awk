# Writes three seeded specs, and to cases.h what sprc(5) says of their boxes and points.
# "many" has every flip and nested composites, "plain" has no flips, and "bare" has no marks.

function random(below) { seed = (seed * 75 + 74) % 65537; return seed % below }
function between(low, high) { return low + random(high - low + 1) }
function least(a, b) { return a < b ? a : b }
function most(a, b) { return a > b ? a : b }

# A mark is "LEFT TOP RIGHT BOTTOM", from the origin, or empty.
function moved(mark, x, y,    e) {
    return split(mark, e) ? (e[1] + x) " " (e[2] + y) " " (e[3] + x) " " (e[4] + y) : ""
}
function joined(a, b,    e, f) {
    if (!split(a, e) || !split(b, f)) return a b
    return least(e[1], f[1]) " " least(e[2], f[2]) " " most(e[3], f[3]) " " most(e[4], f[4])
}
function flipped(bank, sprite, frame, kind, name, flip,    e, x, y) {
    if (!split(marks[bank, sprite, frame, kind, name], e)) return ""
    x = mirror_x[bank, sprite]; y = mirror_y[bank, sprite]
    return (flip % 2 ? x - e[3] : e[1]) " " (flip > 1 ? y - e[4] : e[2]) " " \
           (flip % 2 ? x - e[1] : e[3]) " " (flip > 1 ? y - e[2] : e[4])
}

# Whether any pixel lies in both.
function meet(a, b,    e, f) {
    return split(a, e) && split(b, f) && most(e[1], f[1]) < least(e[3], f[3]) &&
           most(e[2], f[2]) < least(e[4], f[4])
}

# The JSON of one kind of mark, which each frame has `chance` times in 4. The first always has all.
function draw_marks(bank, sprite, kind, origin_x, origin_y, chance,    text, list, n, frame, x, y, w, h) {
    for (n = 1; n <= 2; n++) {
        list = ""
        for (frame = 0; frame < FRAMES; frame++) {
            list = list (frame ? ", " : "")
            if (random(4) >= chance && sprite + frame) { list = list "null"; continue }
            x = between(-6, 14); y = between(-6, 14)
            w = kind == "boxes" ? between(1, 14) : 0; h = w ? between(1, 14) : 0
            list = list "[" x ", " y (w ? ", " w ", " h : "") "]"
            marks[bank, sprite, frame, kind, names[kind, n]] = moved(0 " " 0 " " w " " h, x - origin_x, y - origin_y)
        }
        text = text (n > 1 ? ", " : "") "\"" names[kind, n] "\": [" list "]"
    }
    return ", \"" kind "\": {" text "}"
}

# One sprite in three has no origin, and flips about its middle. Another has an axis of its own.
function simple(bank, sprite,    text, x, y) {
    text = "\"image\": \"dots.png\", \"rects\": [[0, 0, 7, 2], [7, 0, 7, 2], [14, 0, 7, 2]]"
    x = y = 0
    mirror_x[bank, sprite] = 7; mirror_y[bank, sprite] = 2
    if (sprite % 3) {
        x = between(-3, 9); y = between(-3, 9)
        text = text ", \"origin\": [" x ", " y "]"
        mirror_x[bank, sprite] = sprite % 3 == 2 ? 5 - 2 * x : 0
        mirror_y[bank, sprite] = sprite % 3 == 2 ? 2 - 2 * y : 0
    }
    if (sprite % 3 == 2) text = text ", \"axis\": [2.5, 1]"
    if (bank == "bare") return text
    if (!sprite)
        text = text ", \"animations\": {\"rest\": {\"frames\": [2, 1], \"play\": \"once\"}, \"go\": {\"ms\": 30, " \
               "\"frames\": [{\"frame\": 0, \"event\": \"step\"}, {\"frame\": 1, \"event\": \"hit\"}, 2]}}"
    return text draw_marks(bank, sprite, "boxes", x, y, 3) draw_marks(bank, sprite, "points", x, y, 3)
}

# It has the bounds of its parts' boxes and the first of their points, unless it has its own.
function composite(bank, sprite,    text, frame, p, part, shown, x, y, flip, kind, n, key, mark) {
    for (frame = 0; frame < FRAMES; frame++) {
        text = text (frame ? "], [" : "")
        for (p = 0; p < 2; p++) {
            part = p ? sprite - 1 : random(sprite); shown = random(FRAMES); flip = random(4)
            x = between(-9, 9); y = between(-9, 9)
            text = text (p ? ", " : "") "{\"sprite\": \"s" part "\", \"frame\": " shown ", \"at\": [" x ", " y "]" \
                   (flip ? ", \"flip\": \"" flips[flip] "\"" : "") "}"
            for (kind in kinds)
                for (n = 1; n <= 2; n++) {
                    key = bank SUBSEP sprite SUBSEP frame SUBSEP kind SUBSEP names[kind, n]
                    mark = moved(flipped(bank, part, shown, kind, names[kind, n], flip), x, y)
                    if (kind == "boxes" || marks[key] == "") marks[key] = joined(marks[key], mark)
                }
        }
    }
    return "\"compose\": [[" text "]]" draw_marks(bank, sprite, "boxes", 0, 0, 1) draw_marks(bank, sprite, "points", 0, 0, 1)
}

function write_spec(bank, simples, total, mirror,    sprite) {
    sprites[bank] = total
    print "{\"target\": \"amiga\"" mirror ", \"sprites\": {" >(bank ".json")
    for (sprite = 0; sprite < total; sprite++)
        print (sprite ? ", " : "") "\"s" sprite "\": {" (sprite < simples ? simple(bank, sprite) : composite(bank, sprite)) "}" >(bank ".json")
    print "}}" >(bank ".json")
}

function listed(mark) { gsub(/ /, "L, ", mark); return "{" mark "L}" }

function write_case(bank, sprite, frame, flip, name,    x, y, stored, box, point, e, id) {
    x = most(-32768, least(32767, centre_x + between(-6, 6)))
    y = most(-32768, least(32767, centre_y + between(-6, 6)))
    stored = flip < (bank == "many" ? 4 : 1)
    box = stored ? moved(flipped(bank, sprite, frame, "boxes", name, flip), x, y) : ""
    point = stored ? moved(flipped(bank, sprite, frame, "points", name, flip), x, y) : ""
    id = bank == "bare" ? 0 : toupper(bank (name == "hand" ? "_point_" : "_box_") name)
    printf "{&%s_bank, %dL, %dL, %s_S%d + %d, %d, %s, %d, %d, %d, %s, %s},\n", bank, x, y, toupper(bank), sprite, frame,
           flip, id, box != "", point != "", meet(box, last_box), listed(box == "" ? "0 0 0 0" : box),
           split(point, e) ? listed(e[1] " " e[2]) : "{UNTOUCHED, UNTOUCHED}" >"cases.h"
    collisions += meet(box, last_box)
    last_box = box
}

# Boxes of a few pixels, so that many touch, and some are empty or inside out.
function small_box(    x, y) {
    x = between(-2, 1); y = between(-2, 1)
    return x " " y " " (x + between(-1, 5)) " " (y + between(-1, 5))
}

BEGIN {
    seed = 16; FRAMES = 3
    split("x y xy", flips); split("body blade hand", all); split("0 -300 -32768 32767 250", centres)
    kinds["boxes"]; kinds["points"]
    # One name is both a box and a point.
    names["boxes", 1] = "body"; names["boxes", 2] = names["points", 1] = "blade"; names["points", 2] = "hand"
    write_spec("many", 6, 10, ", \"mirror\": \"xy\"")
    write_spec("plain", 3, 3)
    write_spec("bare", 1, 1)

    print "static const Case cases[] = {" >"cases.h"
    for (sprite = 0; sprite < sprites["many"]; sprite++)
        for (frame = 0; frame < FRAMES; frame++) {
            centre_x = centres[1 + random(5)]; centre_y = centres[1 + random(5)]
            for (n = 1; n <= 3; n++) {
                for (flip = 0; flip <= 4; flip++) {
                    write_case("many", sprite, frame, flip, all[n])
                    if (flip % 2) write_case("plain", random(3), random(FRAMES), !random(8), all[1 + random(2)])
                }
                write_case("bare", 0, frame, 0, all[n])
            }
        }
    print "};\nstatic const Pair pairs[] = {" >"cases.h"
    for (n = 0; n < 400; n++) {
        a = small_box(); b = small_box()
        print "{" listed(a) ", " listed(b) ", " meet(a, b) "}," >"cases.h"
    }
    print "};" >"cases.h"
    exit collisions < 50
}
