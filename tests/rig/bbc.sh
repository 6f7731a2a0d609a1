# Builds programs for the BBC Micro, and runs them in MAME. See README.md.
target=bbc MARK=0x900
. "$(dirname "$0")/../rig/mame.sh"
sample=$samples/bbc

# use_mode MODE: sets $mode, the screen's $width, and the $depth of a pixel.
use_mode() {
    mode=$1 width=320 depth=2
    case $mode in 2) width=160 depth=4 ;; 4) depth=1 ;; 5) width=160 ;; esac
    echo "screen $width 256 0 0 1 1" >screen
}
use_mode 4

# link SOURCE [CA65-OPTIONS]: makes disc.ssd.
link() {
    link_6502 "$sample/disc.cfg" disc.ssd "${2-}" "$1" "$sample/disc.s"
}

# Boots disc.ssd. The ROMs that MAME insists on, besides the OS and any paged.rom, are blank.
boot() {
    mkdir -p roms/bbcb
    head -c 16384 /dev/zero | tee roms/bbcb/basic2.rom >roms/bbcb/phroma.bin
    [ ! -f paged.rom ] || cp paged.rom roms/bbcb/basic2.rom
    head -c 960 /dev/zero >roms/bbcb/saa5050
    assemble_6502 "$tests/bbc/os.s"
    ld65 -C "$tests/bbc/os.cfg" os.o -o roms/bbcb/os12.rom
    DUMP=0x901,5 run_mame bbcb 2000000 -fdc ""
}
