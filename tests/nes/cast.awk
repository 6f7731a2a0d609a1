# The sample's sheet, for the judge. Frames are numbered as in the bank.
function cast(    f) {
    for (f = 0; f < 6; f++) print "part 0", f, f * 24, "0 24 32 12 32 0 0 0"
    for (f = 0; f < 4; f++) print "part 0", 6 + f, f * 24, "32 24 16 12 16 0 0 0"
    for (f = 0; f < 4; f++) print "part 0", 10 + f, f * 16, "48 16 16 8 16 0 0 0"
}

# An entry can't cross the left or top edge, so the judge's screen leaves out the strips where one
# would have shown.
function screen(entry_height) {
    top = entry_height
    print "screen 248", 240 - top, 8, top, "1 1"
}
function draw(frame, x, y, flip) { print "draw 0", frame, x - 8, y - top, flip }
