# Writes the judge's plan for watched.s.
function actor(frame, x, across, y, down) {
    draw(frame, wander(x - 32, across, 256, tick), wander(y - 32, down, 240, tick), across < 0)
}

BEGIN {
    cast()
    screen(8)
    plan("backdrop")
    count = split(ticks, wanted)
    for (i = 1; i <= count; i++) {
        tick = wanted[i]
        bat = 6 + int(tick / 5) % 4
        hop = int(tick / 7) % 6
        slime = 10 + (hop < 4 ? hop : 6 - hop)
        red_slime = slime + 4
        plan("restore")
        actor(bat, 120, 1, 20, 1)
        actor(bat, 300, -2, 164, 0)
        actor(bat, 100, 2, 80, 0)
        actor(red_slime, 224, -1, 128, 0)
        actor(slime, 200, -1, 128, 0)
        actor(slime, 250, -1, 224, 0)
        actor(int(tick / 5) % 6, 40, 1, 224, 0)
        plan("shoot")
    }
}
