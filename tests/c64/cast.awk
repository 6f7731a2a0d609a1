# Tells the judge where the sample's frames are in shown.png, which has all its art as the screen shows it.
function cut(sprite, count, top, width, height) {
    frames[sprite] = count
    plan_figure(sprite, 0, count, top, width, height)
}
# The sheet's colours that spr_set_colour replaces, and how MAME shows some of the C64's.
function tint(sprite, shown) { plan("colour " body[sprite] " " (shown ? shown : own[sprite])) }
BEGIN {
    CYAN = "0x30E6C6"; YELLOW = "0xDFF60A"; BLUE = "0x211BAE"; DARK_GREY = "0x424540"
    HERO = 0; BAT = 1; SLIME = 2; GHOST = 3
    body[HERO] = "0x6C5EB5"; own[HERO] = "0x5F53FE"
    body[SLIME] = "0x588D43"; own[SLIME] = "0x1FD21E"
    cut(HERO, 6, 0, 24, 32)
    cut(BAT, 4, 32, 24, 16)
    cut(SLIME, 4, 48, 16, 16)
    cut(GHOST, 4, 64, 40, 42)
    plan("backdrop")
}
