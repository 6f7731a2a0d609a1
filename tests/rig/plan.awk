# Writes a judge's steps to the file `plan`. README.md says what each step means.
function plan(step) { print step >"plan" }
function plan_draw(sprite, frame, x, y, flip) { plan("draw " sprite " " frame " " x " " y " " flip + 0) }

# `cell` is "LEFT TOP WIDTH HEIGHT ORIGIN-X ORIGIN-Y", and `place`, for a composite, is "X Y FLIP".
function plan_part(sprite, frame, cell, place) {
    plan("part " sprite " " frame " " cell " " (place == "" ? "0 0 0" : place))
}

# The samples' figures stand in rows from the sheet's left edge, with their origins at their feet.
function figure_cell(column, top, width, height) {
    return column * width " " top " " width " " height " " width / 2 " " height
}
function plan_figure(sprite, first, count, top, width, height,    i) {
    for (i = 0; i < count; i++) plan_part(sprite, first + i, figure_cell(i, top, width, height))
}

# Where a sprite lands whose phases are `grain` pixels apart.
function snap(x, grain) { return x - (x % grain + grain) % grain }

# Where a sample's actor is after `tick` frames. It wraps round 32 pixels beyond the screen's edges.
function wander(start, speed, size, tick) {
    return (start + 32 + (speed + size + 64) * tick) % (size + 64) - 32
}
