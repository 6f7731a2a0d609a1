# Writes steps for the player, and prints what OAM must hold after each page: the entries that
# show, and the count of calls refused. It works in whole numbers, with no bias and no carries.
# The script that uses it defines expect(), which calls entry() for each of a view's entries.
function step(text) { print text >"steps.inc" }
function begin() { step("jsr spr_oam_begin"); page = zero; slots = zero != ""; refused = 0 }
function publish() { step("jsr spr_oam_publish\njsr record"); print page "refused", refused }

function entry(x, y, tile, attributes) {
    if (x < 0 || x > 255 || y < 1 || y > 239 || slots == 64) return
    page = page (y - 1) " " tile " " attributes " " x ", "
    slots++
}
function call(routine, frame, x, y, flip, toggled) {
    step("object " routine ", " frame ", " x ", " y ", " flip ", " toggled)
}
function place(routine, frame, x, y, toggled, flip) {
    call(routine, frame, x, y, flip + 0, toggled)
    expect(frame, x, y, toggled, flip + 0)
}
