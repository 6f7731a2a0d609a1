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

assemble() {
    quietly m68k-linux-gnu-as --mri -m68000 -I blit -I "$tests/amiga" "$@"
}

compile() {
    quietly m68k-linux-gnu-gcc -m68000 -ffreestanding -std=c89 -pedantic -Wall -Wextra \
        -Wno-missing-field-initializers --param=min-pagesize=0 -I. -Iblit -I"$tests/amiga/guest" "$@"
}

# link_c MAIN-OBJECT [CALL...]: makes the ROM from all the objects here, and watches those calls.
link_c() {
    entry=$(m68k-linux-gnu-nm -g -j "$1" | grep main)
    shift
    for call; do echo " WRAP $call"; done >wraps.s
    assemble "$tests/amiga/guest/start.s" -o start.o
    # shellcheck disable=SC2046,SC2035 # lists of words
    m68k-linux-gnu-ld -T "$tests/amiga/guest/rom.ld" -z noexecstack --oformat binary \
        $(sed 's/ WRAP /--wrap=/' wraps.s) --defsym entry="$entry" *.o -o $ROM
    dd if=/dev/null of=$ROM bs=1024 seek=256 2>/dev/null
}

# boot [MODE]: runs the ROM in an A500, or for the mode aga in an A1200.
boot() {
    if [ "${1:-}" != aga ]; then
        run_mame a500 7093790 -kbd ""
        return
    fi
    # Its ROM is twice the size, in two chips that hold alternate words with their bytes swapped.
    mkdir -p roms/a1200
    cat $ROM $ROM | dd conv=swab of=swapped.rom 2>/dev/null
    for chip in 0:391773-01.u6a 2:391774-01.u6b; do
        m68k-linux-gnu-objcopy -I binary -O binary --interleave=4 --interleave-width=2 \
            --byte="${chip%:*}" swapped.rom "roms/a1200/${chip#*:}"
    done
    run_mame a1200 14187580 -kbd ""
}

# boot_c [MODE]: the same for a program with tests/amiga/guest/machine.c, whose checks must hold.
boot_c() {
    export DUMP=0x40000,4
    boot "$@"
    [ -s memory ] || fail "a call changed a register that it must keep"
    result=$(od -An -tu2 --endian=big memory | xargs)
    [ "$result" = "0 0" ] || fail "a check in guest/ failed: its line and its case are $result"
}
