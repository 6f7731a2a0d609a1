# Writes the spec (art.json), the judge's plan (plan) and the same steps for the Z80 (steps.inc).
# Variables: format, phases, and those of steps.awk.

function sprite(name, left, top, w, h, origin_x, origin_y, keys) {
    names[count] = name; width[count] = w; height[count] = h
    across[count] = origin_x; down[count] = origin_y
    cell[count] = left " " top " " w " " h " " origin_x " " origin_y
    printf "\"%s\": {\"image\": \"noise.png\", \"rects\": [[%d, %d, %d, %d]], \"origin\": [%d, %d]%s},\n",
        name, left, top, w, h, origin_x, origin_y, keys > "art.json"
    plan_part(count, 0, cell[count])
    count++
}

function draw(s, x, y, flip) {
    plan_draw(s, 0, snap(x, 8 / phases), y, flip)
    step_draw(names[s], x, y, flip)
}

BEGIN {
    count = 0
    printf "{\"target\": \"spectrum\", \"format\": \"%s\", \"phases\": %d, \"sprites\": {\n",
        format, phases > "art.json"
    sprite("small", 3, 2, 13, 11, 5, 9, ", \"mirror\": \"xy\"")
    sprite("runs", 40, 30, 26, 19, 0, 0, "")
    sprite("wide", 0, 5, 290, 9, 8, 0, format == "code" ? ", \"format\": \"shifted\"" : "")
    sprite("tall", 100, 0, 4, 198, 0, 2, format == "code" ? ", \"format\": \"shifted\"" : "")
    sprite("pole", 60, 20, 9, 90, 0, 0, format == "code" ? ", \"format\": \"shifted\"" : "")
    drop = format == "xor" ? 21 : 4 # parts that XOR may not overlap
    print "\"pair\": {\"compose\": [[{\"sprite\": \"runs\", \"frame\": 0, \"at\": [-16, -7]}," > "art.json"
    print "{\"sprite\": \"small\", \"frame\": 0, \"at\": [8, " drop "], \"flip\": \"x\"}]]}}}" > "art.json"
    plan_part(count, 0, cell[1], "-16 -7 0")
    plan_part(count, 0, cell[0], "8 " drop " 1")
    names[count] = "pair"; width[count] = 32; across[count] = 16; down[count] = 7
    height[count] = format == "xor" ? 30 : 19
    count++

    plan("backdrop")
    if (format == "xor") plan((method == "or" ? "or" : "xor") " 0 0xffffff")
    start_player()

    for (p = 0; p < 8; p++) {
        # Every phase and line of a character row: whole, over a third's end, and overlapping.
        for (flip = 0; flip < 4; flip++) draw(0, 48 + 24 * flip + p, 62 + p + flip, flip)
        draw(1, 160 + p, 115 + p, 0); draw(5, 184 + p, 130 - p, 0)
        for (s = 0; s < count; s++) {
            if (s >= 2 && s <= 4) continue
            # Each edge, from a pixel showing to nearly all; then a corner.
            reach = 1 + int(p * width[s] / 8); rise = 1 + int(p * height[s] / 8)
            left = across[s] - width[s] + reach; right = 256 + across[s] - reach
            top = down[s] - height[s] + rise; bottom = 192 + down[s] - rise
            draw(s, across[s] - 1 - p - 8 * (s == 1), 40 + 22 * s, 0); draw(s, right, 40 + 22 * s, 0)
            draw(s, 48 + 32 * s + p, top, 0); draw(s, 48 + 32 * s + p, bottom, 0)
            corner = (p + s) % 4
            draw(s, corner % 2 ? right : left, corner > 1 ? bottom : top, 0)
        }
        shoot()
        draw(2, -p, 63, 0); draw(2, 41 * p - 280, -1, 0); draw(2, 33 * p, 190, 0)
        draw(3, 96 + p, -p, 0); draw(3, p - 4, 27 * p - 195, 0); draw(3, 249 + p, 27 * p, 0)
        # Whole, but too tall for the narrow loops, or in the last column where a third ends.
        draw(4, 130 + p, 30 + p, 0); draw(0, 248 - p, 66 + p, 0); draw(0, 5 + p, 190, 0)
        shoot()
    }
    n = split("-32768 -32760 -2304 -2048 -512 -300 300 512 2048 2304 32760 32767", far)
    for (i = 1; i <= n; i++) { draw(5, far[i], 50, 0); draw(5, 50, far[i], 0) }
    shoot()
}
