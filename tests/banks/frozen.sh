#!/bin/sh
# frozen.sh SPRC BANK: a bank that an earlier sprc wrote still means what it did.
#
# The files here are never regenerated: they stand for the banks that games have shipped. If this
# test fails, mend the reader. Each version of the format has a folder, and all were built from the
# specs and the art in v1/. A kind of bank that a version gains later is added to its folder.
set -eu
sprc=$1 stem=${2%.spr}
art=$(dirname "$stem")/../v1
spec=$art/$(basename "$stem").json
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Cycles are estimates, which may improve, and so may what they count. A later sprc may list
# kinds of thing that the bank has none of.
"$sprc" info --json "$stem.spr" >"$scratch/info"
sed -E '/"clock":/d; /^ "[a-z_]+": (\[\]|\{\}),$/d; s/, *"cycles": *[0-9]+//g' "$scratch/info" |
    diff "$stem.info" -

# pictures BANK OUT: the frames of a bank, as bytes that depend on their RGB alone.
pictures() {
    "$sprc" unpack "$1" -o "$2"
    "$sprc" build -q "$2"/*.png --palette vga --transparent none --transparent-index 255 -o "$2.spr"
}

case $stem in
*/nes | */c64)
    # Their art is in the CGA's colours, which these machines lack, so a build needs --nearest.
    # The bank must still draw the art, as one for the VGA does.
    "$sprc" build -q "$spec" --nearest -o "$scratch/new.spr"
    cp "$art/colour.png" "$scratch"
    sed 's/"format": "tiles", //' "$spec" >"$scratch/vga.json"
    "$sprc" build -q "$scratch/vga.json" --target vga -o "$scratch/vga.spr"
    pictures "$stem.spr" "$scratch/drawn"
    pictures "$scratch/vga.spr" "$scratch/art"
    cmp "$scratch/drawn.spr" "$scratch/art.spr"
    ;;
*)
    "$sprc" check -q "$stem.spr" "$spec"
    # The spec still builds, though to bytes that may differ.
    "$sprc" build -q "$spec" -o "$scratch/new.spr"
    ;;
esac
