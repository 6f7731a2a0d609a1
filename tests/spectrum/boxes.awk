# Writes four specs with random boxes and points, questions about them (objects.inc, boxes.inc) in
# `language`, asm or c, and each word of the answers (expected). A rectangle is "LEFT TOP RIGHT BOTTOM"
# from the origin, a point is one with no size, and "" is none.

function random(count) { seed = seed * 16807 % 2147483647; return seed % count }
function between(least, most) { return least + random(most - least + 1) }
function one_of(list,   items, count) { count = split(list, items); return count ? items[1 + random(count)] : "" }
function least(a, b) { return a < b ? a : b }
function most(a, b) { return a > b ? a : b }

# ---- The model

function moved(rect, flip, x, y,   r) {
    if (!split(rect, r))
        return ""
    return (x + (flip % 2 ? -r[3] : r[1])) " " (y + (flip > 1 ? -r[4] : r[2])) " " \
           (x + (flip % 2 ? -r[1] : r[3])) " " (y + (flip > 1 ? -r[2] : r[4]))
}

# A frame's own mark; or else the first of its parts' points, or the bounds of their boxes.
function mark(frame, kind, name,   p, part, found, all, a, b) {
    if ((frame, kind, name) in own)
        return own[frame, kind, name]
    for (p = 0; (frame, p) in parts; p++) {
        split(parts[frame, p], part)
        found = moved(mark(part[1], kind, name), part[2], part[3], part[4])
        if (all == "")
            all = found
        else if (kind == "boxes" && split(found, a) && split(all, b))
            all = least(a[1], b[1]) " " least(a[2], b[2]) " " most(a[3], b[3]) " " most(a[4], b[4])
    }
    return all
}

function overlap(first, second,   a, b) {
    return split(first, a) && split(second, b) &&
           most(a[1], b[1]) < least(a[3], b[3]) && most(a[2], b[2]) < least(a[4], b[4])
}

# ---- The specs. A frame is known by its constant, as in BOTH_ONE+1.

function spec(text) { print text >(bank ".json") }
function frame_of(sprite, number) { return toupper(bank "_" sprite) "+" number }

# Gives each name, as a box and as a point, to about one frame in `rarity`.
function marks(sprite, count, origin_x, origin_y, names, rarity,   k, kind, n, name, f, x, y, w, h, list) {
    for (k = 0; k < 2 && names != ""; k++) {
        kind = k ? "points" : "boxes"
        spec(", \"" kind "\": {")
        for (n = 1; n <= split(names, name); n++) {
            list = ""
            for (f = 0; f < count; f++) {
                list = list (f ? ", " : "")
                if (f != n % count && random(rarity)) {
                    list = list "null"
                    continue
                }
                x = between(-12, 12); y = between(-12, 12)
                w = k ? 0 : one_of("1 9 14 20 256"); h = k ? 0 : one_of("1 9 14 20 300")
                own[frame_of(sprite, f), kind, name[n]] = moved("0 0 " w " " h, 0, x - origin_x, y - origin_y)
                list = list "[" x ", " y (k ? "" : ", " w ", " h) "]"
            }
            spec((n > 1 ? "," : "") "\"" name[n] "\": [" list "]")
        }
        spec("}")
    }
    spec("}")
    for (f = 0; f < count; f++)
        frames[bank] = frames[bank] " " frame_of(sprite, f)
}

function begin_sprite(sprite) { spec((frames[bank] ? "," : "") "\"" sprite "\": {\"mirror\": \"" mirror "\",") }

function sprite(name, count, names,   x, y, f) {
    begin_sprite(name)
    x = between(-3, 8); y = between(-3, 8)
    spec("\"image\": \"noise.png\", \"origin\": [" x ", " y "], \"rects\": [")
    for (f = 0; f < count; f++)
        spec((f ? "," : "") "[0, 0, 5, 2]")
    spec("]")
    marks(name, count, x, y, names, 2)
}

# Each part is a frame of one of these sprites, in turn.
function composite(name, sprites, names,   f, p, of, number, flip, x, y, flip_names) {
    begin_sprite(name)
    split("x y xy", flip_names)
    spec("\"compose\": [")
    for (f = 0; f < FRAMES; f++) {
        spec(f ? ",[" : "[")
        for (p = 0; p < split(sprites, of); p++) {
            number = random(FRAMES); flip = random(flips[bank]); x = between(-9, 9); y = between(-9, 9)
            parts[frame_of(name, f), p] = frame_of(of[p + 1], number) " " flip " " x " " y
            spec((p ? "," : "") "{\"name\": \"part" p "\", \"sprite\": \"" of[p + 1] "\", \"frame\": " number \
                 ", \"at\": [" x ", " y "]" (flip ? ", \"flip\": \"" flip_names[flip] "\"" : "") "}")
        }
        spec("]")
    }
    spec("]")
    marks(name, FRAMES, 0, 0, names, 4)
}

function begin_bank(name, its_mirror, flip_count, names) {
    bank = name; mirror = its_mirror; flips[bank] = flip_count; bank_names[bank] = names
    spec("{\"target\": \"spectrum\", \"phases\": 1, \"trim\": false, \"sprites\": {")
}

function figures() {
    sprite("one", FRAMES, "body head")
    sprite("two", FRAMES, "body hit")
    composite("pair", "one two", "head")
    composite("crowd", "two pair one", "hit")
    spec("}}")
}

# ---- The questions

function ask(file, words) { print language == "c" ? "{" words "}," : " dw " words >file }

function expect(words, case_text,   n, word) {
    for (n = 1; n <= split(words, word); n++)
        print word[n], case_text >"expected"
}

# Chooses an object near a place, and a name. Sets `box` and `point` to what it has of that name.
function object(x, y,   bank, frame, flip, name) {
    bank = one_of("both both both both both across across across plain plain bare")
    frame = one_of(frames[bank])
    flip = random(random(8) ? flips[bank] : 4)
    name = random(16) ? one_of(bank_names[bank]) : ""
    x += between(-6, 6); y += between(-6, 6)
    box = flip < flips[bank] ? moved(mark(frame, "boxes", name), flip, x, y) : ""
    point = flip < flips[bank] ? moved(mark(frame, "points", name), flip, x, y) : ""
    return (language == "c" ? "&" : "") bank "_bank, " frame ", " x ", " y ", " flip ", " \
           (name == "" ? one_of("SPR_NONE 1023 999") : toupper(bank "_BOX_" name))
}

function ask_about_objects(   x, y, first, its_box, its_point, question, p, hit) {
    x = one_of(PLACES); y = one_of(PLACES)
    first = object(x, y); its_box = box; its_point = point
    question = first ", " object(x, y)
    ask("objects.inc", question)
    expect(its_box == "" ? "0 0 0 0 0" : "1 " its_box, "box of " question)
    expect(split(its_point, p) ? "1 " p[1] " " p[2] : "0 " UNSET " " UNSET, "point of " question)
    expect(hit = overlap(its_box, box), "collision of " question)
    seen["a box " (its_box != "")]++; seen["a point " (its_point != "")]++
    if (its_box != "" && box != "")
        seen["a collision " hit]++
}

# Mostly in order, but also empty or inside out.
function span(   a, b) {
    a = one_of(EDGES) + 0; b = one_of(EDGES) + 0
    return random(12) ? least(a, b) " " most(a, b) : a " " b
}
function any_box(   x, y) { split(span(), x); split(span(), y); return x[1] " " y[1] " " x[2] " " y[2] }

function ask_about_boxes(   a, b, question) {
    question = (a = any_box()) " " (b = any_box())
    gsub(/ /, ", ", question)
    ask("boxes.inc", question)
    expect(overlap(a, b), "overlap of " question)
    seen["an overlap " overlap(a, b)]++
}

BEGIN {
    seed = 1; FRAMES = 3; UNSET = 12345
    PLACES = "-32000 -256 -3 0 128 256 32000"
    EDGES = "-32768 -32767 -257 -256 -1 0 1 127 128 255 256 32766 32767"
    begin_bank("both", "xy", 4, "body body head hit"); figures()
    begin_bank("across", "x", 2, "body body head hit"); figures()
    # So many names that some differ only in the high byte.
    for (i = 0; i < 270; i++) {
        many = many " n" i
        if (i < 14 || i >= 250) alike = alike " n" i
    }
    begin_bank("plain", "none", 1, alike); sprite("one", 1, many); spec("}}")
    begin_bank("bare", "x", 2, ""); sprite("one", FRAMES, ""); spec("}}")

    for (i = 0; i < 400; i++) ask_about_objects()
    for (i = 0; i < 300; i++) ask_about_boxes()
    for (i = 0; i < 2 * split("a box,a point,a collision,an overlap", topics, ","); i++)
        if (seen[topic = topics[1 + int(i / 2)] " " i % 2] < 30) {
            print "too few cases answer " topic >"/dev/stderr"
            exit 1
        }
}
