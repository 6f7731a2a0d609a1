# Builds programs for the Spectrum, and runs them in MAME. See README.md.
# MARK is in memory that is not contended, so that an order always takes the same time.
target=spectrum MARK=0xff00
. "$(dirname "$0")/../rig/mame.sh"
mkdir -p roms/spectrum
echo "screen 256 192 48 48 1 1" >screen

# link SOURCE [PASMO-OPTION...]: makes a snapshot from a program that starts with begin.asm.
link() {
    source=$1
    shift
    pasmo -I . -I blit -I "$tests/spectrum/guest" --equ MARK=$MARK "$@" --bin "$source" test.sna
}

boot() {
    pasmo --bin "$tests/spectrum/guest/rom.asm" roms/spectrum/spectrum.rom
    run_mame spectrum 3500000 -dump test.sna
}
