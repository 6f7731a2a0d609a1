# Makes up maps of a sheet's tiles, and works out what the machine must show of them. A script calls
# these from BEGIN, and gets the .tmx files, the program's steps.inc and the judge's plan.
#
# The sheet has eight bands of 96x96. Bands n and n + 4 keep to palette n, and the latter have holes.
function random(count) {
    seed = (seed * 75 + 74) % 65537
    return int(seed / 7) % count
}
function emit(text) { print "        " text >"steps.inc" }
function modulo(a, b) { return (a % b + b) % b }

# One of the first `choices` tiles of a band, or of the tiles that are spread so through it.
function pick(side, band, choices,    across) {
    across = 96 / side
    return band * across * across + random(choices) * 7 % (across * across) + 1
}

function write_layer(name, layer, visible,    i, count) {
    count = columns[name] * rows[name]
    printf "<layer name=\"%s\" width=\"%d\" height=\"%d\" visible=\"%d\"><data encoding=\"csv\">", layer,
        columns[name], rows[name], visible >(name ".tmx")
    for (i = 0; i < count; i++) printf "%s%d", i ? "," : "", cells[name, layer, i] >(name ".tmx")
    print "</data></layer>" >(name ".tmx")
}

# The palette changes every `run` cells. A "front" layer is drawn, and a "walls" layer is hidden.
function level(name, side, width, height, run, choices, has_front,    x, y, i, block, bands, tile) {
    sides[name] = side; columns[name] = width; rows[name] = height
    for (i = 0; i < width * height; i++) {
        block = int(i % width / run) SUBSEP int(i / width / run)
        if (!(block in bands)) bands[block] = random(4)
        cells[name, "back", i] = pick(side, bands[block], choices)
        cells[name, "front", i] = has_front && !random(4) ? pick(side, bands[block] + 4, 2) : 0
        cells[name, "walls", i] = random(2) * (random(8 * (96 / side) ^ 2) % 300 + 1)
    }
    printf "<map orientation=\"orthogonal\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\">\n",
        width, height, side, side >(name ".tmx")
    printf "<tileset firstgid=\"1\" name=\"sheet\" tilewidth=\"%d\" tileheight=\"%d\"><image source=\"sheet.png\"/></tileset>\n",
        side, side >(name ".tmx")
    write_layer(name, "back", 1)
    if (has_front) write_layer(name, "front", 1)
    if (name in with_walls) write_layer(name, "walls", 0)
    print "</map>" >(name ".tmx")
}

function draw_tile(side, number, x, y,    across) {
    across = 96 / side
    if (!number--) return
    if (!((side, number) in is_part))
        plan_part(side, number, number % across * side " " int(number / across) * side " " side " " side " 0 0")
    is_part[side, number]
    plan_draw(side, number, x, y)
}

# Expects a map, with the pixel x, y at the screen's top left, within a rectangle of the screen.
function expect(name, x, y, left, top, width, height,    side, column, row, i) {
    side = sides[name]
    plan("clip " left " " top " " width " " height)
    for (row = 0; row < rows[name]; row++)
        for (column = 0; column < columns[name]; column++) {
            if (column * side + side <= x + left || column * side >= x + left + width ||
                row * side + side <= y + top || row * side >= y + top + height) continue
            i = row * columns[name] + column
            draw_tile(side, cells[name, "back", i], column * side - x, row * side - y)
            draw_tile(side, cells[name, "front", i], column * side - x, row * side - y)
        }
}

function open_map(name) { emit("open_map art_" name "_background, art_" name "_bg_colours") }

function shoot() {
    emit("jsr picture")
    plan("shoot")
}

# Reads cells in and around a layer. The program stops early if one has another number in Tiled.
function read_cells(name, layer,    i, x, y, inside) {
    for (i = 0; i < 10; i++) {
        x = i < 4 ? (i % 2 ? columns[name] - (i > 1) : -(i < 2)) : random(columns[name])
        y = i == 4 ? rows[name] : i == 5 ? -1 : i == 3 ? rows[name] - 1 : random(rows[name])
        inside = x >= 0 && x < columns[name] && y >= 0 && y < rows[name]
        emit("expect_cell art_" name "_" layer "_layer, art_" name "_tile_numbers, " x ", " y ", " \
             inside * cells[name, layer, y * columns[name] + x] ", " !inside)
    }
}

# Between them these have every form of table, and sides of over 256 cells.
function make_levels(area_cells) {
    seed = 1
    with_walls["wide"]; with_walls["own"]
    level("plain", 8, 51, 35, area_cells, 60, 1)
    level("wide", 8, 262, 5, area_cells, 60, 0)
    level("own", 16, 42, 33, 1, 36, 0)
    level("layered", 16, 24, 18, 1, 20, 1)
    level("tall", 32, 9, 72, 1, 9, 0)
    level("odd", 24, 14, 12, area_cells, 3, 0)
}
