# What the NES shows. `across` and `down` count its nametables.
# Along an axis that has only one, a screen must start with an area.
function grain(count, pixel) { return count == 2 ? pixel : pixel - pixel % 16 }
function window(routine, x, y, width, height) { emit("window " routine ", " x ", " y ", " width ", " height) }

function look() {
    emit("place " camera_x ", " camera_y)
    shoot()
}

function fill(routine, name, x, y) {
    camera_x = grain(across, x); camera_y = grain(down, y)
    window(routine, camera_x, camera_y, 31 + across, 29 + down)
    expect(name, camera_x, camera_y, 0, 0, 256, 240)
    look()
}

function show(name, x, y) {
    open_map(name)
    fill("spr_copy_window", name, x, y)
}

# A part of another map, over the one that shows. All four are in cells, and even.
function patch(routine, name, left, top, width, height,    x, y) {
    x = snap(camera_x, 16) + 8 * left; y = snap(camera_y, 16) + 8 * top
    emit("spr_point art_" name "_background")
    emit("jsr spr_open_map")
    window(routine, x, y, width, height)
    expect(name, camera_x, camera_y, x - camera_x, y - camera_y, 8 * width, 8 * height)
}

# The same a column at a time.
function columns_of(name, left, top, width, height,    i) {
    for (i = 0; i < width; i++) patch("spr_queue_window", name, left + i, top, 1, height)
}

function glide(name, count) {
    emit("place " camera_x ", " camera_y)
    emit("glide " count ", " (across == 2) ", " (down == 2))
    camera_x += 8 * count * (across == 2); camera_y += 8 * count * (down == 2)
    expect(name, camera_x, camera_y, 0, 0, 256, 240)
    look()
}

function sign(x, y, flip) {
    emit("open_frame " x ", " y ", " flip)
    window("spr_queue_window", camera_x, camera_y, 31 + across, 29 + down)
    plan("clip 0 0 256 240")
    plan_draw(0, 0, x - camera_x, y - camera_y, flip)
}

BEGIN {
    make_levels(2)
    plan("screen 256 240 0 0 1 1")
    plan_part(0, 0, "16 112 48 32 16 16")
    show("plain", 0, 0)
    show("plain", 139, 29)
    show("layered", 107, 43)
    patch("spr_queue_window", "plain", 2, 6, 22, 6)
    patch("spr_queue_window", "odd", 18, 14, 6, 10)
    columns_of("tall", 6, 14, 4, 10)
    columns_of("plain", 12, 2, 2, 24)
    look()
    show("odd", 72, 40)
    show("tall", 27, 2043)
    show("own", 8, 8)
    glide("own", 7)
    glide("own", 27)
    sign(snap(camera_x, 16) + 96, snap(camera_y, 16) + 64, 0)
    sign(snap(camera_x, 16), snap(camera_y, 16), 1)
    look()

    # The window passes the map's far edges, and leaves what is there.
    show("own", 0, 0)
    camera_x = 2048
    emit("spr_point art_wide_background")
    emit("jsr spr_open_map")
    window("spr_queue_window", 2048, 0, 32, 4)
    expect("wide", 2048, 0, 0, 0, 256, 32)
    read_cells("own", "back")
    read_cells("own", "walls")
    read_cells("wide", "walls")
    look()
}
