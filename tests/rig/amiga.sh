# Builds programs for the Amiga, and runs them in MAME. See README.md.
target=amiga MARK=0x1000
. "$(dirname "$0")/../rig/mame.sh"
ROM=roms/a500/315093-02.u2
mkdir -p roms/a500
echo "screen 320 256 72 31 2 2" >screen

# link SOURCE [AS-OPTION...]: makes the ROM from a program that starts with rom.s.
link() {
    m68k-linux-gnu-as --mri -m68000 -I blit -I "$tests/amiga" -I "$tests/bench/guest" \
        -I "$samples/amiga" "$@" -o rom.o
    m68k-linux-gnu-ld -Ttext=0xfc0000 -e 0xfc0002 --oformat binary rom.o -o $ROM
    [ "$(wc -c <$ROM)" -le 262144 ]
    dd if=/dev/null of=$ROM bs=1024 seek=256 2>/dev/null
}

boot() {
    run_mame a500 7093790 -kbd ""
}
