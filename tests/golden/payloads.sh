#!/bin/sh
# payloads.sh FOLDER: prints a row for the sample art in each format of each target.
. "$(dirname "$0")/../rig/common.sh"
work_in "$1"
COLUMNS_FORMAT='%8s %10s %9s %8s  %s\n'

# total KEY: the sum of that key's values in info.json.
total() {
    grep -o "\"$1\": *[0-9]*" info.json | awk -F: '{ sum += $2 } END { print sum + 0 }'
}

# row INPUT TARGET FORMAT [OPTION...]
row() {
    input=$1 target=$2 format=$3
    shift 3
    payloads=art.bin
    [ "$format" != tiles ] || payloads=art.bg
    "$SPRC" build -q "$input" --target "$target" --format "$format" "$@" -o art.spr -o $payloads
    "$SPRC" info --json art.spr >info.json
    printf "$COLUMNS_FORMAT" $(($(wc -c <$payloads))) "$(cksum <$payloads | cut -d ' ' -f 1)" \
        "$(total cycles)" "$(total erase_bytes)" "$target $format${*:+ $*}"
}

printf "$COLUMNS_FORMAT" bytes checksum cycles erasing "target, format and options"
# Composites whose parts overlap and opaque black are beyond xor, so it gets a lone sheet.
game=$samples/art/game.json
for screen in vga modex; do
    for kind in spans indexed mask code auto; do
        row "$game" $screen $kind
    done
    row "$samples/art/hero.png" $screen xor --cell 24x32
    row "$game" $screen spans --no-clip
    row "$game" $screen code --cpu 386
    row "$game" $screen code --cpu 386-real
done
row "$samples/art/hero.png" vga code --cell 24x32 --cpu 386 --phases 4
row "$game" modex mask --phases 1
row "$game" modex code --phases 1
row "$game" modex code --cpu 386 --phases 1
row "$game" modex code --cpu 386-real --phases 1

for card in cga ega; do
    cp "$samples/dos-cga-ega/art.json" "$samples/dos-cga-ega/$card"/*.png .
    row art.json $card mask
    row hero.png $card xor --cell 24x32 --transparent '#000000'
done
row "$samples/spectrum/art.json" spectrum mask
row "$samples/spectrum/art.json" spectrum code --phases 8
row "$samples/spectrum/hero.png" spectrum shifted --cell 24x32
row "$samples/spectrum/hero.png" spectrum code --cell 24x32
row "$samples/spectrum/hero.png" spectrum sp1 --cell 24x32
row "$samples/spectrum/hero.png" spectrum xor --cell 24x32 --transparent '#000000'
row "$samples/bbc/mode4.json" bbc mask
row "$samples/bbc/mode4.png" bbc xor --cell 24x16 --transparent '#000000'
row "$samples/amiga/art.json" amiga mask
row "$samples/amiga/art.json" amiga mask --phases 16
row "$samples/amiga/art.json" amiga mask --no-interleave --mask-planes once
row "$samples/amiga/shadow.json" amiga mask --mode ehb
row "$samples/amiga/sky.json" amiga mask --mode aga
row "$samples/amiga-sprites/figures.json" amiga hardware
row "$samples/nes/art.json" nes hardware
row "$samples/nes/art.json" nes hardware --entry-height 16
row "$samples/nes/art.json" nes hardware --cut grid
row "$samples/nes/hall.png" nes tiles --transparent '#000000'
row "$samples/c64/art.json" c64 hardware
row "$samples/c64/art.json" c64 hardware --cut grid
row "$samples/bbc/mode4.png" c64 tiles --transparent '#000000'
