# Writes the spec, the plan and the steps for a bank in colour. Variables: format, paper, and those of
# steps.awk. The judge knows nothing of cells, so no two objects of a picture share one.

# All but FREE keep to the grid.
function draw(s, x, y, flip) {
    plan_draw(s, 0, s == FREE ? x : snap(x, 8), s == FREE ? y : snap(y, 8), flip)
    step_draw(s == FREE ? "free" : s == GRID ? "grid" : "group", x, y, flip)
}

BEGIN {
    GRID = 0; FREE = 1; GROUP = 2
    printf "{\"target\": \"spectrum\", \"format\": \"%s\", \"paper\": \"%s\", \"mirror\": \"xy\", \"sprites\": {\n",
        format, paper ? "blue" : "black" > "art.json"
    # Its top left is not at a cell's, but its origin is.
    print "\"grid\": {\"image\": \"noise.png\", \"rects\": [[11, 13, 35, 25]], \"origin\": [13, 11], \"phases\": 1}," > "art.json"
    print "\"free\": {\"image\": \"noise.png\", \"rects\": [[3, 70, 13, 11]], \"origin\": [5, 9]}," > "art.json"
    print "\"group\": {\"compose\": [[{\"sprite\": \"grid\"}, {\"sprite\": \"free\", \"at\": [30, 3]}," > "art.json"
    print "{\"sprite\": \"free\", \"at\": [35, 6], \"flip\": \"x\"}]]}}}" > "art.json"
    grid = "11 13 35 25 13 11"; free = "3 70 13 11 5 9"
    plan_part(GRID, 0, grid); plan_part(FREE, 0, free)
    plan_part(GROUP, 0, grid); plan_part(GROUP, 0, free, "30 3 0"); plan_part(GROUP, 0, free, "35 6 1")

    for (n = 1; n < 8; n++) {
        bits = int(n / 4) * 65536 + int(n / 2) % 2 * 256 + n % 2
        plan("colour " 215 * bits " " 191 * bits)
    }
    plan("backdrop")
    start_player()

    for (p = 0; p < 8; p++) {
        flip = p % 4
        # Whole, over the end of a third.
        draw(GRID, 64 + p, 64 + 7 * p % 8, flip); draw(GROUP, 152 + p, 128 + p, flip); draw(FREE, 112 + p, 60 + p, flip)
        draw(FREE, 2 * p - 7, 40 + p, 0); draw(FREE, 246 + 2 * p, 40 + p, 0)
        draw(FREE, 40 + p, p, 0); draw(FREE, 40 + p, 190 + p, 0)
        shoot()
        draw(GRID, 5 * p - 24, 96, flip); draw(GRID, 232 + 5 * p, 96, flip)
        draw(GRID, 128, 4 * p - 16, flip); draw(GRID, 128, 176 + 4 * p, flip)
        draw(GROUP, p % 2 ? 248 : -8, p > 3 ? 192 : 0, 0)
        shoot()
    }
    shoot()
}
