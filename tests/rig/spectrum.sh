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

# link_c SOURCE [OBJECT...]: the same for a C program, which starts as the sample does. It is linked
# with those objects, or else with the routines and each .c file here. $C_OPTIONS goes to SDCC.
link_c() {
    source=$1
    shift
    "$SPRC" runtime blit --target spectrum --assembler sdas
    if [ $# = 0 ]; then
        quietly sdasz80 -o routines.rel blit/sprspectrum.sdas
        for art in *.c; do
            quietly sdcc -mz80 -c "$art"
            set -- "$@" "${art%.c}.rel"
        done
        set -- routines.rel "$@"
    fi
    quietly sdasz80 -o crt0.rel "$samples/spectrum-c/crt0.s"
    quietly sdcc -mz80 ${C_OPTIONS-} -DMARK=$MARK -I. -Iblit -I"$tests/spectrum/guest" -c "$source" -o main.rel
    quietly sdcc -mz80 --no-std-crt0 --code-loc 0x8000 --data-loc 0 -o program.ihx crt0.rel main.rel "$@"
    makebin -p -s 65536 -o 32768 program.ihx program.bin
    link "$tests/spectrum/guest/call_c.asm"
}

# link_in asm|c GUEST BANK...: builds each BANK.json, and links the test's guest in that language.
link_in() {
    language=$1 guest=$here/guest/$2.$1
    shift 2
    for bank; do
        name=${bank##*/}
        case $language in
        asm) "$SPRC" build -q "$bank.json" -o "$name.asm" ;;
        c) "$SPRC" build -q "$bank.json" -o "$name.h" -o "$name.c" ;;
        esac
    done
    case $language in
    asm) link "$guest" ;;
    c) link_c "$guest" ;;
    esac
}

# untape TAPE FILE: writes the bytes that a BASIC loader would load.
untape() {
    # A tape's block is a length, a flag, the bytes and a checksum. The code is the fourth.
    at=0
    for _ in loader_header loader code_header code; do
        start=$((at + 3))
        length=$(od -An -tu2 -j $at -N 2 "$1")
        at=$((at + 2 + length))
    done
    dd if="$1" of="$2" bs=1 skip=$start count=$((length - 2)) 2>/dev/null
}

boot() {
    pasmo --bin "$tests/spectrum/guest/rom.asm" roms/spectrum/spectrum.rom
    run_mame spectrum 3500000 -dump test.sna
}
