# Sourced by each test, whose first argument is a folder to work in. $SPRC is the sprc to use.
here=$(cd "$(dirname "$0")" && pwd)
spectrum=$here/../spectrum
rm -rf "$1"
mkdir -p "$1/roms/spectrum"
cd "$1"
"$SPRC" runtime blit --target spectrum

# run PROGRAM.ASM [PASMO-OPTION...]: runs a program that starts with guest/begin.asm.
run() {
    program=$1
    shift
    pasmo --bin "$spectrum/guest/rom.asm" roms/spectrum/spectrum.rom
    pasmo -I . -I blit -I "$spectrum/guest" "$@" --bin "$program" test.sna
    "$here/../rig/mame.sh" spectrum 0x5b00 3500000 -dump test.sna
}

fail() {
    echo "$*" >&2
    exit 1
}
