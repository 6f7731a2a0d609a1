# Pages of a bank that sprc wrote, for pages.awk. It reads the include's views, and none of its code.
# `routine` is fixed or add.
/^[a-z_0-9]+:$/ { label = substr($1, 1, length($1) - 1); next }
$1 == ".addr" || $1 == ".word" { if (label == "art_views") views[view_count++] = $2; next }
$1 == ".byte" { bytes[label] = bytes[label] $2 "," }

function signed(byte) { return byte > 127 ? byte - 256 : byte }
function toggle(value, bits) { return bits ? value + (value % 2 ? -1 : 1) + 32 : value } # by 33

# Sets `field`, `entries`, and the range of the origins at which all entries show.
function read_view(frame, flip,    i) {
    entries = int(split(bytes[views[frame * 4 + flip]], field, ",") / 4)
    least_x = least_y = -999; most_x = most_y = 999
    for (i = 0; i < entries; i++) {
        dx[i] = signed(field[4 * i + 1]); dy[i] = signed(field[4 * i + 2])
        if (-dx[i] > least_x) least_x = -dx[i]
        if (255 - dx[i] < most_x) most_x = 255 - dx[i]
        if (1 - dy[i] > least_y) least_y = 1 - dy[i]
        if (239 - dy[i] < most_y) most_y = 239 - dy[i]
    }
}
function expect(frame, x, y, toggled, flip,    i) {
    read_view(frame, flip)
    if (views[frame * 4 + flip] == "0") refused++
    for (i = 0; i < entries; i++)
        entry(x + dx[i], y + dy[i], field[4 * i + 3], toggle(field[4 * i + 4], toggled))
}

# Which queued entries a full page drops depends on their turn, so these pages never overflow.
function try(frame, flip, x, y) {
    if (slots + entries > 64 || ++objects % 16 == 0) { publish(); begin() }
    place(routine, frame, x, y, objects % 5 ? 0 : 33, flip)
}

# Either side of each edge, and the ends of a byte, where a sum could wrap round onto the screen.
function try_edges(frame, flip,    x, y, out) {
    read_view(frame, flip)
    if (!entries) return try(frame, flip, 100, 100)
    x = int((least_x + most_x) / 2); y = int((least_y + most_y) / 2)
    try(frame, flip, x, y)
    for (out = 0; out < 2; out++) {
        try(frame, flip, least_x - out, y); try(frame, flip, most_x + out, y)
        try(frame, flip, x, least_y - out); try(frame, flip, x, most_y + out)
        try(frame, flip, 255 * out, y); try(frame, flip, x, 255 * out)
    }
}

END {
    frames = view_count / 4
    begin()
    for (frame = 0; frame < frames; frame++) {
        if (frame < 7 || frame == frames - 1)
            for (flip = 0; flip < 4; flip++) try_edges(frame, flip)
        else if (frame < 14 || frame == 51 || frame == 52 || frame == 255 || frame == 256)
            try_edges(frame, frame % 4)
    }
    call(routine, 0, 9, 9, 4, 0); call(routine, 0, 9, 9, 128, 0); refused += 2
    publish()

    # An object that ends short of the page's end, at it, and past it. Frame 0 has one entry.
    read_view(3, 0)
    room = entries
    for (spare = -2; spare <= 1; spare++) {
        begin()
        while (slots < 64 - room - spare) place("fixed", slots < 40 ? 3 : 0, 50 + slots, 100, 0)
        place(routine, 3, 30, 60, 0)
        publish()
    }
}
