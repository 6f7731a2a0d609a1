# Plays a C sample's game from the numbers in its art.json. It writes the judge's plan and ticks.h for
# every 25th tick, each hit, and the tick before it. The judge's screen starts at `left`, `top`,
# and the sword is `sword` pixels long.
function scene(tick) {
    print tick "," >"ticks.h"
    plan("restore")
    plan_draw(SLIME, slime_frame, slime_x - left, slime_y - top, (way > 0) + 2 * is_hit)
    plan_draw(KNIGHT, knight_frame, knight_x - left, floor - top, way < 0)
    plan("shoot")
}

function send_slime() {
    slime_x = way > 0 ? width + 8 : -8
    slime_y = floor - 8
    slime_ms = is_hit = 0
}

# Whether the sword's tip has entered the slime, so many ticks on. They are always at one height.
function is_touching(ticks,    frame) {
    frame = int((tick + ticks) * ms / 100) % 6
    return !is_hit && way * (slime_x - knight_x) - 2 * ticks - 8 < hand_x[frame + 1] + reach
}

BEGIN {
    KNIGHT = 0; SLIME = 1
    reach = sword - 4       # from the hand to the tip
    split("9 9 8 8 8 9", hand_x)
    split("-12 -11 -12 -12 -11 -12", hand_y)
    for (i = 0; i < 6; i++) {
        plan_part(KNIGHT, i, figure_cell(i, 0, 24, 32))
        plan_part(KNIGHT, i, "64 32 " sword " 8 4 4", hand_x[i + 1] " " hand_y[i + 1] " 0")
    }
    for (i = 0; i < 4; i++) plan_part(SLIME, i, 16 * i " 32 16 16 8 8")
    plan("backdrop")

    way = 1
    knight_x = 40
    send_slime()
    for (tick = 1; hits < 2; tick++) {
        if (slime_y < -8) {
            way = -way
            send_slime()
        }
        knight_x += way
        knight_frame = int(tick * ms / 100) % 6
        if (is_hit) {
            slime_x += 2 * way
            slime_y -= 4
        } else {
            slime_x -= way
            slime_ms += ms
            hop = int(slime_ms / 120) % 6
            slime_frame = hop < 4 ? hop : 6 - hop
        }
        if (is_touching(0)) {
            slime_x = knight_x + way * (hand_x[knight_frame + 1] + reach + 8)
            slime_y = floor + hand_y[knight_frame + 1]
            is_hit = 1
            hits++
            scene(tick)
        } else if (is_touching(1) || tick % 25 == 0)
            scene(tick)
    }
}
