# Builds programs for the NES, and runs them in MAME. See README.md.
target=nes MARK=0x7ff
. "$(dirname "$0")/../rig/mame.sh"
sample=$samples/nes

# play SOURCE [CA65-OPTIONS]: links a cartridge, and boots it.
play() {
    link_6502 "$sample/nrom.cfg" program.nes "-D SPR_TICK_MS=17 ${2:-}" "$1"
    boot
}

boot() {
    DUMP=0x600,260 run_mame nes 1789772.7 -cart program.nes
}

# play_large SED-SCRIPT [OPTION...]: the player, on a cartridge of 32 KB whose configuration has that
# change. Under SPR_CC65 it makes the calls that C does.
play_large() {
    sed "/^ *PRG:/s/C000, size = .4000/8000, size = \$8000/; $1" "$sample/nrom.cfg" >large.cfg
    shift
    objects=
    for source in "$tests/nes/player.s" blit/*.s; do
        assemble_6502 "$source" "$@"
        objects="$objects $(basename "$source" .s).o"
    done
    ld65 -C large.cfg -o small.nes $objects none.lib
    { head -c 4 small.nes && printf '\2' && tail -c +6 small.nes; } >program.nes
    boot
}

# Takes blocks.inc as the bank. Tile 1 is solid.
use_blocks() {
    cp "$tests/nes/blocks.inc" art.inc
    { head -c 16 /dev/zero && head -c 16 /dev/zero | tr '\0' '\377'; } >art.chr
}

# A line for each record: OAM's 256 bytes, then the program's four.
records() {
    od -An -v -tu1 -w260 memory
}

# The same as pages.awk prints it: the entries that show, and the count of calls refused.
shown_entries() {
    records | awk '{
        for (at = 1; at < 256; at += 4)
            if ($at != 255) printf "%d %d %d %d, ", $at, $(at + 1), $(at + 2), $(at + 3)
        print "refused", $257
    }'
}

# pixel SHOT X Y: the colour as 0xRRGGBB. Shots count from 0.
pixel() {
    word=$(od -An -tu4 -N4 -j $((($1 * (256 * 240 + 2) + 2 + $3 * 256 + $2) * 4)) shots)
    printf '0x%06x\n' $((word & 0xFFFFFF))
}

# Writes ./screen, which says how the sample's colours show. The NES has no RGB, so each colour's
# number is shown as the backdrop, and MAME's picture gives the answer.
measure_colours() {
    set -- 000000:0F fcfcfc:30 f83800:16 f0d0b0:36 0078f8:11 d800cc:14 f8b800:28 00a844:1B \
        004058:0C 008888:1C 7c7c7c:00 bcbcbc:10
    use_blocks
    for colour; do
        printf 'lda #$%s\njsr set_backdrop\nshoot\n' "${colour#*:}"
    done >steps.inc
    play "$tests/nes/player.s"
    shot=0
    for colour; do
        echo "colour 0x${colour%:*} $(pixel $shot 128 120)"
        shot=$((shot + 1))
    done >screen
    rm art.inc
}
