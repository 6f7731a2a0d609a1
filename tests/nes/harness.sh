# Sourced with $tests naming this folder, and $1 the one to work in. $SPRC and $JUDGE are programs.
sample=$tests/../../samples/nes
rm -rf "$1"
mkdir -p "$1"
cd "$1"
"$SPRC" runtime blit --target nes

# play SOURCE [CA65-OPTION...]: links a program with the routines, and runs it in MAME.
play() {
    for source in blit/*.s; do
        ca65 -I blit -D SPR_TICK_MS=17 "$source" -o "$(basename "$source" .s).o"
    done
    ca65 -I . -I blit -I "$tests" -I "$sample" --bin-include-dir . "$@" -o program.o
    ld65 -C "$sample/nrom.cfg" -o program.nes program.o spr*.o
    DUMP=0x600,260 "$tests/../rig/mame.sh" nes 0x7ff 1789772.7 -cart program.nes
}

# Takes blocks.inc as the bank. Tile 1 is solid.
use_blocks() {
    cp "$tests/blocks.inc" art.inc
    { head -c 16 /dev/zero && head -c 16 /dev/zero | tr '\0' '\377'; } >art.chr
}

# A line for each record: OAM's 256 bytes, then the program's four.
records() {
    od -An -v -tu1 -w260 memory
}

# pixel SHOT X Y: the colour as 0xRRGGBB. Shots count from 0.
pixel() {
    word=$(od -An -tu4 -N4 -j $((($1 * (256 * 240 + 2) + 2 + $3 * 256 + $2) * 4)) shots)
    printf '0x%06x\n' $((word & 0xFFFFFF))
}

# Prints the plan's steps that say how the sample's colours show. The NES has no RGB, so each
# colour's number is shown as the backdrop, and MAME's picture gives the answer.
measure_colours() {
    set -- 000000:0F fcfcfc:30 f83800:16 f0d0b0:36 0078f8:11 d800cc:14 f8b800:28 00a844:1B \
        004058:0C 008888:1C 7c7c7c:00 bcbcbc:10
    use_blocks
    for colour; do
        printf 'lda #$%s\njsr set_backdrop\nshoot\n' "${colour#*:}"
    done >steps.inc
    play "$tests/player.s"
    shot=0
    for colour; do
        echo "colour 0x${colour%:*} $(pixel $shot 128 120)"
        shot=$((shot + 1))
    done
    rm art.inc
}
