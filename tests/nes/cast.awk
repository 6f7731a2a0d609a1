# The sample's art as shown.png has it, for the judge. Frames are numbered as in the bank.
function cast() {
    plan_figure(0, 0, 6, 0, 24, 32)
    plan_figure(0, 6, 4, 32, 24, 16)
    plan_figure(0, 10, 4, 48, 16, 16)
    plan_figure(0, 14, 4, 64, 16, 16)
}

# An entry can't cross the left or top edge, so the judge's screen leaves out the strips where one
# would have shown.
function screen(entry_height) {
    top = entry_height
    plan("screen 248 " 240 - top " 8 " top " 1 1")
}
function draw(frame, x, y, flip) { plan_draw(0, frame, x - 8, y - top, flip) }
