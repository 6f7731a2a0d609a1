#!/bin/sh
# packed.sh FOLDER COMPILER: the CGA's and the EGA's screens match the PNG, in each format.
. "$(dirname "$0")/../rig/dos.sh"
art=$samples/dos-cga-ega

# Where code and data share a segment, the largest bank leaves no room for the loader's own tests.
case $2 in tiny | gcc16) blit_flags=-DSPR_TRUST_FILES ;; esac
dos_setup "$2"

# prepare TARGET FORMAT PHASES SHEET WIDTH [OPTION...]. Masks are linked in, and the rest loaded.
prepare() {
    (
        work_in "$case"
        ln -s "$4" sheet.png
        write_plan "$here/sheet.awk" -v image=sheet.png -v columns=2 -v w="$5" -v h=32 \
            -v first=0 -v count=2 -v target="$1" -v format="$2" -v stored="$3" -v mirror=x
        card=-D$(echo "$1" | tr a-z A-Z) format=$2
        shift 5
        if [ "$format" = mask ]; then
            quietly "$SPRC" build -q art.json -o art.h "$@"
            dos_build PLAYER "$dos/guest/player.c" "$card" $allow
        else
            quietly "$SPRC" build -q art.json -o art.h -o ART.SPR "$@"
            dos_build PLAYER "$dos/guest/player.c" "$card" -DBLOB_BYTES=$(($(wc -c <ART.SPR)))
        fi
    )
    dos_queue "$case" PLAYER
}

cases= refusals= allow=
try() {
    case=$1/$2$3
    cases="$cases $case"
    prepare "$@"
}

# XOR can't show black, and the explosion has none.
try cga mask 4 "$art/cga/hero.png" 24
try ega mask 8 "$art/ega/hero.png" 24
try cga xor 4 "$art/cga/explosion.png" 32
try ega xor 8 "$art/ega/explosion.png" 32
if [ "$2" = bcc ] && [ -z "${COMPACT-}" ]; then
    # These two are in other palettes: the dim one with brown, and red and white on blue.
    try cga mask 1 "$dos/brown.png" 24
    try cga mask 2 "$dos/red.png" 24
    try ega mask 2 "$art/ega/hero.png" 24
    # Where the header lets another layout through, the draw call refuses it.
    for layout in "cga --mask-polarity solid" "cga --mask-place after" "ega --mask-place mixed" \
        "ega --mask-polarity solid" "ega --mask-planes each" "ega --interleave"; do
        case=no/$(echo $refusals | wc -w | tr -d ' ')
        refusals="$refusals $case"
        allow=-DSPR_ALLOW_LAYOUT
        prepare "${layout%% *}" mask 4 "$art/${layout%% *}/hero.png" 24 ${layout#* }
    done
fi

dos_run 120
for case in $refusals; do
    dos_said "$case" "the bank or the surface is for another kind of screen"
done
for case in $cases; do
    printf '%s: ' "$case"
    dos_said "$case" "no error"
    "$JUDGE" "$case/sheet.png" "$case/plan" "$case/SHOTS.BIN"
done
