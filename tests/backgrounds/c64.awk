# What the C64 shows.

# The map's cell at column, row goes to the screen's cell at left, top.
function window(routine, column, row, left, top, width, height) {
    emit("spr_set spr_screen, SCREEN + " top * 40 + left)
    emit("window " routine ", " 8 * column + 3 ", " 8 * row + 5 ", " width ", " height)
}

function patch(name, column, row, left, top, width, height) {
    open_map(name)
    window("spr_copy_window", column, row, left, top, width, height)
    expect(name, 8 * (column - left), 8 * (row - top), 8 * left, 8 * top, 8 * width, 8 * height)
}

function show(name, column, row) {
    patch(name, column, row, 0, 0, 40, 25)
    shoot()
}

function sign(x, y, flip) {
    emit("open_frame " x ", " y ", " flip)
    window("spr_copy_window", 0, 0, 0, 0, 40, 25)
    plan("clip 0 0 320 200")
    plan_draw(0, 0, x, y, flip)
}

BEGIN {
    make_levels(1)
    plan_part(0, 0, "16 112 48 32 16 16")
    show("plain", 11, 9)
    show("own", 33, 41)
    show("layered", 7, 4)
    show("odd", 1, 5)
    # These windows pass the maps' edges, and leave what is there.
    show("tall", -3, 259)
    show("wide", 235, -7)
    show("tall", 3, -300)
    count = split("plain wide own layered tall odd", names)
    for (i = 1; i <= count; i++) {
        patch(names[i], 5 + i, i % 3, 6 * i, 0, 1, 25)
        patch(names[i], i, 3, 0, 4 * i, 40, 1)
    }
    shoot()
    open_map("own")
    window("spr_copy_characters", 3, 1, 9, 7, 17, 11)
    window("spr_copy_colours", 3, 1, 9, 7, 17, 11)
    expect("own", 8 * (3 - 9), 8 * (1 - 7), 72, 56, 136, 88)
    sign(96, 64, 0)
    sign(8, 0, 1)
    sign(312, 192, 0)
    read_cells("own", "back")
    read_cells("wide", "walls")
    shoot()
}
