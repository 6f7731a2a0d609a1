#!/bin/sh
# Boots the sample's disc. Every 32nd frame must show the actors on the dungeon, and no trail.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
. "$here/harness.sh"

"$sample/build"
mv demo.ssd disc.ssd
boot
awk '
function place(start, speed, size,    span) {
    span = size + 64
    return (start + 32 + (speed + span) * tick) % span - 32
}
function draw(sprite, frame, x, across, y, down) {
    print "draw", sprite, frame, place(x, across, 320), place(y, down, 256), 0
}
BEGIN {
    for (f = 0; f < 6; f++) {
        print "part 0", f, (f < 4 ? f : 6 - f) * 16, "48 16 16 8 16 0 0 0"
        print "part 1", f, "104 32 40 40 16 24 8", f % 3 == 1 ? -11 : -12, 0
        print "part 1", f, f * 24, "0 24 32 12 32 0 0 0"
        print "part 2", f, f % 4 * 24, "32 24 16 12 16 0 0 0"
    }
    print "backdrop"
    for (tick = 32; tick < 256; tick += 32) {
        print "restore"
        draw(0, int(tick / 6) % 6, 250, -1, 224, 0)
        draw(1, int(tick / 4) % 6, 20, 2, 224, 0)
        draw(2, int(tick / 4) % 4, 60, 1, 250, -1)
        draw(2, int(tick / 4) % 4, 10, 2, 130, 1)
        print "shoot"
    }
}' >plan
judge "$sample/cast.png" plan
