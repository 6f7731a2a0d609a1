# What the tests and the benchmarks of backgrounds share. It is sourced after the machine's rig.
backgrounds=$tests/backgrounds
cp "$backgrounds/$target.png" sheet.png
cp "$backgrounds/art.json" "$backgrounds/player.inc" .

# build_levels [AWK-OPTION...]: writes the maps, the steps and the plan, and builds art.inc.
build_levels() {
    write_plan "$backgrounds/$target.awk" -f "$backgrounds/level.awk" "$@"
    "$SPRC" build -q art.json --target "$target" -o art.inc
}

play_c64() {
    link_6502 "$backgrounds/c64.cfg" program.prg "-D SPR_MAPS -D SPR_POINTERS=0x43F8" "$backgrounds/c64.s"
    LOAD=0x5000,tables.bin boot pal
}

# play_nes ACROSS DOWN: runs the steps on a cartridge with so many nametables.
play_nes() {
    # The header's flags. MAME has four nametables under mapper 206, which starts as a plain one.
    flags=$(($1 + $2 == 4 ? 0xC0E8 : $1 - 1))
    link_6502 "$backgrounds/nes.cfg" program.nes \
        "-D SPR_MAPS -D SPR_NAMETABLES_ACROSS=$1 -D SPR_NAMETABLES_DOWN=$2 -D FLAGS=$flags" \
        "$backgrounds/nes.s"
    run_mame nes 1789772.7 -cart program.nes
}
