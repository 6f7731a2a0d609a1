# Sourced with $here naming this folder, and $1 the one to work in. $SPRC and $JUDGE are programs.
sample=$here/../../samples/bbc
rm -rf "$1"
mkdir -p "$1"
cd "$1"

# link SOURCE [CA65-OPTION...]: makes disc.ssd from a program and the routines.
link() {
    "$SPRC" runtime blit --target bbc
    for source in "$sample/disc.s" blit/*.s; do
        ca65 -I blit "$source" -o "$(basename "$source" .s).o"
    done
    ca65 -I . -I blit -I "$here" "$@" -o program.o
    ld65 -C "$sample/disc.cfg" -o disc.ssd program.o disc.o spr*.o
}

# Boots disc.ssd in MAME. The ROMs that it insists on, besides the OS, are blank.
boot() {
    mkdir -p roms/bbcb
    head -c 16384 /dev/zero | tee roms/bbcb/basic2.rom >roms/bbcb/phroma.bin
    head -c 960 /dev/zero >roms/bbcb/saa5050
    ca65 --bin-include-dir . "$here/os.s" -o os.o
    ld65 -C "$here/os.cfg" os.o -o roms/bbcb/os12.rom
    DUMP=0x901,5 "$here/../rig/mame.sh" bbcb 0x900 2000000 -fdc ""
}

# judge SHEET PLAN
judge() {
    { echo "screen 320 256 0 0 1 1" && cat "$2"; } >whole.plan
    "$JUDGE" "$1" whole.plan shots
}
