# Prints, as ca65 source, the fuse map that MAME wants for the C64's PLA. The terms are the
# machine's documented memory map, with no cartridge.
function fuse(value) { fuses[count++] = value }
function has(list, name) { return index(" " list " ", " " name " ") > 0 }
function term(condition, selects,    i) {
    for (i = 1; i <= 16; i++) {
        fuse(!has(condition, "!" inputs[i]))
        fuse(!has(condition, inputs[i]))
    }
    for (i = 1; i <= 8; i++) fuse(!has(selects, outputs[i]))
    terms++
}
BEGIN {
    split("cas loram hiram charen va14 a15 a14 a13 a12 ba vic read exrom game va13 va12", inputs)
    split("noram basic kernal characters colours io roml romh", outputs)
    d000 = "a15 a14 !a13 a12 !vic"

    term("loram hiram a15 !a14 a13 !vic read", "basic noram")
    term("hiram a15 a14 a13 !vic read", "kernal noram")
    term("vic va14 !va13 va12", "characters noram")
    term(d000 " !read", "colours")
    for (i = 2; i <= 3; i++) {
        term(d000 " " inputs[i] " !charen read", "characters noram")
        term(d000 " " inputs[i] " charen ba read", "io noram")
        term(d000 " " inputs[i] " charen !read", "io noram")
    }
    while (terms < 48) term("cas !cas", "")
    for (i = 1; i <= 8; i++) fuse(i > 1) # every output but the first is active low

    print ".dbyt 0,", count
    for (at = 0; at < count; at += 8) {
        byte = 0
        for (i = 7; i >= 0; i--) byte = byte * 2 + fuses[at + i]
        print ".byte", byte
    }
}
