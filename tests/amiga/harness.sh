# Sourced by the Amiga's tests and benchmark. $SPRC is the sprc to use, $root the project's folder.

# enter FOLDER: works in that folder, with the routines in blit/.
enter() {
    mkdir -p "$1/roms/a500"
    cd "$1"
    "$SPRC" runtime blit --target amiga
}

ROM=roms/a500/315093-02.u2

# assemble SOURCE [OPTION...]
assemble() {
    m68k-linux-gnu-as --mri -m68000 -I blit -I "$root/tests/amiga" -I "$root/tests/bench" \
        -I "$root/samples/amiga" "$@" -o rom.o
    m68k-linux-gnu-ld -Ttext=0xfc0000 -e 0xfc0002 --oformat binary rom.o -o $ROM
    [ "$(wc -c <$ROM)" -le 262144 ]
    dd if=/dev/null of=$ROM bs=1024 seek=256 2>/dev/null
}

run_mame() {
    "$root/tests/rig/mame.sh" a500 0x1000 7093790 -kbd ""
}
