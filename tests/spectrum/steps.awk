# Writes steps.inc, which the players follow. Variables: language (asm or c); method (draw, or, or both
# for spr_save_draw); back (1 to draw in a back buffer).

function step_draw(name, x, y, flip) {
    printf language == "c" ? "DRAW(ART_%s, %d, %d, %d)\n" : " call draw\n dw ART_%s, %d, %d, %d\n",
        toupper(name), flip, x, y > "steps.inc"
}

function call(routine) { printf language == "c" ? "CALL(%s)\n" : " call %s\n", routine > "steps.inc" }

# What is drawn stays until the shot. The next shot shows any fault of the restore.
function shoot() {
    if (back) call("show")
    call("shoot"); call("restore")
    if (back) call("show_whole")
    plan("shoot\nrestore")
}

function start_player() {
    if (method != "draw") call("use_" method)
    if (back) call("use_back_buffer")
}
